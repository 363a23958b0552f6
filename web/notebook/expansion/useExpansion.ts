import { api, type Schemas, useFetched } from "../../api";
import type { Notebook } from "../../notes";

export type ExpansionHelp = Schemas["ExpansionHelp"];

/** Asked for only while it is on screen, so that the sheet is never the slower for it. */
export function useExpansion({ level, lines }: Notebook) {
  const notes = lines.join("\n");
  const deduces = level === "auto" || level === "advisor";
  const answer = useFetched(deduces ? [level, notes] : null, (signal) =>
    api.post("/api/notebook/expansion", { query: { level }, body: new Blob([notes]), signal }),
  );
  return { ...answer, deduces, notes, value: answer.value?.level === level ? answer.value : undefined };
}
