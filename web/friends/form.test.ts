import { expect, test } from "vitest";
import { mountHook } from "../testing/page";
import { unsentForm, useForm } from "./form";
import { newSeat } from "./SeatEditor";

test("the form is back on the next visit, until its table has been made", () => {
  const visit = () => mountHook(useForm, null).now;
  const [blank, change] = visit();
  const filled = { seats: [newSeat("here", "Ada"), newSeat("bot"), newSeat("open")], patience: null };
  change(filled);
  expect(visit()[0]).toEqual({ ...blank, ...filled });
  unsentForm.write(null);
  expect(visit()[0]).toEqual(blank);
});
