import { about, figures } from "../../rules";
import { Cube, classes, Favor, Glyph, name, Space, t } from "../../shared";
import { Spot, useChoice } from "../Spot";
import { times } from "../wire";
import { Arriving } from "./Arriving";
import { ArtifactRow } from "./Artifacts";
import { printedFor, type Seen } from "./seen";
import { Adventurers, Exhibition, IngredientRow } from "./stalls";

type Props = Seen & { space: string };

/** Everyone's cubes on a space, in the order in which they will act. */
function Queue({ view, names, space }: Props) {
  const acting = view.question?.space === space && !view.question.extra && view.question.kind !== "bid";
  const placements = view.placements[space] ?? [];
  if (placements.length === 0) return null;
  return (
    <ol class="space-queue bare-list" aria-label={t("table-queue")}>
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

function Stall({ view, names, space }: Props) {
  if (space === "forage") return <IngredientRow view={view} />;
  if (space === "sell") return <Adventurers view={view} />;
  if (space === "buy") return <ArtifactRow view={view} />;
  if (space === "exhibit") return <Exhibition view={view} names={names} />;
  const topic = space === "student" && view.student_ill ? "student-ill" : space;
  return <p class={`space-gist space-gist-${topic}`}>{t(`table-gist-${topic}`, figures().numbers)}</p>;
}

/** While cubes are laid out: taking one's own back, and sending an Associate. */
function Handles({ space }: { space: string }) {
  const [back, associate] = [useChoice(`back ${space}`), useChoice(`associate ${space}`)];
  return (
    <>
      {associate && (
        <Spot
          piece={`associate ${space}`}
          label={t("table-send-associate", { space })}
          text={about("favor-associate")}
        >
          <Favor id="associate" size={30} silent />
        </Spot>
      )}
      {back && (
        <Spot piece={`back ${space}`} class="space-back" label={t("table-take-back", { space })}>
          <Glyph name="undo" />
        </Spot>
      )}
    </>
  );
}

function ActionSpace(props: Props & { cubes: number[]; opens: number }) {
  const { view, space, cubes, opens } = props;
  const closed = view.round < opens;
  const used =
    view.seat === null ? [] : (view.players[view.seat]?.declared ?? []).filter((each) => each === space);
  const declaring = view.question?.kind === "declare";
  const choice = useChoice(`space ${space}`);
  function tapBeside({ target }: MouseEvent) {
    if (!(target as Element).closest("button, dialog, .note") && !choice?.blocked) choice?.choose();
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the whole strip is a larger target for the button in it
    <li
      onClick={tapBeside}
      class={classes("space", `space-${space}`, closed && "space-closed")}
      data-area={`space-${space}`}
      aria-current={view.question?.space === space ? "step" : undefined}
    >
      <Spot
        piece={`space ${space}`}
        class="space-head"
        title={name("space", space)}
        text={about(`space-${space}`)}
      >
        <Space id={space} size={38} silent />
        <span class="space-words">
          <span class="space-name">{name("space", space)}</span>
          {closed ? (
            <small>{t("table-from-round", { round: opens })}</small>
          ) : (
            <span
              class="space-costs"
              role="img"
              aria-label={t("table-cube-costs", { costs: cubes.join(", ") })}
            >
              {cubes.map((cost, nth) => (
                <span
                  key={nth}
                  class={classes(declaring && nth < used.length && `space-paid seat-${view.seat}`)}
                >
                  {times(cost, (cube) => (
                    <i key={cube} />
                  ))}
                </span>
              ))}
            </span>
          )}
        </span>
      </Spot>
      <div class="space-cubes">
        <Queue {...props} />
        <Handles space={space} />
      </div>
      <Stall {...props} />
    </li>
  );
}

export function Spaces(seen: Seen) {
  const { view } = seen;
  const shown = Object.entries(printedFor(view).spaces).filter(([space, { first_round, last_round }]) => {
    // The exhibition board covers the spaces that it replaces.
    if (space === "exhibit") return view.round >= first_round;
    if (space !== "custodian") return view.round <= last_round;
    // Its place is a card, which is on the table only for those who hold or have played it.
    const holding = view.question?.kind === "declare" && view.hand?.favors.includes(space);
    return holding || view.players.some((player) => player.declared.includes(space));
  });
  return (
    <ol class="spaces bare-list" data-area="spaces" aria-label={t("table-spaces")}>
      {shown.map(([space, { cubes, first_round }]) => (
        <ActionSpace key={space} {...seen} space={space} cubes={cubes} opens={first_round} />
      ))}
    </ol>
  );
}
