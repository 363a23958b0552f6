import chestArmor from "virtual:icon/chest-armor";
import humanEar from "virtual:icon/human-ear";
import powerLightning from "virtual:icon/power-lightning";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { potionsOfSale } from "../../notes";
import {
  Alchemical,
  Aspect,
  Button,
  COLORED_POTIONS,
  COLORS,
  Confirm,
  capital,
  Glyph,
  Icon,
  type IngredientId,
  name,
  POTIONS,
  Potion,
  Switch,
  t,
  useStore,
} from "../../shared";
import { newCode, readCode, type Secret } from "../codes";
import { type Game, memory, recordLook, remember } from "../game";
import { useOnLock } from "../locking";
import { answerTo, QUALITIES, wakesGolem } from "../questions";
import { Screen } from "../screens/Screen";
import { Pyramid } from "./Pyramid";
import { Columns, PrintButton, type Row } from "./Sheet";

const GOLEM_MARKS: Record<string, () => ComponentChildren> = {
  solar: () => <Glyph name="sun" />,
  lunar: () => <Glyph name="moon" />,
  ears: () => <Icon path={humanEar} />,
  chest: () => <Icon path={chestArmor} />,
  wakes: () => <Icon path={powerLightning} />,
};

function Mark({ id }: { id: string }) {
  return (
    <span role="img" aria-label={t(`reader-mark-${id}`)}>
      {GOLEM_MARKS[id]?.()}
    </span>
  );
}

function rowsOf(secret: Secret): Row[] {
  const says = (kind: "aspect" | "library" | "golem", card: IngredientId, about: string | null = null) =>
    answerTo(secret, { kind, cards: [card], about });
  const rows: Row[] = [
    ...COLORS.map((color) => (card: IngredientId) => <Aspect id={color + says("aspect", card, color)} />),
    (card) => <Alchemical id={secret.solution[card]} class="reader-whole" />,
  ];
  const golemRows: Row[] = [
    (card) => <Mark id={says("library", card)} />,
    (card) =>
      ["ears", "chest"].map(
        (part) => [part, "both"].includes(says("golem", card)) && <Mark key={part} id={part} />,
      ),
    (card) => wakesGolem(secret, card) && <Mark id="wakes" />,
  ];
  return secret.golem ? [...rows, ...golemRows] : rows;
}

function Sales() {
  return (
    <table class="reader-sales">
      <thead>
        <tr>
          <th scope="col">{t("reader-sheet-offered")}</th>
          {QUALITIES.map((quality) => (
            <th key={quality} scope="col">
              {capital(name("quality", quality))}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {COLORED_POTIONS.map((offered) => (
          <tr key={offered}>
            <th scope="row">
              <Potion id={offered} size={26} />
            </th>
            {QUALITIES.map((quality) => (
              <td key={quality}>
                {potionsOfSale(offered, quality).map((id) => (
                  <Potion key={id} id={id} size={26} />
                ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Triangle({ code }: { code: string }) {
  const secret = readCode(code);
  function cell(first: IngredientId, second: IngredientId) {
    const potion = answerTo(secret, { kind: "student", cards: [first, second], about: null });
    return (
      <g transform="translate(-33 -42)">
        <title>{t("reader-sheet-cell", { first, second, potion })}</title>
        <Potion id={potion} size={66} silent />
      </g>
    );
  }
  return (
    <div class="reader-paper reader-gamemaster">
      <div class="reader-triangle">
        <h2>{t("reader-sheet-title", { code })}</h2>
        <Pyramid rise={72} cell={cell} />
        <Columns rows={rowsOf(secret)} />
      </div>
      <Sales />
      <div class="reader-legend">
        <ul class="bare-list">
          {POTIONS.map((id) => (
            <li key={id} class="reader-line">
              <Potion id={id} size={20} silent /> {name("potion", id)}
            </li>
          ))}
          {Object.entries(secret.golem ? GOLEM_MARKS : {}).map(([id, draw]) => (
            <li key={id} class="reader-line">
              {draw()} {t(`reader-mark-${id}`)}
            </li>
          ))}
        </ul>
        {["mix", "sell", "debunk"].map((question) => (
          <p key={question}>{t(`reader-sheet-how-${question}`)}</p>
        ))}
      </div>
    </div>
  );
}

/** The layout is held only here, so that Back, Forward, a reload and a locked phone all come to the closed screen. */
export function Gamemaster({ game }: { game?: Game }) {
  const { layout } = useStore(memory);
  const [code, setCode] = useState<string | null>(null);
  const [golem, setGolem] = useState(false);
  const [asking, setAsking] = useState<"running" | "replace" | null>(null);
  const [printable, setPrintable] = useState<string | null>(null);
  useOnLock(() => {
    // A phone's print dialog hides the page too, and draws it for paper meanwhile.
    setPrintable(code);
    setCode(null);
  });
  useEffect(() => {
    const drop = () => document.hidden || setPrintable(null);
    document.addEventListener("visibilitychange", drop);
    return () => document.removeEventListener("visibilitychange", drop);
  }, []);
  function layOut() {
    setAsking(null);
    const drawn = newCode(golem);
    remember({ layout: drawn });
    setCode(drawn);
  }
  function openRunning(running: Game) {
    setAsking(null);
    recordLook(running, "triangle");
    setCode(running.code);
  }
  if (printable) {
    return (
      <div class="reader-only-printed">
        <Triangle code={printable} />
      </div>
    );
  }
  if (code) {
    return (
      <Screen key="open" title={t("reader-tool-triangle")}>
        <Triangle code={code} />
        <PrintButton />
      </Screen>
    );
  }
  return (
    <Screen title={t("reader-tool-triangle")}>
      <p>{t("reader-triangle-what")}</p>
      {game && (
        <section class="panel stack">
          <p>{t("reader-triangle-running-why")}</p>
          <Button onClick={() => setAsking("running")}>{t("reader-triangle-running")}</Button>
        </section>
      )}
      <section class="panel stack">
        <Switch label={t("reader-with-golem")} checked={golem} onChange={setGolem} />
        <Button onClick={layout ? () => setAsking("replace") : layOut}>{t("reader-triangle-random")}</Button>
        {layout && layout !== game?.code && (
          <Button kind="quiet" onClick={() => setCode(layout)}>
            {t("reader-triangle-last", { code: layout })}
          </Button>
        )}
      </section>
      {asking === "replace" && (
        <Confirm
          title={t("reader-triangle-replace")}
          confirm={t("reader-triangle-random")}
          onConfirm={layOut}
          onClose={() => setAsking(null)}
        >
          <p>{t("reader-triangle-replaced", { code: layout })}</p>
        </Confirm>
      )}
      {asking === "running" && game && (
        <Confirm
          title={t("reader-triangle-ask")}
          confirm={t("reader-triangle-show")}
          danger
          onConfirm={() => openRunning(game)}
          onClose={() => setAsking(null)}
        >
          <p>{t("reader-triangle-warning")}</p>
        </Confirm>
      )}
    </Screen>
  );
}
