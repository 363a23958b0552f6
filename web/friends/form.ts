// The form for a new table, which is kept as it is filled in.
import { useState } from "preact/hooks";
import type { Variant } from "../lobby";
import { type GrantTile, habits } from "../session";
import { defineStore, merge } from "../shared";
import { FRIEND, newSeat, type SeatDraft } from "./SeatEditor";

export const DAY = 86_400;

interface Form {
  seats: SeatDraft[];
  variant: Variant;
  first: number | "random";
  patience: number | null;
  publisher: boolean;
  hints: boolean;
  title: string;
  /** The bot that takes a seat by itself once `patience` has run out. */
  standin: string | null;
}

const blank = (): Form => ({
  seats: [newSeat("here", habits.read().name), newSeat(FRIEND)],
  variant: "apprentice",
  first: "random",
  patience: 3 * DAY,
  publisher: false,
  hints: false,
  title: "",
  standin: null,
});

/** Null again once its table has been made, so that no handicap slips into the next one. */
export const unsentForm = defineStore<Form | null>({
  key: "new-table",
  version: 1,
  initial: null,
  parse(data) {
    const form = data as Form | null;
    const filled = (seat: SeatDraft) => ({
      ...newSeat(FRIEND),
      ...seat,
      ...(seat.kind === "open" && { kind: FRIEND }),
    });
    return form && { ...blank(), ...form, seats: form.seats.map(filled) };
  },
  merge: merge.setting,
});

/** Grant tiles that have been changed in the editor, and not yet remembered. */
export const unsavedTiles = defineStore<GrantTile[] | null>({
  key: "grants-draft",
  version: 1,
  initial: null,
  parse: (data) =>
    (data as GrantTile[] | null)?.map((tile) => ({ ...tile, ingredients: [...tile.ingredients] })) ?? null,
  merge: merge.setting,
});

export function useForm(): [Form, (part: Partial<Form>) => void] {
  const [form, setForm] = useState(() => unsentForm.read() ?? blank());
  function change(part: Partial<Form>) {
    setForm({ ...form, ...part });
    unsentForm.write({ ...form, ...part });
  }
  return [form, change];
}
