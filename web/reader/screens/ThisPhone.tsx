import { changeNotebook, createNotebook, notebookUrl, shelf } from "../../notes";
import {
  Button,
  hasServer,
  installer,
  isPocket,
  isWholeSite,
  LinkButton,
  language,
  offline,
  Select,
  Switch,
  t,
  useStore,
} from "../../shared";
import { Teach } from "../camera/Teach";
import { teachingPhotos } from "../camera/teaching";
import { hasGolem } from "../codes";
import { changeGame, changeSettings, deckOf, type Game, notebookOf, remember } from "../game";
import { back, go, screen } from "../route";
import { Screen } from "./Screen";

function Offline() {
  const state = useStore(offline);
  const install = useStore(installer);
  const installed = matchMedia("(display-mode: standalone)").matches;
  return (
    <section class="panel stack">
      <h2>{t("reader-offline")}</h2>
      <p>{t(`reader-offline-${state}`)}</p>
      {install && (
        <Button glyph="download" onClick={install}>
          {t("reader-install")}
        </Button>
      )}
      {state === "ready" && !install && !installed && <p class="hint">{t("reader-install-by-menu")}</p>}
    </section>
  );
}

export function TeachDeck({ game }: { game?: Game }) {
  function keep(deck: string) {
    remember({ deck, byCamera: true });
    if (game) changeSettings(game.id, { deck });
    // The server may answer after the person has gone elsewhere.
    if (screen.read() === "teach") back();
  }
  return (
    <Screen title={t("reader-teach-title")}>
      <Teach onTaught={keep} onCancel={back} />
    </Screen>
  );
}

function Camera({ taught }: { taught: boolean }) {
  const count = Object.keys(useStore(teachingPhotos)).length;
  return (
    <section class="panel stack">
      <h2>{t("reader-camera")}</h2>
      <p>{t(taught ? "reader-camera-taught" : "reader-camera-untaught")}</p>
      <Button onClick={() => go("teach")}>
        {count > 0 ? t("reader-teach-on", { count }) : t(taught ? "reader-teach-again" : "reader-teach")}
      </Button>
    </section>
  );
}

export function NotingSwitch({ game }: { game: Game }) {
  if (!notebookOf(game)) return null;
  return (
    <Switch
      label={t("reader-noting")}
      checked={game.noting}
      onChange={(noting) => changeGame(game.id, () => ({ noting }))}
    />
  );
}

function Noting({ game }: { game: Game }) {
  const { notebooks } = useStore(shelf);
  const linked = notebookOf(game);
  function link(notebook: string | null) {
    changeGame(game.id, () => ({ notebook }));
    if (notebook && hasGolem(game.code)) changeNotebook(notebook, () => ({ expansion: true }));
  }
  const date = new Date(game.startedAt).toLocaleDateString(language(), { dateStyle: "medium" });
  return (
    <section class="panel stack">
      <h2>{t("reader-notebook")}</h2>
      <p>{t("reader-notebook-how")}</p>
      {notebooks.length > 0 && (
        <Select
          label={t("reader-notebook-which")}
          options={[
            { value: null, label: t("reader-notebook-none") },
            ...notebooks.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={linked?.id ?? null}
          onChange={link}
        />
      )}
      <NotingSwitch game={game} />
      {linked ? (
        <LinkButton kind="primary" href={notebookUrl(linked.id)}>
          {t("reader-notebook-open")}
        </LinkButton>
      ) : (
        <Button onClick={() => link(createNotebook(t("reader-notebook-name", { date })))}>
          {t("reader-notebook-new")}
        </Button>
      )}
    </section>
  );
}

export function ThisPhone({ game }: { game?: Game }) {
  return (
    <Screen title={t("reader-tool-this-phone")}>
      {isWholeSite && game && <Noting game={game} />}
      {hasServer && <Camera taught={deckOf(game) !== null} />}
      {isPocket && <p class="hint">{t("pocket-no-camera")}</p>}
      <Offline />
    </Screen>
  );
}
