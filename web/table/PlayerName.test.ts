import { expect, test } from "vitest";
import { splitName } from "./PlayerName";

test.each([
  [
    ["Aleksandra K", "Aleksandra W"],
    ["Aleksandra ", "K"],
  ],
  [
    ["Alchemik 1", "Ada", "Alchemik 2"],
    ["Alchemik ", "1"],
  ],
  [
    ["Ada", "Adam"],
    ["", "Ada"],
  ],
  [
    ["Przemysław", "Bo"],
    ["", "Przemysław"],
  ],
])("the first of %j keeps what tells it apart", (names, parts) => {
  expect(splitName(names, 0)).toEqual(parts);
});
