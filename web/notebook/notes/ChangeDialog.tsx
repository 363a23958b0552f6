import { useEffect, useId, useState } from "preact/hooks";
import { type Note, writeNote } from "../../notes";
import { ALCHEMICALS, Button, Dialog, Segmented, t } from "../../shared";
import { Answers } from "./Answers";
import { type Claim, claimOf, factOf, hasAnswers, NO_CLAIM } from "./claims";
import { NoteView } from "./FactView";
import { BY_SIGN, Picker, toggled } from "./pickers";
import { FORMS, type Kind, useSubject } from "./subject";

const LONGEST_COMMENT = 500;
const ASPECTS = { kind: "aspect", ids: BY_SIGN, ask: "aspect", ways: ["one", "any"] } as const;
const PIECES = {
  mix: { kind: "potion", ids: [...BY_SIGN, "neutral"], ask: "potion", ways: ["one", "any", "none"] },
  is: { kind: "alchemical", ids: ALCHEMICALS, ask: "alchemicals", ways: ["one", "any", "none"] },
  has: ASPECTS,
  periscope: ASPECTS,
} as const;

function ClaimFields({
  kind,
  claim,
  onClaim,
}: {
  kind: Kind;
  claim: Claim;
  onClaim: (claim: Claim) => void;
}) {
  const { way, named } = claim;
  if (hasAnswers(kind))
    return <Answers kind={kind} chosen={named} onPick={(answer) => onClaim({ way, named: [answer] })} />;
  const pieces = PIECES[kind];
  return (
    <>
      <Segmented<Claim["way"]>
        label={t("notebook-claim")}
        hideLabel
        options={pieces.ways.map((value) => ({ value, label: t(`notebook-claim-${value}`) }))}
        value={way}
        onChange={(next) => onClaim({ way: next, named: next === "one" && named.length > 1 ? [] : named })}
      />
      <Picker<string>
        label={t(`notebook-ask-${pieces.ask}`)}
        kind={pieces.kind}
        ids={pieces.ids}
        chosen={named}
        onPick={(id) => onClaim({ way, named: way === "one" ? [id] : toggled(named, id) })}
      />
    </>
  );
}

interface Props {
  note: Note;
  onlyAssumptions: boolean;
  onSave: (note: Note) => void;
  onClose: () => void;
}

/** A saved note, to be changed. Nothing is saved before Save, and no change is dropped unasked. */
export function ChangeDialog({ note, onlyAssumptions, onSave, onClose }: Props) {
  const { kind, ingredient, second, assumed, isWhole, fields } = useSubject(onlyAssumptions, note);
  const [claims, setClaims] = useState<Partial<Record<Kind, Claim>>>({
    [FORMS[note.fact.fact]]: claimOf(note.fact),
  });
  const [comment, setComment] = useState(note.comment ?? "");
  const [leaving, setLeaving] = useState(false);
  const field = useId();
  const claim = claims[kind] ?? NO_CLAIM;
  const fact = isWhole && factOf(kind, ingredient, second, claim);
  const changed = fact ? { ...note, fact, assumed, comment: comment.trim() } : null;
  // Against the form as it opened, since a typed line may spell the same note otherwise.
  const [opened] = useState(changed && writeNote(changed));
  const isChanged = (changed && writeNote(changed)) !== opened;
  useEffect(() => {
    const ask = (event: Event) => isChanged && event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [isChanged]);

  const actions = (otherwise: string) => (
    <>
      <Button onClick={onClose}>{otherwise}</Button>
      <Button
        kind="primary"
        disabled={!changed}
        onClick={() => (changed && isChanged ? onSave(changed) : onClose())}
      >
        {t("notebook-save")}
      </Button>
    </>
  );
  // The question stands first so that it closes first, and the focus finds its way back.
  return (
    <>
      {leaving && (
        <Dialog
          title={t("notebook-save-title")}
          onClose={() => setLeaving(false)}
          actions={actions(t("notebook-discard"))}
        >
          {changed ? <NoteView note={changed} /> : <p>{t("notebook-unfinished")}</p>}
        </Dialog>
      )}
      <Dialog
        title={t("notebook-edit")}
        onClose={isChanged ? () => setLeaving(true) : onClose}
        actions={actions(t("shell-cancel"))}
      >
        {fields}
        <div class="field nb-outcome">
          <ClaimFields kind={kind} claim={claim} onClaim={(next) => setClaims({ ...claims, [kind]: next })} />
        </div>
        {note.comment && (
          <div class="field">
            <label class="field-label" for={field}>
              {t("notebook-comment")}
            </label>
            <input
              id={field}
              value={comment}
              maxLength={LONGEST_COMMENT}
              onInput={({ currentTarget }) => setComment(currentTarget.value)}
            />
          </div>
        )}
      </Dialog>
    </>
  );
}
