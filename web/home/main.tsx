import box from "virtual:icon/cardboard-box";
import quill from "virtual:icon/quill-ink";
import book from "virtual:icon/spell-book";
import friends from "virtual:icon/three-friends";
import { useAlert, usePushKeptUp } from "../lobby";
import { isNewcomer } from "../record";
import {
  ErrorNotice,
  Glyph,
  Icon,
  isPocket,
  LinkButton,
  mount,
  Shell,
  siteUrl,
  t,
  useAction,
} from "../shared";
import { computerKey, takeComputerKey } from "../site";
import { ComingBack } from "./ComingBack";
import { OnThisDevice, Phones, TurnAlerts } from "./Devices";
import { PlayAlone } from "./PlayAlone";
import { Scene } from "./Scene";
import { Tables } from "./Tables";
import { useSummaries } from "./useSummaries";
import "./home.css";

const DOORS = { learn: book, friends, reader: box, notebook: quill };

function Home() {
  const { summaries, stale, fresh, error } = useSummaries();
  const starting = useAction();
  const turns = fresh ? (summaries ?? []).filter((summary) => summary.your_turn).length : null;
  useAlert(turns, t("friends-your-turn"));
  usePushKeptUp();
  return (
    <Shell title={turns ? `● ${t("home-turns", { turns })}` : undefined}>
      <section class="home-hero">
        <Scene />
        <div class="home-welcome">
          <h1>{t("shell-name")}</h1>
          <p>{t("home-tagline")}</p>
          <PlayAlone starting={starting} />
        </div>
      </section>
      <ErrorNotice error={starting.error ?? error} />
      {isNewcomer() && (
        <LinkButton class="home-newcomer" href={siteUrl("learn/lesson/")}>
          {t("home-newcomer")}
          <Glyph name="right" />
        </LinkButton>
      )}
      {summaries && <Tables summaries={summaries} stale={stale} />}
      {summaries && !isPocket && <TurnAlerts summaries={summaries} />}
      <ComingBack starting={starting} />
      {isPocket && <OnThisDevice />}
      <ul class="bare-list home-doors">
        {Object.entries(DOORS).map(([page, picture]) => (
          <li key={page}>
            <a class="panel" href={siteUrl(`${page}/`)}>
              <Icon path={picture} />
              <strong>{t(`home-door-${page}`)}</strong>
              <span class="hint">{t(`home-about-${page}`)}</span>
            </a>
          </li>
        ))}
      </ul>
      {!isPocket && computerKey.read() && <Phones />}
      <div class="row home-files">
        <LinkButton kind="quiet" glyph="download" href={siteUrl("things/")}>
          {t("things-title")}
        </LinkButton>
        <LinkButton kind="quiet" glyph="upload" href={siteUrl("replay/")}>
          {t("home-open-file")}
        </LinkButton>
      </div>
    </Shell>
  );
}

takeComputerKey();
mount(Home);
