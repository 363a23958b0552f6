import { useEffect, useRef, useState } from "preact/hooks";
import { useFetched } from "../api";
import {
  askToKeep,
  Button,
  type Counts,
  download,
  ErrorNotice,
  forgetsInAWeek,
  isKept,
  list,
  mount,
  Notice,
  onStored,
  Shell,
  siteUrl,
  t,
  useAction,
  useStore,
} from "../shared";
import { Elsewhere } from "./Elsewhere";
import { type Arrival, countThings, packThings, takeThings } from "./file";
import "./things.css";

const FIRST = [
  "seats",
  "hosted",
  "elsewhere",
  "notebooks",
  "reader",
  "deck",
  "photos",
  "lesson",
  "puzzles",
  "settings",
];

function CountList({ counts }: { counts: Counts }) {
  const kinds = [...new Set([...FIRST, ...Object.keys(counts)])].filter((kind) => counts[kind]);
  return (
    <ul class="things-counts">
      {kinds.map((kind) => (
        <li key={kind}>{t(`things-count-${kind}`, { count: counts[kind] })}</li>
      ))}
    </ul>
  );
}

function Held({ arrival }: { arrival: Arrival | null }) {
  const [change, changed] = useState({});
  useEffect(() => onStored(() => changed({})), []);
  const { last: counts, error: uncounted } = useFetched([change, arrival], () => countThings());
  const { run, busy, error } = useAction();
  const [saved, setSaved] = useState("");
  async function save() {
    // Swedish writes the local date as 2026-01-31.
    const name = `alchemists-things-${new Date().toLocaleDateString("sv")}.json`;
    download(name, new Blob([await packThings()], { type: "application/json" }));
    setSaved(name);
  }
  return (
    <section class="panel stack things-held">
      <h2>{t("things-held")}</h2>
      {counts &&
        (Object.keys(counts).length ? <CountList counts={counts} /> : <p>{t("things-held.none")}</p>)}
      <Button kind="primary" glyph="download" data-save aria-busy={busy} onClick={() => run(save)}>
        {t("things-save")}
      </Button>
      <ErrorNotice error={error ?? uncounted} />
      {saved && <Notice kind="good">{t("things-save.done", { name: saved })}</Notice>}
      <Notice kind="warning">{t("things-save.warning")}</Notice>
    </section>
  );
}

function Report({ site, changed, added, unknown }: Arrival) {
  const anyNew = Object.keys(added).length > 0;
  return (
    <>
      <Notice kind="good">
        <strong>{t(anyNew ? "things-came" : changed ? "things-came.updates" : "things-came.nothing")}</strong>
        {anyNew && <CountList counts={added} />}
      </Notice>
      {site !== siteUrl() && <Notice>{t("things-came.from", { site })}</Notice>}
      {unknown.length > 0 && (
        <Notice kind="warning">{t("things-came.unknown", { names: list(unknown) })}</Notice>
      )}
    </>
  );
}

function Bring({
  arrival,
  onArrival,
}: {
  arrival: Arrival | null;
  onArrival(arrival: Arrival | null): void;
}) {
  const { run, busy, error } = useAction();
  const picker = useRef<HTMLInputElement>(null);
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (arrival || error) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [arrival, error]);
  async function take(file: File) {
    onArrival(null);
    onArrival(await takeThings(file));
  }
  return (
    <section class="panel stack">
      <h2>{t("things-bring")}</h2>
      <p>{t("things-bring.text")}</p>
      <Button glyph="upload" aria-busy={busy} onClick={() => picker.current?.click()}>
        {t("things-bring.open")}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) run(() => take(file));
          input.value = "";
        }}
      />
      <div ref={outcome} class="stack things-outcome">
        <ErrorNotice error={error} />
        {arrival && <Report {...arrival} />}
      </div>
    </section>
  );
}

function Keeping() {
  const kept = useStore(isKept);
  const [refused, setRefused] = useState(false);
  const section = useRef<HTMLElement>(null);
  // The browser looked for it before it was drawn.
  useEffect(() => {
    if (location.hash === "#keeping") section.current?.scrollIntoView();
  }, []);
  return (
    <section ref={section} class="panel stack">
      <h2>{t("things-keeping")}</h2>
      {forgetsInAWeek() ? (
        <>
          <Notice kind="warning">{t("things-week")}</Notice>
          <p>{t("things-week.visit")}</p>
          <p>{t("things-week.install")}</p>
        </>
      ) : (
        <>
          <p>{t(kept ? "things-keeping.kept" : "things-keeping.unsure")}</p>
          {kept === false && (
            <Button onClick={async () => setRefused(!(await askToKeep()))}>{t("things-keeping.ask")}</Button>
          )}
          {refused && <Notice>{t("things-keeping.refused")}</Notice>}
        </>
      )}
      <p class="hint">{t("things-keeping.always")}</p>
    </section>
  );
}

function ThingsPage() {
  const [arrival, setArrival] = useState<Arrival | null>(null);
  return (
    <Shell title={t("shell-page-things")} section="things" width="narrow">
      <div class="stack things">
        <h1>{t("things-title")}</h1>
        <p>{t("things-lead")}</p>
        <Held arrival={arrival} />
        <Bring arrival={arrival} onArrival={setArrival} />
        <Elsewhere />
        <Keeping />
      </div>
    </Shell>
  );
}

mount(ThingsPage);
