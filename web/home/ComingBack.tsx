import target from "virtual:icon/archery-target";
import calendar from "virtual:icon/calendar";
import flame from "virtual:icon/flame";
import trophy from "virtual:icon/trophy-cup";
import type { ComponentChildren } from "preact";
import {
  challenges,
  counted,
  gamesOf,
  NextOpponent,
  results,
  suggest,
  sumUp,
  useStreak,
  useToday,
} from "../record";
import { Icon, siteUrl, t, type useAction, useStore } from "../shared";

interface TileProps {
  path: string;
  picture: string;
  title: string;
  text: string;
  children?: ComponentChildren;
}

function Tile({ path, picture, title, text, children }: TileProps) {
  return (
    <li>
      <a href={siteUrl(path)}>
        <Icon path={picture} size={30} />
        <strong>{title}</strong>
        <span class="hint">{text}</span>
      </a>
      {children}
    </li>
  );
}

function Today() {
  const { current, day, deal } = useStreak(useToday());
  const untouched = current > 0 ? "streak" : "both";
  const left = deal ? (day.solved ? "none" : "puzzle") : day.solved ? "deal" : untouched;
  const streak = current > 0 ? `${t("daily-streak", { days: current })}. ` : "";
  return (
    <Tile
      path="learn/daily/"
      picture={current > 0 ? flame : calendar}
      title={t("daily-title")}
      text={streak + t(`daily-left-${left}`)}
    />
  );
}

/** Reasons to play again. It reads only this browser's stores, so it waits for nothing. */
export function ComingBack({ starting }: { starting: ReturnType<typeof useAction> }) {
  const all = gamesOf(useStore(results));
  const games = counted(all);
  const solved = useStore(challenges).solved.length;
  return (
    <ul class="bare-list panel home-again">
      <Today />
      <Tile
        path="learn/challenges/"
        picture={target}
        title={t("challenges-title")}
        text={t("challenges-invitation", { solved })}
      />
      {all.length > 0 && (
        <Tile
          path="record/"
          picture={trophy}
          title={t("record-title")}
          text={
            games.length > 0
              ? t("record-tally", sumUp(games))
              : t("record-only-apart", { played: all.length })
          }
        >
          <NextOpponent suggestion={suggest(games)} starting={starting} />
        </Tile>
      )}
    </ul>
  );
}
