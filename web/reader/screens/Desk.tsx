import bookshelf from "virtual:icon/bookshelf";
import golemHead from "virtual:icon/golem-head";
import key from "virtual:icon/key";
import padlockOpen from "virtual:icon/padlock-open";
import powerLightning from "virtual:icon/power-lightning";
import scrollUnfurled from "virtual:icon/scroll-unfurled";
import smartphone from "virtual:icon/smartphone";
import sunrise from "virtual:icon/sunrise";
import { notebookUrl } from "../../notes";
import {
  Button,
  Icon,
  isWholeSite,
  LinkButton,
  Notice,
  offline,
  Space,
  Switch,
  t,
  useStore,
} from "../../shared";
import { hasGolem } from "../codes";
import { answersSeen, changeSettings, type Game, notebookOf, otherPhones } from "../game";
import { company, phoneNames } from "../names";
import { go } from "../route";
import { SharingTrouble } from "./Phones";
import { Screen, Tools } from "./Screen";
import { ANY_TIME_TOOLS, VariantChoice } from "./Start";
import { NotingSwitch } from "./ThisPhone";

export const GOLEM_QUESTIONS = { library: bookshelf, golem: golemHead, animate: powerLightning };

const TOOLS: [string, string][] = [
  ["history", scrollUnfurled],
  ["code", key],
  ["phones", smartphone],
  ["answers", padlockOpen],
  ...ANY_TIME_TOOLS,
  ["new", sunrise],
];

/** Which game this phone answers for, and with whom. */
function WhichGame({ game }: { game: Game }) {
  const names = company(game);
  const gone = otherPhones(game).filter(({ left }) => left);
  // A phone with an earlier release's page is not listed, and shows only by its entries.
  const alone = !names && gone.length === 0 && game.entries.every(({ mine }) => mine);
  const parts = [
    names && t("reader-joined-with", { names }),
    gone.length > 0 && t("reader-phones-gone", { names: phoneNames(game, gone) }),
    alone && t("reader-alone"),
  ];
  return (
    <p class="reader-which" role="status">
      <b translate={false}>{t("reader-game", { code: game.code })}</b>
      {parts.map((part) => part && ` · ${part}`)}
    </p>
  );
}

/** The screen that the phone rests on between turns. */
export function Desk({ game }: { game: Game }) {
  const experiment = game.final_round ? "exhibit" : "student";
  const debunk = game.variant === "master" ? "confirm" : "aspect";
  const hints = new Map([
    ["student", "reader-also-cap"],
    ["drink", game.final_round ? "reader-for-custodian" : ""],
  ]);
  const notebook = notebookOf(game);
  const openedElsewhere = !answersSeen(game) && game.entries.some(({ kind }) => kind === "answers");
  return (
    <Screen title={t("reader-title")} first>
      <WhichGame game={game} />
      {openedElsewhere && <Notice kind="warning">{t("reader-answers-elsewhere")}</Notice>}
      <div class="reader-actions">
        {[experiment, "drink", "sell", debunk].map((kind) => (
          <button key={kind} type="button" onClick={() => go(kind)}>
            <Space id={kind === debunk ? "debunk" : kind} size={72} silent />
            <b>{t(`reader-kind-${kind}`)}</b>
            {hints.get(kind) && <span class="hint">{t(hints.get(kind) ?? "")}</span>}
          </button>
        ))}
      </div>
      {hasGolem(game.code) && (
        <div class="reader-actions reader-golem-actions">
          {Object.entries(GOLEM_QUESTIONS).map(([kind, icon]) => (
            <button key={kind} type="button" onClick={() => go(kind)}>
              <Icon path={icon} size={36} />
              <b>{t(`reader-kind-${kind}`)}</b>
            </button>
          ))}
        </div>
      )}
      <SharingTrouble />
      {isWholeSite && <NotingSwitch game={game} />}
      {isWholeSite && notebook && (
        <LinkButton glyph="edit" href={notebookUrl(notebook.id)}>
          {t("reader-notebook-open")}
        </LinkButton>
      )}
      <div class="reader-settings">
        <VariantChoice value={game.variant} onChange={(variant) => changeSettings(game.id, { variant })} />
        <Switch
          label={t("reader-final-round")}
          checked={game.final_round}
          onChange={(final_round) => changeSettings(game.id, { final_round })}
        />
      </div>
      <Tools tools={TOOLS} />
      {isWholeSite && !notebook && (
        <Button kind="quiet" glyph="edit" onClick={() => go("this-phone")}>
          {t("reader-notebook-offer")}
        </Button>
      )}
      {useStore(offline) === "insecure" && <p class="hint">{t("reader-offline-insecure")}</p>}
    </Screen>
  );
}
