import { about, figures } from "../../rules";
import { list, Reputation, t } from "../../shared";
import { CardBack } from "../Amounts";
import { Spot } from "../Spot";
import { type Seen, seatsWhere } from "./seen";

/** With each variant of its terms that somebody follows. */
export function comingConference(view: Seen["view"]) {
  const [round, byVariant] =
    Object.entries(figures().conferences).find(([at]) => Number(at) >= view.round) ?? [];
  const variants = [...new Set(view.players.map((player) => player.handicap.conference))];
  return byVariant && { round, byVariant, variants };
}

export function Conference({ view, names }: Seen) {
  const coming = comingConference(view);
  if (!coming) return null;
  const { round, byVariant, variants } = coming;
  const title = t("table-conference", { round });
  return (
    <div class="conference" data-area="conference">
      <Spot piece="conference" title={title} text={`${about("conference")} ${about("top-alchemist")}`}>
        <span class="conference-name">{title}</span>
        {variants.map((variant) => {
          const followers = seatsWhere(view, (player) => player.handicap.conference === variant);
          const terms = byVariant[variant] ?? [];
          // Equal terms at the end read as one: "2 or more".
          const last = terms.findLastIndex((change) => change !== terms.at(-1)) + 1;
          return (
            <span key={variant} class="conference-terms">
              {variants.length > 1 && <small>{list(followers.map((seat) => names[seat] ?? ""))}</small>}
              {terms.slice(0, last + 1).map((change, seals) => (
                <span key={seals} class="conference-term">
                  <span
                    class="amount"
                    role="img"
                    aria-label={t(seals === last ? "table-seals-or-more" : "table-count-seals", {
                      count: seals,
                    })}
                  >
                    <CardBack of="seals" />
                    {seals === last ? `${seals}+` : seals}
                  </span>
                  <Reputation amount={change} change size={16} />
                </span>
              ))}
            </span>
          );
        })}
      </Spot>
    </div>
  );
}
