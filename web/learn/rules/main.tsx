import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { about, figures, useFigures } from "../../rules";
import { Loading, mount, name, Shell, Space, siteUrl, t } from "../../shared";
import { Pairs } from "../Pairs";
import { Paragraphs, Prose } from "../Prose";
import { Adventurers, Artifacts, Favors, Grants, Ingredients, Potions, Seals } from "./galleries";
import { Conferences, CubeCosts, Guarantees, OrderTrack, SetUp, Zones } from "./tables";
import "../learn.css";
import "./rules.css";

const words = (id: string) => t(`rules-${id}`, figures().numbers);

function Text({ id }: { id: string }) {
  return <Paragraphs text={words(id)} />;
}

function List({ id, numbered }: { id: string; numbered?: boolean }) {
  const items = words(id)
    .split("\n")
    .map((line) => (
      <li key={line}>
        <Prose text={line} />
      </li>
    ));
  return numbered ? <ol>{items}</ol> : <ul>{items}</ul>;
}

function Action({ id, children }: { id: string; children?: ComponentChildren }) {
  return (
    <div class="stack rules-action" id={id}>
      <h3>
        <Space id={id} size={44} silent /> {name("space", id)}
      </h3>
      {children ?? <p>{about(`space-${id}`)}</p>}
    </div>
  );
}

/** In reading order: no chapter leans on a word that a later one explains. */
function chapters(): Record<string, ComponentChildren[]> {
  return {
    glance: [<Text key="text" id="glance.text" />],
    alchemy: [
      <Text key="text" id="alchemy.text" />,
      <Ingredients key="ingredients" />,
      <Text key="mixing" id="alchemy.mixing" />,
      <Potions key="potions" />,
      <Text key="neutral" id="alchemy.neutral" />,
      <Pairs key="pairs" />,
      <Text key="notes" id="alchemy.notes" />,
    ],
    setup: [
      <Text key="text" id="setup.text" />,
      <SetUp key="table" />,
      <Text key="secrets" id="setup.secrets" />,
    ],
    round: [
      <Text key="order" id="round.order" />,
      <OrderTrack key="track" />,
      <Text key="cubes" id="round.cubes" />,
      <CubeCosts key="costs" />,
      <Text key="resolving" id="round.resolving" />,
    ],
    actions: [
      <Text key="mixing" id="actions.mixing" />,
      ...["forage", "transmute", "buy"].map((id) => <Action key={id} id={id} />),
      <Action key="student" id="student" />,
      <Action key="drink" id="drink">
        <Text id="actions.drink" />
      </Action>,
      <Action key="custodian" id="custodian" />,
      <Action key="exhibit" id="exhibit">
        <Text id="actions.exhibit" />
      </Action>,
    ],
    selling: [
      <Text key="text" id="selling.text" />,
      <Adventurers key="adventurers" />,
      <List key="steps" id="selling.steps" numbered />,
      <Guarantees key="prices" />,
    ],
    publishing: [
      <Text key="text" id="publishing.text" />,
      <Seals key="seals" />,
      <Text key="grants" id="publishing.grants" />,
      <Grants key="tiles" />,
    ],
    debunking: [
      <Text key="text" id="debunking.text" />,
      <List key="master" id="debunking.master" numbered />,
      <Text key="after" id="debunking.after" />,
    ],
    "round-end": [<List key="steps" id="round-end.steps" numbered />, <Conferences key="table" />],
    reputation: [<Text key="text" id="reputation.text" />, <Zones key="zones" />],
    scoring: [<List key="steps" id="scoring.steps" numbered />, <Text key="text" id="scoring.text" />],
    favors: [
      <Text key="text" id="favors.text" />,
      <Favors key="cards" />,
      <Text key="publisher" id="favors.publisher" />,
    ],
    artifacts: [<Text key="text" id="artifacts.text" />, <Artifacts key="cards" />],
    rulings: [<Text key="text" id="rulings.text" />, <List key="list" id="rulings.list" />],
    unconfirmed: [
      <Text key="text" id="unconfirmed.text" />,
      <List key="list" id="unconfirmed.list" />,
      <Text key="others" id="unconfirmed.others" />,
    ],
  };
}

function Book() {
  const all = Object.entries(chapters());
  // The browser looked for the chapter in the address before it was drawn.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  return (
    <div class="rules-book">
      <nav class="rules-contents" aria-label={t("rules-contents")}>
        {all.map(([id]) => (
          <a key={id} href={`#${id}`}>
            {words(id)}
          </a>
        ))}
      </nav>
      <div class="stack">
        {all.map(([id, content]) => (
          <section key={id} id={id} class="panel stack rules-chapter">
            <h2>{words(id)}</h2>
            {content}
          </section>
        ))}
      </div>
    </div>
  );
}

function Rules() {
  return (
    <Shell title={t("learn-rules")} section="learn">
      <div class="stack rules-page">
        <h1>{t("learn-rules")}</h1>
        <p>
          {t("rules-newcomer")} <a href={siteUrl("learn/lesson/")}>{t("learn-lesson.start")}</a>
        </p>
        {useFigures() ? <Book /> : <Loading />}
      </div>
    </Shell>
  );
}

mount(Rules);
