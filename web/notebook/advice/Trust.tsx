import { useId, useState } from "preact/hooks";
import {
  FATES,
  LEAST_ODDS,
  type LineEdit,
  linesBetween,
  MOST_ODDS,
  oddsOf,
  readOdds,
  TRUSTS,
  trustOf,
  withTheory,
} from "../../notes";
import { Aspect, Button, COLORS, capital, Dialog, language, Notice, name, t } from "../../shared";
import { Theory } from "./theories";
import "./advice.css";

interface Published {
  ingredient: string;
  alchemical: string;
}

interface OddsProps extends Published {
  odds: readonly number[];
  onSave: (odds: number[]) => void;
  onClose: () => void;
}

function OddsDialog({ ingredient, alchemical, odds, onSave, onClose }: OddsProps) {
  const [typed, setTyped] = useState(FATES.map((_, place) => String(odds[place] ?? 1)));
  const [isRefused, setRefused] = useState(false);
  const form = useId();
  const read = typed.map(readOdds);
  const bound = (odds: number) => odds.toLocaleString(language(), { maximumFractionDigits: 6 });

  function save(event: Event) {
    event.preventDefault();
    if (read.every((each) => each !== null)) onSave(read);
    else setRefused(true);
  }

  return (
    <Dialog
      title={t("trust-typed")}
      onClose={onClose}
      actions={
        <>
          {isRefused && read.includes(null) && (
            <Notice kind="error">
              {t("trust-bad-odds", { least: bound(LEAST_ODDS), most: bound(MOST_ODDS) })}
            </Notice>
          )}
          <Button kind="primary" type="submit" form={form}>
            {t("notebook-save")}
          </Button>
        </>
      }
    >
      <Theory ingredient={ingredient} alchemical={alchemical}>
        <p class="hint">{t("trust-typed-hint")}</p>
      </Theory>
      <form id={form} class="nb-odds" onSubmit={save}>
        {FATES.map(({ fate, color }, place) => (
          <label key={place}>
            {t(`trust-fate-${fate}`, { color })}
            <input
              inputMode="decimal"
              value={typed[place]}
              aria-invalid={isRefused && read[place] === null}
              onInput={({ currentTarget: { value } }) =>
                setTyped(typed.map((each, other) => (other === place ? value : each)))
              }
            />
          </label>
        ))}
      </form>
    </Dialog>
  );
}

interface Props {
  theories: readonly Published[];
  lines: readonly string[];
  onLines: (edits: LineEdit[]) => void;
  /** At a table, where the game knows the theories, a line without odds would say nothing. */
  onlyOdds?: boolean;
}

/** One tap per theory says how far it counts as evidence. */
export function Trust({ theories, lines, onLines, onlyOdds }: Props) {
  const [typing, setTyping] = useState<string | null>(null);
  const typed = theories.find((each) => each.ingredient === typing);

  function weigh({ ingredient, alchemical }: Published, odds: readonly number[]) {
    const kept = onlyOdds && odds.length === 0 ? null : alchemical;
    const edits = linesBetween(lines, withTheory(lines, ingredient, kept, odds));
    if (edits.length) onLines(edits);
    setTyping(null);
  }

  function choices(theory: Published) {
    const chosen = trustOf(oddsOf(lines, theory.ingredient, theory.alchemical));
    const button = (trust: string) => ({ "data-trust": trust, "aria-pressed": trust === chosen });
    return (
      <fieldset class="nb-trusts" aria-label={capital(name("ingredient", theory.ingredient))}>
        {Object.entries(TRUSTS).map(([trust, odds]) => (
          <Button key={trust} {...button(trust)} onClick={() => weigh(theory, odds)}>
            {COLORS.some((color) => color === trust) ? (
              <span>
                <Aspect id={trust} size={12} silent />
                {t("trust-hedge", { color: trust })}
              </span>
            ) : (
              t(`trust-${trust}`)
            )}
          </Button>
        ))}
        <Button {...button("typed")} aria-haspopup="dialog" onClick={() => setTyping(theory.ingredient)}>
          {t("trust-typed")}
        </Button>
      </fieldset>
    );
  }

  return (
    <section class="stack nb-advice">
      <h2 class="field-label">{t("trust-title")}</h2>
      <p class="hint">{t(theories.length ? "trust-hint" : "advice-no-theories")}</p>
      <ul class="bare-list">
        {theories.map((theory) => (
          <li key={theory.ingredient} class="nb-tip" data-trusted={theory.ingredient}>
            <Theory ingredient={theory.ingredient} alchemical={theory.alchemical} />
            {choices(theory)}
          </li>
        ))}
      </ul>
      {typed && (
        <OddsDialog
          {...typed}
          odds={oddsOf(lines, typed.ingredient, typed.alchemical)}
          onSave={(odds) => weigh(typed, odds)}
          onClose={() => setTyping(null)}
        />
      )}
    </section>
  );
}
