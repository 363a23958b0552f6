import { t } from "../../shared";
import { whyNot } from "../Spot";
import { type Asking, isRefusal, type Prompt } from "./asking";
import { buy, discard, forage, transmute } from "./cards";
import { debunk } from "./debunking";
import { artifactQuestion } from "./extras";
import { exhibit, experiment } from "./mixing";
import { grant, publish, seal } from "./publishing";
import { declare, keep, order } from "./round";
import { bid, offer, sellMix } from "./selling";

const PROMPTS: Record<string, (ask: Asking) => Prompt> = {
  keep,
  discard,
  order,
  declare,
  forage,
  transmute,
  custodian: experiment,
  bid,
  offer,
  sell_mix: sellMix,
  buy,
  debunk,
  publish,
  seal,
  grant,
  student: experiment,
  drink: experiment,
  exhibit,
  exhibit_mix: exhibit,
};

export function promptFor(ask: Asking): Prompt {
  const ways = ask.options.filter((option) => !isRefusal(option));
  const mixes = ways.every(({ move }) => move.startsWith("mix "));
  const prompt = (PROMPTS[ask.question.kind] ?? (mixes ? experiment : artifactQuestion))(ask);
  // A favor that is not switched on yet may still open a way, so only the engine's moves can tell.
  if (ways.some(({ blocked }) => !blocked)) return prompt;
  const refusal = ways[0]?.blocked;
  const why = refusal
    ? whyNot(refusal)
    : t(`table-lacking-${ask.question.kind === "transmute" ? "one" : "two"}`);
  return { title: prompt.title, hint: t("table-impossible", { why }), confirm: prompt.confirm };
}
