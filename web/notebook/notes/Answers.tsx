import { Button, Glyph, GolemReaction, t } from "../../shared";
import { ANSWERS } from "./claims";

const GLYPHS = { solar: "sun", lunar: "moon", lives: "check", still: "close" } as const;

export function AnswerPicture({ answer, size = 24 }: { answer: string; size?: number }) {
  const glyph = GLYPHS[answer as keyof typeof GLYPHS];
  return glyph ? <Glyph name={glyph} size={size} /> : <GolemReaction answer={answer} size={size} />;
}

interface Props {
  kind: keyof typeof ANSWERS;
  /** Given, the buttons are toggles. */
  chosen?: readonly string[];
  onPick: (answer: string) => void;
}

/** What the card reader can answer to one of the expansion's questions. */
export function Answers({ kind, chosen, onPick }: Props) {
  return (
    <div class="nb-answers">
      {ANSWERS[kind].map((answer) => (
        <Button key={answer} aria-pressed={chosen?.includes(answer)} onClick={() => onPick(answer)}>
          <span class="nb-pieces">
            <AnswerPicture answer={answer} />
          </span>
          {t(`notebook-answer-${answer}`)}
        </Button>
      ))}
    </div>
  );
}
