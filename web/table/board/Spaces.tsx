import type { ComponentChildren, ComponentType } from "preact";
import { about, figures } from "../../rules";
import { Coin, Cube, classes, Favor, name, t } from "../../shared";
import { Spot, useChoosing } from "../Spot";
import { Scenery } from "../scenery/Scenery";
import { times } from "../wire";
import { Arriving } from "./Arriving";
import { ArtifactRow } from "./Artifacts";
import { type Seen, spacesOn } from "./seen";
import { Adventurers, Exhibition, IngredientRow, visitorOf } from "./stalls";
import { TakeBack } from "./TakeBack";

type Props = Seen & { space: string };

/** Everyone's cubes on a space, in the order in which they will act. */
function Queue({ view, names, space }: Props) {
  const acting = view.question?.space === space && !view.question.extra && view.question.kind !== "bid";
  const placements = view.placements[space] ?? [];
  if (placements.length === 0) return null;
  return (
    <ol
      class={classes("space-queue bare-list", placements.length > 4 && "space-thronged")}
      aria-label={t("table-queue")}
    >
      {placements.map(({ seat, nth, cubes }, place) => {
        const { associates, discount } = view.players[seat] ?? {};
        return (
          <li key={`${seat} ${nth}`} class={classes(acting && place === 0 && "space-acting")}>
            <Arriving from={seat}>
              {times(cubes, (cube) => (
                <Cube key={cube} seat={seat} owner={names[seat]} silent={cube > 0} />
              ))}
              {associates?.some((each) => each === space) && <Favor id="associate" size={16} />}
              {space === "sell" && !!discount && (
                <small role="img" aria-label={t("table-discount", { discount })}>
                  −{discount}
                </small>
              )}
            </Arriving>
          </li>
        );
      })}
    </ol>
  );
}

const STALLS: Record<string, ComponentType<Seen>> = {
  forage: IngredientRow,
  sell: Adventurers,
  buy: ArtifactRow,
  exhibit: Exhibition,
};

/** The cubes that each of a player's actions here takes. Those being laid out are filled in. */
function Costs({ view, space, cubes }: Props & { cubes: number[] }) {
  const own = view.question?.kind === "declare" ? view.players[view.seat ?? -1]?.declared : [];
  const paid = own?.filter((each) => each === space).length ?? 0;
  return (
    <span class="space-costs">
      {cubes.map((cost, nth) => (
        <span key={nth} class={classes(nth < paid && `space-paid seat-${view.seat}`)}>
          {times(cost, (cube) => (
            <i key={cube} />
          ))}
        </span>
      ))}
    </span>
  );
}

function ActionSpace(props: Props & { number: number; cubes: number[]; opens: number }) {
  const { view, space, number, cubes, opens } = props;
  const Stall = STALLS[space];
  const closed = view.round < opens;
  const ill = space === "student" && view.student_ill;
  const gist = t(`table-gist-${ill ? "student-ill" : space}`, figures().numbers);
  const terms = closed
    ? t("table-from-round", { round: opens })
    : t("table-cube-costs", { costs: cubes.join(", ") });
  return (
    <li
      class={classes("space", `space-${space}`, Stall && "space-stocked", closed && "space-closed")}
      data-area={`space-${space}`}
      aria-current={view.question?.space === space ? "step" : undefined}
    >
      <Scenery space={space} visitor={visitorOf(view)} ill={ill} crowded={!!Stall} />
      <Spot
        piece={`space ${space}`}
        class="space-head"
        label={`${name("space", space)}, ${terms}. ${gist}`}
        title={name("space", space)}
        text={about(`space-${space}`)}
      >
        {null}
      </Spot>
      <div class="space-plate">
        <span class="space-words" aria-hidden="true">
          <span class="space-number">{number}</span>
          <span class="space-name">{name("space", space)}</span>
          {closed ? <small class="space-opens">{terms}</small> : <Costs {...props} />}
          <span class="space-gist">{gist}</span>
        </span>
        <Queue {...props} />
      </div>
      {ill && (
        <span class="space-fee">
          <Coin amount={-(figures().numbers.student_fee ?? 0)} />
        </span>
      )}
      <TakeBack space={space} number={number} />
      {Stall && <Stall {...props} />}
    </li>
  );
}

/** The list of spaces. Those whose wares are being chosen from get more of a small town. */
function Streets({ gated, children }: { gated: boolean; children: ComponentChildren }) {
  const [row, artifact, exhibit] = [useChoosing("row"), useChoosing("artifact"), useChoosing("exhibit")];
  return (
    <ol
      class={classes(
        "spaces bare-list",
        gated && "spaces-gated",
        row && "spaces-foraging",
        artifact && "spaces-buying",
        exhibit && "spaces-exhibiting",
      )}
      data-area="spaces"
      aria-label={t("table-spaces")}
    >
      {children}
    </ol>
  );
}

export function Spaces(seen: Seen) {
  const shown = spacesOn(seen.view);
  return (
    <Streets gated={shown.some(([space]) => space === "custodian")}>
      {shown.map(([space, { cubes, first_round }], place) => (
        <ActionSpace
          key={space}
          {...seen}
          number={place + 1}
          space={space}
          cubes={cubes}
          opens={first_round}
        />
      ))}
    </Streets>
  );
}
