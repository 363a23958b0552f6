// Bots think in a Python of their own, so that a search delays no move and no deduction.

import { expose } from "comlink";
import { FILES } from "./files";
import { gather, startPython } from "./runtime";

const ready = gather(FILES.numpy).then(async (files) => {
  const thinking = (await startPython(files)).pyimport("alchemists.pocket.thinking");
  thinking.warm_up();
  return { think: thinking.think };
});
ready.catch(() => {});

async function think(question: Uint8Array): Promise<Uint8Array> {
  const answer = (await ready).think(question);
  const plain = answer.toJs();
  answer.destroy();
  return plain;
}

export type Bots = { think: typeof think };
expose({ think } satisfies Bots);
