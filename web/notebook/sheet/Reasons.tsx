import { useFetched } from "../../api";
import { t } from "../../shared";
import type { Why } from "../help";
import { NoteView } from "../notes/FactView";
import { Pending } from "../notes/warnings";
import { Steps } from "./Steps";

/** The notes that settle a question, and the reasoning from them. */
export function Reasons({
  question,
  ask,
}: {
  question: unknown[];
  ask: (signal: AbortSignal) => Promise<Why>;
}) {
  const answer = useFetched(question, ask);
  const why = answer.value;
  if (!why) return <Pending {...answer} />;
  return (
    <>
      <h3>{t("notebook-why-facts", { count: why.typed_notes.length })}</h3>
      <ul class="bare-list nb-cited">
        {why.typed_notes.map((note, place) => (
          <li key={place}>
            <NoteView note={note} />
          </li>
        ))}
      </ul>
      {!why.is_smallest && <p class="hint">{t("notebook-why-maybe-fewer")}</p>}
      <h3>{t("notebook-why-steps")}</h3>
      <Steps steps={why.steps} />
    </>
  );
}
