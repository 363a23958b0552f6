import { t } from "../../shared";
import { whyNot } from "../Spot";
import type { Question, View } from "../wire";
import { type Asking, isRefusal, type Prompt } from "./asking";
import { buy, discard, forage, transmute } from "./cards";
import { debunk } from "./debunking";
import { artifactQuestion } from "./extras";
import { exhibit, experiment } from "./mixing";
import { grant, publish } from "./publishing";
import { declare, keep, order } from "./round";
import { reseal, seal } from "./seals";
import { bid, offer, sellMix } from "./selling";

interface Kind {
  prompt: (ask: Asking) => Prompt;
  /** Where on the board it is answered, if not on its action space. */
  area?: string;
  /** The part of the game that it makes up, if it has one to itself. */
  phase?: string;
}

/** The client's one list of questions. A new one fails tsc until it is here. */
const KINDS: Record<Question["kind"], Kind> = {
  keep: { prompt: keep, phase: "setup" },
  discard: { prompt: discard },
  order: { prompt: order, area: "order" },
  declare: { prompt: declare, area: "spaces", phase: "declare" },
  forage: { prompt: forage },
  transmute: { prompt: transmute },
  custodian: { prompt: experiment },
  bid: { prompt: bid },
  offer: { prompt: offer },
  sell_mix: { prompt: sellMix },
  buy: { prompt: buy },
  debunk: { prompt: debunk },
  reseal: { prompt: reseal },
  publish: { prompt: publish },
  seal: { prompt: seal },
  grant: { prompt: grant, area: "grants" },
  student: { prompt: experiment },
  drink: { prompt: experiment },
  exhibit: { prompt: exhibit },
  exhibit_mix: { prompt: exhibit },
  periscope: { prompt: artifactQuestion },
  thinking_cap: { prompt: experiment },
  altar: { prompt: artifactQuestion },
  set_aside: { prompt: artifactQuestion },
};

/** The place on the board where the open question is being answered. */
export function areaInPlay({ question }: View): string | null {
  if (question?.space) return `space-${question.space}`;
  return (question && KINDS[question.kind].area) ?? null;
}

export function phaseOf({ question, is_over, players }: View): string {
  if (is_over) return "over";
  const acting = question?.space || players.some((player) => player.declared.length > 0);
  return (question && KINDS[question.kind].phase) ?? (acting ? "actions" : "order");
}

export function promptFor(ask: Asking): Prompt {
  const ways = ask.options.filter((option) => !isRefusal(option));
  const prompt = KINDS[ask.question.kind].prompt(ask);
  // A favor that is not switched on yet may still open a way, so only the engine's moves can tell.
  if (ways.some(({ blocked }) => !blocked)) return prompt;
  const refusal = ways[0]?.blocked;
  const why = refusal
    ? whyNot(refusal)
    : t(`table-lacking-${ask.question.kind === "transmute" ? "one" : "two"}`);
  return { title: prompt.title, hint: t("table-impossible", { why }), confirm: prompt.confirm };
}
