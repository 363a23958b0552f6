import cog from "virtual:icon/cog";
import quillInk from "virtual:icon/quill-ink";
import triangleTarget from "virtual:icon/triangle-target";
import { useId, useState } from "preact/hooks";
import { Button, Cauldron, Notice, Segmented, Switch, t, useStore } from "../../shared";
import { cleanCode, newCode } from "../codes";
import { gameWith, memory, resumeGame, startGame, VARIANTS, type Variant } from "../game";
import { company } from "../names";
import { back, go, replaceWith } from "../route";
import { GameList } from "./GameList";
import { Screen, Tools } from "./Screen";

export const ANY_TIME_TOOLS: [string, string][] = [
  ["this-phone", cog],
  ["triangle", triangleTarget],
  ["sheets", quillInk],
];

export function VariantChoice(props: {
  value: Variant;
  onChange: (variant: Variant) => void;
  hint?: string;
}) {
  const options = VARIANTS.map((value) => ({ value, label: t(`reader-variant-${value}`) }));
  return <Segmented label={t("reader-variant")} hideLabel={!props.hint} options={options} {...props} />;
}

function CodeForm({ onCode }: { onCode: (code: string) => void }) {
  const id = useId();
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);
  function submit(event: Event) {
    event.preventDefault();
    const code = cleanCode(typed);
    if (code) onCode(code);
    else setRefused(true);
  }
  return (
    <form class="panel stack" onSubmit={submit}>
      <label class="field-label" for={id}>
        {t("reader-have-code")}
      </label>
      {refused && <Notice kind="error">{t("error-bad_code")}</Notice>}
      <div class="reader-code-form">
        <input
          id={id}
          value={typed}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={refused}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setRefused(false);
          }}
        />
        <Button type="submit">{t("reader-enter-code")}</Button>
      </div>
    </form>
  );
}

export function Start() {
  const { games } = useStore(memory);
  const [variant, setVariant] = useState(games[0]?.variant ?? "apprentice");
  const [golem, setGolem] = useState(false);
  const [running] = games;
  const first = !running;
  function start(code: string) {
    startGame(code, variant);
    (first && !location.hash ? go : replaceWith)("code");
  }
  function goOn(code: string) {
    const known = gameWith(code);
    if (!known) return start(code);
    resumeGame(known);
    back();
  }
  return (
    <Screen title={t(first ? "reader-title" : "reader-tool-new")} first={first}>
      {first && (
        <div class="reader-welcome">
          <Cauldron size={72} silent />
          <p>{t("reader-welcome")}</p>
        </div>
      )}
      <section class="panel stack">
        <VariantChoice value={variant} onChange={setVariant} hint={t(`reader-variant-hint-${variant}`)} />
        <Switch label={t("reader-with-golem")} checked={golem} onChange={setGolem} />
        <Button kind="primary" class="reader-main" onClick={() => start(newCode(golem))}>
          {t("reader-start")}
        </Button>
        {running && company(running) && (
          <p class="hint">{t("reader-start-leaves", { code: running.code, names: company(running) })}</p>
        )}
      </section>
      <CodeForm onCode={goOn} />
      {first ? <Tools tools={ANY_TIME_TOOLS} /> : <GameList games={games} />}
    </Screen>
  );
}
