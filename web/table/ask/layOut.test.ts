import { expect, test, vi } from "vitest";
import type { Schemas } from "../../api";
import { mountHook, pass } from "../../testing/page";
import { python } from "../../testing/project";
import { answerInWords } from "../hint/Answer";
import type { Notated, Preview } from "../wire";
import { isRefusal } from "./asking";
import { layOut } from "./layOut";
import { promptFor } from "./prompts";
import { useAnswer } from "./useTurn";

const { questions, figures } = python<{
  questions: { preview: Preview; answers: Notated[][] }[];
  figures: Schemas["Figures"];
}>("whole_answers");

vi.mock("../../rules/figures", () => ({ figures: () => figures, useFigures: () => true }));

const notation = (answer?: Notated[]) => answer?.map(({ move }) => move);

test.each(questions.map((each) => [each.preview.view.question?.kind, each] as const))(
  "an answer to %s, set out over the one before it, is what the button would send",
  async (_, { preview, answers }) => {
    vi.useFakeTimers();
    const byNotation = new Map(answers.flat().map((each) => [each.move, each]));
    const turn = mountHook(
      () =>
        useAnswer("asked", {
          names: ["Ada", "Bo", "Cy", "Di"],
          preview: async ({ moves }) => ({
            ...preview,
            draft: moves.flatMap((move) => byNotation.get(move) ?? []),
          }),
          kept: () => ({ moves: [], picks: {} }),
          keep() {},
        }),
      null,
    );
    await pass(100);
    for (const answer of answers) {
      if (turn.now.ask) layOut(turn.now.ask, answer);
      await pass();
      const { ask } = turn.now;
      if (!ask) throw new Error("nothing is asked");
      const refuses = ask.options.some((option) => option.move === answer[0]?.move && isRefusal(option));
      if (refuses)
        expect(Object.values(ask.picks).filter((pick) => pick !== answer[0]?.move && pick)).toEqual([]);
      else expect(notation(promptFor(ask).moves)).toEqual(notation(answer));
    }
  },
);

test("every move has words of its own", () => {
  const moves = questions.flatMap(({ answers }) => answers.flat());
  // An alchemical is drawn, not named.
  const named = new Map(moves.map((each) => [each.move.replace(/ [+-]{3}$/, " ?"), answerInWords([each])]));
  expect(new Set(named.values()).size).toBe(named.size);
  expect(new Set(moves.map(({ typed_move }) => typed_move.type)).size).toBe(28);
});
