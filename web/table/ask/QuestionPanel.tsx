import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { vet } from "../../learn";
import { about } from "../../rules";
import type { Table } from "../../session";
import { announce, Button, ErrorNotice, Explain, name, t, useAction } from "../../shared";
import type { Notated } from "../wire";
import { type Asking, isRefusal, type Prompt } from "./asking";
import { Frame } from "./Frame";
import { useKeyboardFlow } from "./keyboard";
import type { Turn } from "./useTurn";

interface Props {
  turn: Turn;
  ask: Asking;
  prompt: Prompt;
  /** Down to its title, to let the table be seen on a small screen. */
  folded: boolean;
  onFold: (folded: boolean) => void;
  /** The button that asks for a hint. */
  help?: ComponentChildren;
}

function leadOf({ question: { extra, space }, names, seat }: Asking, shared: boolean): string {
  if (extra === "immediate_publication") return t("table-lead-immediate");
  if (extra) return t(space ? "table-lead-extra" : "table-lead-artifact", { artifact: extra });
  return shared ? t("table-lead-named", { name: names[seat] }) : t("table-lead-yours");
}

export function QuestionPanel({ table, ...rest }: Props & { table: Table }) {
  return (
    <AnswerPanel
      {...rest}
      decision={table.state.decision}
      lead={leadOf(rest.ask, table.seats.length > 1)}
      onAnswer={async (answer) => (await vet(table, answer)) && table.play(answer.map(({ move }) => move))}
    />
  );
}

interface AnswerProps extends Props {
  decision: string | null;
  lead: string;
  onAnswer: (answer: Notated[]) => Promise<unknown>;
  /** For a question that may be left unanswered. */
  onLeave?: () => void;
}

export function AnswerPanel(props: AnswerProps) {
  const { decision, lead, onAnswer, onLeave, turn, ask, prompt, folded, onFold, help } = props;
  const { run, busy, error } = useAction();
  const { kind } = ask.question;
  const space = ask.question.space ?? prompt.space;
  const { moves } = prompt;
  const refusal = ask.options.find(isRefusal);
  const working = busy || turn.pending;
  const cornered = !prompt.choices;

  function play(answer: Notated[] | undefined) {
    if (!answer || working) return;
    run(() => onAnswer(answer));
  }
  useEffect(() => announce(`${lead}: ${prompt.title}`), []);
  useKeyboardFlow(kind !== "declare" && moves !== undefined);

  const actions = (
    <>
      {!cornered && help}
      {onLeave && (
        <Button data-act="leave" onClick={onLeave}>
          {t("shell-cancel")}
        </Button>
      )}
      {refusal && (
        <Button
          kind={cornered ? "primary" : "plain"}
          data-act="refuse"
          title={t(`table-refuse-${refusal.typed_move.type}.hint`)}
          onClick={() => play([refusal])}
        >
          {t(`table-refuse-${refusal.typed_move.type}`)}
        </Button>
      )}
      {ask.draft.length > 0 && (
        <Button data-act="clear" onClick={() => ask.redraft(() => [])}>
          {t("table-clear")}
        </Button>
      )}
      {!cornered && (
        <Button
          kind={prompt.idle ? "plain" : "primary"}
          data-act="confirm"
          aria-disabled={!moves || working}
          onClick={() => play(moves)}
        >
          {prompt.confirm}
        </Button>
      )}
    </>
  );
  const control = (
    <>
      {space && <Explain title={name("space", space)} text={about(`space-${space}`)} />}
      <Button
        kind="quiet"
        glyph={folded ? "up" : "down"}
        label={t(folded ? "table-unfold" : "table-fold")}
        aria-expanded={!folded}
        data-act={folded ? "unfold" : "fold"}
        onClick={() => onFold(!folded)}
      />
    </>
  );
  return (
    <Frame
      state="asking"
      seats={[ask.seat]}
      lead={lead}
      title={prompt.title}
      control={control}
      actions={!folded && actions}
      dialog={prompt.tall}
      data={{ "data-question": kind, "data-decision": decision, "aria-busy": working }}
    >
      {!folded && (
        <>
          {prompt.hint && <p class="prompt-hint">{prompt.hint}</p>}
          {prompt.instead && (
            <div class="prompt-instead" data-area={kind === "buy" ? "artifacts" : undefined}>
              {prompt.instead}
            </div>
          )}
          {prompt.body}
          <ErrorNotice error={error ?? turn.error} />
        </>
      )}
    </Frame>
  );
}
