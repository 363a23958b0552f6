// What there is to see and to tap in each kind of task.
import type { ComponentChildren } from "preact";
import type { Schemas } from "../../api";
import { Grid, Triangle } from "../../notebook";
import { type Fact, pairKey } from "../../notes";
import {
  ALCHEMICALS,
  Alchemical,
  Aspect,
  aspectsOf,
  Cauldron,
  COLORED_POTIONS,
  COLORS,
  capital,
  INGREDIENTS,
  Ingredient,
  IngredientCard,
  name,
  POTIONS,
  Potion,
} from "../../shared";
import { Options } from "../Options";
import { Pairs } from "../Pairs";

export type Lesson = Schemas["Lesson"];
export type Task = Schemas["LessonTask"];
export type Remark = Schemas["Remark"];

interface Props {
  lesson: Lesson;
  task: Task;
  found: readonly string[];
  /** The last answer, if it was wrong. */
  wrong: string | null;
  solved: boolean;
  onPick: (option: string, remark?: Remark) => void;
}

const Unknown = () => <span class="lesson-unknown">?</span>;

/** An ingredient, under the alchemical that it hides. */
function Specimen({ id, children }: { id: string; children: ComponentChildren }) {
  return (
    <figure class="lesson-specimen">
      {children}
      <figcaption>
        <Ingredient id={id} size={26} silent /> {name("ingredient", id)}
      </figcaption>
    </figure>
  );
}

interface SumProps extends Props {
  /** The ingredient whose alchemical is asked for. Without it, the potion is. */
  hidden?: string;
  color?: string | null;
}

function Sum({ lesson, task, solved, hidden, color }: SumProps) {
  const [first = "", second = ""] = task.ingredients;
  const term = (id: string) => (
    <Specimen id={id}>
      {id === hidden && !solved ? (
        <Unknown />
      ) : (
        <Alchemical id={lesson.solution[id] ?? ""} size={84} highlight={color} />
      )}
    </Specimen>
  );
  return (
    <div class="lesson-sum">
      {term(first)}
      <b>+</b>
      {term(second)}
      <b>=</b>
      {solved || hidden ? <Potion id={task.potion} size={56} /> : <Unknown />}
    </div>
  );
}

function Choice(props: Props & Pick<Parameters<typeof Options>[0], "options" | "columns" | "draw">) {
  return <Options {...props} right={props.found} wrong={props.wrong ? [props.wrong] : []} />;
}

function Potions(props: Props & { neutral?: boolean; small?: boolean }) {
  const bySign = [..."+-"].flatMap((sign) => COLORED_POTIONS.filter((id) => id.endsWith(sign)));
  const draw = (id: string) => (
    <>
      <Potion id={id} size={props.small ? 36 : 50} silent={!props.small} />
      {!props.small && capital(name("potion", id))}
    </>
  );
  const options = props.neutral ? POTIONS : props.small ? COLORED_POTIONS : bySign;
  const choice = (
    <Choice {...props} options={options} columns={props.small ? options.length : 3} draw={draw} />
  );
  return props.small ? <div class="learn-sheet lesson-shelf">{choice}</div> : choice;
}

function Alchemicals(props: Props) {
  return (
    <Choice {...props} options={ALCHEMICALS} columns={4} draw={(id) => <Alchemical id={id} size={56} />} />
  );
}

function Brewing(props: Props) {
  const { task, found, solved } = props;
  const slot = (id?: string) => (id ? <IngredientCard id={id} size={72} /> : <span class="lesson-slot" />);
  const draw = (id: string) => (
    <>
      <Ingredient id={id} size={46} silent />
      {name("ingredient", id)}
    </>
  );
  return (
    <>
      <div class="lesson-sum">
        {slot(found[0])}
        <Cauldron potion={solved ? task.potion : null} size={110} />
        {slot(found[1])}
      </div>
      <Choice {...props} options={INGREDIENTS} columns={4} draw={draw} />
    </>
  );
}

