import { useEffect, useId, useState } from "preact/hooks";
import { useFetched } from "../../api";
import { changeNotebook, findNotebook, type Notebook } from "../../notes";
import { announce, Button, ErrorNotice, Notice, t } from "../../shared";
import { Revealed } from "../notes/warnings";
import { type CleanNotes, cleaned, withMarks } from "./files";
import { edit } from "./history";

export interface Reading {
  waiting?: boolean;
  error?: unknown;
  leftOut?: CleanNotes["left_out"];
  title?: CleanNotes["title"];
}

/** Has a submitted draft read as soon as the server answers, whichever tab is open, and adds its lines. */
export function useReading({ id, draft, draftWaits }: Notebook): Reading {
  const [outcome, setOutcome] = useState<Reading>({});
  const { value, waiting, error } = useFetched(draftWaits ? [draft] : null, (signal) =>
    cleaned(new Blob([draft]), signal).then((notes) => ({ ...notes, draft })),
  );
  useEffect(() => {
    // Another tab may have been quicker, or have typed on.
    const now = findNotebook(id);
    if (!(value || error) || !now?.draftWaits || now.draft !== (value?.draft ?? draft)) return;
    setOutcome({ error, leftOut: value?.left_out, title: value?.title });
    if (value) {
      edit(id, ({ lines, marks }) => ({
        lines: [...lines, ...value.lines],
        marks: withMarks(marks, value.marks),
      }));
      if (value.expansion) changeNotebook(id, () => ({ expansion: true }));
      announce(t("notebook-typed-added"));
    }
    changeNotebook(id, () => ({ draft: value ? "" : now.draft, draftWaits: false }));
  }, [value, error]);
  return draftWaits ? { waiting } : outcome;
}

export function spokenOmission({ number, what }: CleanNotes["left_out"][number]): string {
  return t(`notes-left_out-${what}`, { number });
}

export function LeftOut({ omissions = [] }: { omissions?: CleanNotes["left_out"] }) {
  if (omissions.length === 0) return null;
  return (
    <Notice kind="warning">
      {omissions.map((omission) => (
        <p key={omission.number}>{spokenOmission(omission)}</p>
      ))}
    </Notice>
  );
}

/** Says which lines were not read as facts, in case one was meant as a fact. */
export function Titled({ title }: { title?: CleanNotes["title"] }) {
  return title ? <Notice>{t("notes-titled", { title: title.replaceAll("\n", " / ") })}</Notice> : null;
}

export function Typing({
  notebook: { id, draft, draftWaits },
  reading,
}: {
  notebook: Notebook;
  reading: Reading;
}) {
  const field = useId();
  return (
    <form
      class="field nb-typing"
      onSubmit={(event) => {
        event.preventDefault();
        changeNotebook(id, () => ({ draftWaits: true }));
      }}
    >
      <label class="field-label" for={field}>
        {t("notebook-type")}
      </label>
      <textarea
        id={field}
        rows={3}
        value={draft}
        placeholder={t("notebook-type-example")}
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget: { value } }) =>
          changeNotebook(id, () => ({ draft: value, draftWaits: false }))
        }
      />
      <p class="hint">{t("notebook-type-hint")}</p>
      <Revealed of={[reading.error, reading.leftOut, reading.title, reading.waiting]}>
        <ErrorNotice error={reading.error} />
        <LeftOut omissions={reading.leftOut} />
        <Titled title={reading.title} />
        {reading.waiting && <Notice>{t("notebook-typed-waiting")}</Notice>}
      </Revealed>
      <Button type="submit" disabled={!draft.trim() || draftWaits}>
        {t("notebook-type-add")}
      </Button>
    </form>
  );
}
