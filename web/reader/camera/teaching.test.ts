import { expect, test } from "vitest";
import { fixture } from "../../testing/project";
import { discardPhotos, teachingPhotos } from "./teaching";

test("version 1 opens whole", () => {
  const stored = fixture("reader/fixtures/teaching-1.json");
  localStorage.setItem("alchemists.teaching", stored);
  expect(teachingPhotos.read()).toEqual(JSON.parse(stored).data);
});

test("discarded photos come back beside those taken since", () => {
  teachingPhotos.write({ fern: "data:old", toad: "data:old" });
  const undo = discardPhotos();
  expect(teachingPhotos.read()).toEqual({});
  teachingPhotos.write({ toad: "data:new" });
  undo();
  expect(teachingPhotos.read()).toEqual({ fern: "data:old", toad: "data:new" });
});
