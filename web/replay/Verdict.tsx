// What the review says of one decision.
import { useRef, useState } from "preact/hooks";
import { Button, Glyph, language, name, t } from "../shared";
import { Answer, Glimpse, occasionOf, Reasons } from "../table";
import type { Decision, Judged } from "./judged";
import { PlayOn } from "./PlayOn";

export function points(cost: number): string {
  return cost.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function titleOf({ round, view }: Decision): string {
  return t("review-occasion", { round, occasion: occasionOf(view) });
}

export function Grade({ grade, cost, hinted }: Pick<Decision, "grade" | "cost"> & { hinted?: boolean }) {
  return (
    <span class="review-badges">
      {hinted && (
        <span class="badge" data-hinted>
          <Glyph name="bulb" size={15} />
          {t("review-hinted")}
        </span>
      )}
      <span class="badge" data-grade={grade}>
        {name("severity", grade)} {cost > 0 && `−${points(cost)}`}
      </span>
    </span>
  );
}

function Choices({ decision, seat }: { decision: Decision; seat: number }) {
  const { played, best, equal, cost, concealed, reasons } = decision;
  const other = concealed ? null : cost > 0 ? best : equal;
  return (
    <dl class="answers" aria-live="polite">
      <dt>{t("review-played")}</dt>
      <dd data-choice-made="played">
        <Answer moves={played} seat={seat} />
      </dd>
      {other && (
        <>
          <dt>{t(cost > 0 ? "review-better" : "review-equal")}</dt>
          <dd data-choice-made="other">
            <Answer moves={other} seat={seat} />
          </dd>
        </>
      )}
      {other && cost > 0 && (
        <>
          <dt>{t("review-why", { cost: points(cost) })}</dt>
          <dd>
            <Reasons reasons={reasons} />
          </dd>
        </>
      )}
    </dl>
  );
}

interface Props {
  judged: Judged;
  decision: Decision;
  /** Opens the position on the table. Without it, that is where one is. */
  onStudy?: (decision: Decision) => void;
}

export function Verdict({ judged, decision, onStudy }: Props) {
  const [playingOn, playOn] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const { concealed, view } = decision;
  const bots = judged.replay.players;
  function reveal() {
    judged.reveal(decision);
    // Its button is about to go.
    box.current?.focus({ preventScroll: true });
  }
  return (
    <div ref={box} class="review-verdict" tabIndex={-1}>
      <Grade {...decision} />
      {onStudy && (
        // biome-ignore lint/a11y: the button below does the same
        <div class="review-glimpse" onClick={() => onStudy(decision)}>
          <Glimpse {...{ view, bots }} names={judged.names} />
        </div>
      )}
      <Choices decision={decision} seat={judged.seat} />
      {decision.forced && <p class="hint">{t("reason-only_move")}</p>}
      <div class="review-buttons">
        {onStudy && (
          <Button kind={concealed ? "primary" : "plain"} data-act="study" onClick={() => onStudy(decision)}>
            {t(concealed ? "review-find" : "review-see")}
          </Button>
        )}
        {concealed && (
          <Button data-act="reveal" onClick={reveal}>
            {t("review-reveal")}
          </Button>
        )}
        <Button data-act="play-on" onClick={() => playOn(true)}>
          {t("review-play-on")}
        </Button>
      </div>
      {playingOn && <PlayOn {...{ judged, decision }} onClose={() => playOn(false)} />}
    </div>
  );
}
