import { useState } from "preact/hooks";
import { Button, Dialog, describe, Glyph, t } from "../../shared";
import { Answer, answerInWords, Reasons, reasonText } from "./Answer";
import { Remark } from "./Remark";
import type { Hint, Hinting } from "./useHint";

export function HintButton({ hinting }: { hinting: Hinting }) {
  return <Button glyph="bulb" data-act="hint" label={t("hint-ask")} onClick={hinting.request} />;
}

function Why({ hint, seat, onClose }: { hint: Hint; seat: number; onClose: () => void }) {
  return (
    <Dialog title={t("hint-name")} onClose={onClose}>
      <dl class="answers">
        <dt>{t("hint-choice")}</dt>
        <dd>
          <Answer moves={hint.draft} seat={seat} />
        </dd>
        {hint.instead.length > 0 && (
          <>
            <dt>{t("hint-instead")}</dt>
            <dd>
              <Answer moves={hint.instead} seat={seat} />
            </dd>
          </>
        )}
        <dt>{t("hint-why")}</dt>
        <dd>
          <Reasons reasons={hint.reasons} />
        </dd>
      </dl>
      <p class="hint">{t("hint-about")}</p>
    </Dialog>
  );
}

/** Where room is short it gives fewer reasons, and the rest on a tap. */
export function HintRemark({ hinting: { shown, close }, seat }: { hinting: Hinting; seat: number }) {
  const [open, setOpen] = useState(false);
  const { hint, error } = shown ?? {};
  const [verdict, reason, ...more] = hint?.reasons.map(reasonText) ?? [];
  // The cubes on the board say it better than a list could.
  const placed = hint && hint.draft.length > 1 && hint.draft.at(-1)?.typed_move.type === "done";
  const controls = (
    <>
      {hint && <Button kind="quiet" glyph="info" label={t("hint-why")} onClick={() => setOpen(true)} />}
      <Button kind="quiet" glyph="close" label={t("hint-close")} onClick={close} />
    </>
  );
  return (
    <>
      <Remark label={t("hint-name")} controls={controls}>
        <Glyph name="bulb" />
        {hint ? (
          <>
            <b data-hint>{placed ? t("hint-cubes") : answerInWords(hint.draft)}.</b> {verdict}{" "}
            <span class="remark-reason">{reason}</span> <span class="remark-more">{more.join(" ")}</span>
          </>
        ) : (
          <span role={error ? "alert" : "status"}>{error ? describe(error) : t("hint-thinking")}</span>
        )}
      </Remark>
      {open && hint && <Why {...{ hint, seat }} onClose={() => setOpen(false)} />}
    </>
  );
}
