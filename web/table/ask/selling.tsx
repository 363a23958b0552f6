import { about, figures } from "../../rules";
import { Coin, capital, classes, name, Potion, t } from "../../shared";
import { Gains, Smileys } from "../Amounts";
import { Spot } from "../Spot";
import type { Option } from "../wire";
import {
  type Asking,
  answer,
  choicesOf,
  ofType,
  optionFor,
  type Prompt,
  pairChoices,
  pairOf,
  pickedAmong,
  picking,
  pickingMove,
  played,
  withParts,
} from "./asking";
import { Along, Field, Objection, Pot, PotionSpots, Summary } from "./parts";

const qualities = () => Object.keys(figures().base_prices);

export function bid(ask: Asking): Prompt {
  const bids = ofType(ask.options, "bid");
  return {
    title: t("table-ask-bid"),
    hint: t("table-hint-bid"),
    area: "space-sell",
    instead: (
      <p class="row">
        {t("table-bid-wanted")}
        {ask.view.adventurer?.map((potion) => (
          <Potion key={potion} id={potion} size={32} />
        ))}
      </p>
    ),
    choices: choicesOf(bids, (option) => [`bid ${option.typed_move.discount}`, pickingMove(ask, option)]),
    body: (
      <div class="prompt-pieces prompt-four">
        {bids.map(({ typed_move: { discount }, effect }) => (
          <Spot key={discount} piece={`bid ${discount}`} class="prompt-tile">
            <small>{t("table-discount-word")}</small>
            <Coin amount={discount && -discount} />
            <Smileys count={effect.smileys ?? 0} />
          </Spot>
        ))}
      </div>
    ),
    moves: answer(pickedAmong(ask, bids)),
    confirm: t("table-do-bid"),
  };
}

/** What the seller gets for each quality that the mix may turn out to have. */
function Takings({ option }: { option?: Option }) {
  return (
    <Field label={t("table-takings")} class="prompt-four" half>
      {qualities().map((quality) => {
        const outcome = option?.outcomes.find(({ when }) => when === quality);
        return (
          <p key={quality} class={classes("prompt-taking", outcome?.gold && "prompt-paid")}>
            <small>{name("quality", quality)}</small>
            {outcome ? (
              <Gains effect={outcome} otherwise={t("table-nothing")} />
            ) : (
              <span class="gains">…</span>
            )}
          </p>
        );
      })}
    </Field>
  );
}

export function offer(ask: Asking): Prompt {
  const { potion, guarantee, pair } = ask.picks;
  const wanted = ask.view.adventurer ?? [];
  const favors = { barmaids: played(ask, "barmaid"), merchants: played(ask, "merchant") };
  const offerOf = (sold?: string, promised?: string) =>
    optionFor(ask, "offer", { potion: sold, guarantee: promised, ...favors });
  const best = qualities()[0];
  // Prices are the same for every potion, so they can be shown before one is picked.
  const sample = potion ?? wanted.find((each) => !offerOf(each, best)?.blocked) ?? wanted[0];
  const chosen = offerOf(potion, guarantee);
  return {
    title: t("table-ask-offer", { adventurer: ask.view.adventurers[ask.view.round - 2] }),
    tall: true,
    choices: {
      ...choicesOf(wanted, (each) => [`potion ${each}`, picking(ask, "potion", each, offerOf(each, best))]),
      ...choicesOf(qualities(), (each) => [
        `guarantee ${each}`,
        picking(ask, "guarantee", each, offerOf(sample, each)),
      ]),
      ...pairChoices(ask, "hand", ask.hand.ingredients),
    },
    body: (
      <>
        <div class="prompt-beside">
          <Field label={t("table-pick-potion")}>
            <PotionSpots kind="potion" potions={wanted} />
          </Field>
          <Field label={t("table-pick-pair-short")}>
            <Pot pair={pair} size={38} />
          </Field>
        </div>
        <div class="prompt-favors">
          <Along ask={ask} favor="barmaid" />
          <Along ask={ask} favor="merchant" />
        </div>
        <Field label={t("table-pick-guarantee")} class="prompt-four" half>
          {qualities().map((quality) => {
            const price = offerOf(sample, quality)?.outcomes[0]?.gold;
            const title = capital(name("quality", quality));
            return (
              <Spot
                key={quality}
                piece={`guarantee ${quality}`}
                class="prompt-tile"
                title={title}
                text={about(`quality-${quality}`)}
              >
                <small>{name("quality", quality)}</small>
                {price ? <Coin amount={price} /> : "–"}
              </Spot>
            );
          })}
        </Field>
        <Takings option={offerOf(sample, guarantee)} />
        {!!chosen?.effect.gold && (
          <Summary>
            {t("table-in-any-case")} <Gains effect={chosen.effect} />
          </Summary>
        )}
        <Objection option={chosen} />
      </>
    ),
    moves: answer(chosen, withParts(ask.secondHalves, "mix", pairOf(ask))),
    confirm: t("table-do-sell"),
  };
}

/** Only for an offer that was made without its mix, by a program or a bot that has left the seat. */
export function sellMix(ask: Asking): Prompt {
  const { potion, guarantee } = ask.question;
  return {
    title: t("table-ask-sell_mix", { potion }),
    hint: t("table-guaranteed", { quality: guarantee }),
    choices: pairChoices(ask, "hand", ask.hand.ingredients),
    body: (
      <>
        <div class="prompt-beside">
          <Pot pair={ask.picks.pair} />
          {potion && <Potion id={potion} />}
        </div>
        <Takings option={ask.options[0]} />
      </>
    ),
    moves: answer(optionFor(ask, "mix", pairOf(ask))),
    confirm: t("table-do-sell"),
  };
}