function Anatomy(props: Props) {
  const [id = ""] = props.task.ingredients;
  const alchemical = props.lesson.solution[id] ?? "";
  const draw = (color: string) => {
    const aspect = aspectsOf(alchemical).find((each) => each.color === color);
    return (
      <>
        <Aspect id={color + aspect?.sign} big={aspect?.big} size={60} silent />
        {name("aspect", color + aspect?.sign)}
      </>
    );
  };
  return (
    <>
      <Specimen id={id}>
        <Alchemical id={alchemical} size={140} />
      </Specimen>
      <Choice {...props} options={COLORS} columns={3} draw={draw} />
    </>
  );
}

function Matching(props: Props) {
  const draw = (color: string) => (
    <>
      <Aspect id={color} size={40} silent />
      {name("color", color)}
    </>
  );
  return (
    <>
      <Sum {...props} color={props.found[0]} />
      <Choice {...props} options={COLORS} columns={3} draw={draw} />
    </>
  );
}

function Quiz(props: Props) {
  return (
    <>
      <Sum {...props} color={props.found[0]?.slice(0, -1)} />
      <Potions {...props} />
    </>
  );
}

function Results(props: Props) {
  const { lesson, task, solved, wrong, onPick } = props;
  const [exam, seeking] = [task.kind.startsWith("exam"), task.kind.endsWith("cell")];
  const isShown = (pair: string[]) =>
    exam || (solved && !seeking && pairKey(pair) === pairKey(task.ingredients));
  const facts = INGREDIENTS.flatMap((first) =>
    INGREDIENTS.flatMap((second): Fact[] => {
      const potion = lesson.triangle[`${first} ${second}`];
      return potion && isShown([first, second]) ? [{ fact: "makes", first, second, potions: [potion] }] : [];
    }),
  );
  return (
    <>
      <div class="learn-sheet">
        <Triangle
          facts={facts}
          highlight={seeking && !solved ? wrong?.split(" ") : task.ingredients}
          onPair={seeking ? (first, second) => onPick(`${first} ${second}`) : undefined}
        />
      </div>
      {!seeking && <Potions {...props} neutral={exam} small />}
    </>
  );
}

function Crossing({ lesson, task, found, onPick }: Props) {
  const [own = ""] = task.ingredients;
  const out = (cells: readonly string[]) => Object.fromEntries(cells.map((id) => [id, "out" as const]));
  const earlier = lesson.tasks.slice(0, lesson.tasks.indexOf(task)).filter(({ kind }) => kind === "cross");
  const marks = Object.fromEntries(earlier.map((each) => [each.ingredients[0], out(each.answers)]));
  return (
    <div class="learn-sheet lesson-crossing">
      <Grid
        marks={{ ...marks, [own]: out(found) }}
        highlight={ALCHEMICALS.map((alchemical) => ({ ingredient: own, alchemical }))}
        onCell={(card, alchemical) =>
          card === own ? onPick(alchemical) : onPick(card, { code: "column", params: { card } })
        }
      />
    </div>
  );
}

function Neutralizing(props: Props) {
  return (
    <>
      <Sum {...props} hidden={props.task.ingredients[1]} />
      {props.solved ? <Pairs /> : <Alchemicals {...props} />}
    </>
  );
}

function Deducing(props: Props) {
  return (
    <>
      <Sum {...props} hidden={props.task.ingredients[0]} />
      <Alchemicals {...props} />
    </>
  );
}

const STAGES: Record<string, (props: Props) => ComponentChildren> = {
  mix: Brewing,
  brew: Brewing,
  signs: Potions,
  alchemical: Anatomy,
  match: Matching,
  quiz: Quiz,
  cross: Crossing,
  cross_again: Crossing,
  neutral: Neutralizing,
  deduce: Deducing,
};

export function Stage(props: Props) {
  const Shown = STAGES[props.task.kind] ?? Results;
  return <Shown {...props} />;
}
