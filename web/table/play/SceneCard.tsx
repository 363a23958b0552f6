import podium from "virtual:icon/public-speaker";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  Adventurer,
  Alchemical,
  Aspect,
  Cauldron,
  Coin,
  capital,
  classes,
  Icon,
  Ingredient,
  name,
  Potion,
  Seal,
  SeatMarker,
  t,
} from "../../shared";
import { Smileys } from "../Amounts";
import { Lines } from "../log/Line";
import { Scroller } from "../Scroller";
import { type EventOf, eventOf } from "../wire";
import type { Scene } from "./scenes";
import "../styles/scene.css";

const FLIP_MS = 700;

interface Props {
  scene: Scene;
  names: readonly string[];
}

function Fallen({ theory, names }: { theory: EventOf<"theory_fell">["theory"]; names: Props["names"] }) {
  const [turned, turn] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => turn(true), FLIP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="scene-row scene-fallen">
      <Ingredient id={theory.ingredient} />
      <Alchemical id={theory.alchemical} highlight={theory.color} size={48} />
      {theory.seals.map(({ seat, kind }) => (
        <Seal key={seat} seat={seat} owner={names[seat]} kind={turned ? kind : null} size={44} />
      ))}
    </div>
  );
}

function Picture({ scene: { headline: event, events }, names }: Props): VNode {
  switch (event.type) {
    case "mixed": {
      const { potion, offered, quality } = event.result;
      const own = eventOf(events, "you_mixed");
      const shown = potion ?? (quality === "exact" ? offered : quality === "neutral" ? quality : null);
      return (
        <>
          <div class="scene-row scene-brew">
            {own && <Ingredient id={own.first} size={56} />}
            <Cauldron potion={shown} size={120} />
            {own && <Ingredient id={own.second} size={56} />}
          </div>
          <h3 class="scene-late">
            {capital(quality ? name("quality", quality) : name("potion", shown ?? ""))}
          </h3>
        </>
      );
    }
    case "you_saw":
      return <Ingredient id={event.ingredient} size={96} />;
    case "aspect_shown":
    case "mix_answered":
      return (
        <>
          <div class="scene-row">
            <Ingredient id={event.type === "aspect_shown" ? event.ingredient : event.first} size={56} />
            {event.type === "mix_answered" && <Ingredient id={event.second} size={56} />}
            {event.type === "aspect_shown" ? (
              <Aspect id={event.aspect} size={56} />
            ) : (
              <Potion id={event.potion} size={56} />
            )}
            {event.type === "mix_answered" && <h3>{t(`table-answer-${event.answer ? "yes" : "no"}`)}</h3>}
          </div>
          <h3>{t(`table-verdict-${event.verdict}`)}</h3>
          {events.map(
            (each) =>
              each.type === "theory_fell" && (
                <Fallen key={each.theory.ingredient} theory={each.theory} names={names} />
              ),
          )}
        </>
      );
    case "bids_opened":
      return (
        <div class="scene-row">
          {event.bids.map(({ seat, discount, smileys }) => (
            <span key={seat} class="scene-bid">
              <SeatMarker seat={seat} owner={names[seat]} />
              <Coin amount={discount && -discount} />
              <Smileys count={smileys} />
            </span>
          ))}
        </div>
      );
    case "round_started":
      return (
        <>
          <h3 class="scene-round">{t("table-round-short", { round: event.round })}</h3>
          {event.adventurer && <Adventurer id={event.adventurer} size={72} />}
        </>
      );
    case "conference_held":
      return <Icon path={podium} size={72} />;
  }
}

/** Hidden from screen readers, which hear the same events announced. A tap puts it away. */
export function SceneCard({ scene, names, own, onClose }: Props & { own: boolean; onClose: () => void }) {
  const { type } = scene.headline;
  return (
    <div class={classes("scene", own && "scene-own")} data-scene={type} aria-hidden="true" onClick={onClose}>
      <Scroller class="scene-card">
        <div class="scene-story">
          <Picture scene={scene} names={names} />
          <div class={classes("scene-lines", type === "mixed" && "scene-late")}>
            <Lines events={scene.events} names={names} />
          </div>
        </div>
      </Scroller>
    </div>
  );
}
