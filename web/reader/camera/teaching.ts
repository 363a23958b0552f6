import { defineStore, INGREDIENTS, type IngredientId, merge } from "../../shared";

/** Each card's photo as a data URL. */
export type Photos = Partial<Record<IngredientId, string>>;

/** The photos taken so far, until the deck is learned or they are discarded. */
export const teachingPhotos = defineStore<Photos>({
  key: "teaching",
  version: 1,
  initial: {},
  parse(data) {
    const isPhoto = ([card, url]: [string, string]) =>
      INGREDIENTS.some((id) => id === card) && url.startsWith("data:");
    if (!Object.entries(data as Photos).every(isPhoto)) throw new TypeError("a damaged photo");
    return data as Photos;
  },
  merge: merge.fields(),
  count: (photos) => ({ photos: Object.keys(photos).length }),
});

/** Gives the way to bring them back. A photo taken in between stays. */
export function discardPhotos(): () => void {
  const discarded = teachingPhotos.read();
  teachingPhotos.write({});
  return () => void teachingPhotos.update((newer) => ({ ...discarded, ...newer }));
}
