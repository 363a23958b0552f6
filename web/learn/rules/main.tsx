import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { about, figures, useFigures } from "../../rules";
import { Button, classes, Loading, language, mount, name, Shell, Space, siteUrl, t } from "../../shared";
import { Pairs } from "../Pairs";
import { Paragraphs, Prose } from "../Prose";
import { Adventurers, Artifacts, Favors, Grants, Ingredients, Potions, Seals } from "./galleries";
import { sift } from "./search";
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
    .map((line, place) => (
      // A step keeps its number when a search hides those before it.
      <li key={line} value={numbered ? place + 1 : undefined}>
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

function Term({ id }: { id: string }) {
  return (
    <div class="stack rules-action" id={id}>
      <h3>{words(`term-${id}`)}</h3>
      <Text id={`term-${id}.text`} />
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
      <Text key="grants" id="publishing.grants" />,
      <Grants key="tiles" />,
    ],
    seals: [<Term key="star" id="star" />, <Term key="hedge" id="hedge" />, <Seals key="seals" />],
    debunking: [
      <Text key="text" id="debunking.text" />,
      <List key="master" id="debunking.master" numbered />,
      <Text key="after" id="debunking.after" />,
    ],
    "round-end": [<List key="steps" id="round-end.steps" numbered />, <Conferences key="table" />],
    reputation: [<Text key="text" id="reputation.text" />, <Zones key="zones" />],
    scoring: [<List key="steps" id="scoring.steps" numbered />, <Text key="text" id="scoring.text" />],
    favors: [<Text key="text" id="favors.text" />, <Favors key="cards" />],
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
  const book = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState("");
  const [found, setFound] = useState(0);
  const searching = query.trim() !== "";
  // The browser looked for the chapter in the address before it was drawn.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
  useLayoutEffect(() => void (book.current && setFound(sift(book.current, query))), [query, language()]);
  function search(text: string) {
    setQuery(text);
    if ((book.current?.getBoundingClientRect().top ?? 0) < 0) book.current?.scrollIntoView();
  }
  /** A link can lead only to what is on the page, so the whole book comes back first. */
  function leaveSearch() {
    if (book.current) sift(book.current, "");
    book.current?.classList.remove("rules-searching");
    setQuery("");
  }
  function toContents() {
    leaveSearch();
    scrollTo(0, 0);
    book.current?.querySelector<HTMLElement>("nav a")?.focus({ preventScroll: true });
  }
  return (
    <div ref={book} class={classes("rules-book", searching && "rules-searching")}>
      <search class="rules-finder">
        <input
          type="search"
          aria-label={t("rules-search")}
          placeholder={t("rules-search")}
          value={query}
          onInput={(event) => search(event.currentTarget.value)}
        />
        <Button glyph="up" data-contents onClick={toContents}>
          {t("rules-contents")}
        </Button>
      </search>
      <nav id="contents" class="rules-contents" aria-label={t("rules-contents")}>
        {all.map(([id]) => (
          <a key={id} href={`#${id}`} onClick={leaveSearch}>
            {words(id)}
          </a>
        ))}
      </nav>
      <div class="stack">
        <p role="status" class={classes(!searching && "visually-hidden")}>
          {searching && t("rules-found", { count: found })}
        </p>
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
