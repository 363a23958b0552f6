import { useEffect } from "preact/hooks";
import { Button, Dialog, ErrorNotice, Loading, Notice, name, Space, t, useAction } from "../../shared";
import { type Action, adding, type Change, isBid, isSettled, keyOf, removing, type Slot } from "./entries";
import type { Plan } from "./usePlan";
import { WayFace } from "./WayFace";
import "./plan.css";

interface Props {
  plan: Plan;
  /** The action that was worked on last, which should be in sight. */
  latest?: Slot;
  onPick(slot: Slot): void;
  onClose(): void;
}

function titleOf(action: Action, all: Action[]): string {
  if (isBid(action)) return t("plan-bid");
  const alike = all.filter((each) => each.space === action.space && !isBid(each));
  return alike.length > 1
    ? t("plan-nth", { space: action.space, nth: action.nth })
    : name("space", action.space);
}

interface RowProps {
  action: Action;
  title: string;
  onPick(): void;
  onChange(change: Change): void;
}

function ActionRow({ action, title, onPick, onChange }: RowProps) {
  const { ways, doubt, space, nth } = action;
  const id = `plan-${space}-${nth}`;
  const pick = (text: string) => (
    <Button glyph="plus" data-act="plan-pick" aria-describedby={id} onClick={onPick}>
      {text}
    </Button>
  );
  return (
    <li class="plan-action" data-action={keyOf(action)}>
      <div class="plan-head">
        <Space id={space} size={30} silent />
        <h3 id={id}>{title}</h3>
        {ways.length === 0 && pick(t("plan-choose"))}
      </div>
      {ways.length > 0 && (
        <ol class="bare-list plan-ways">
          {ways.map((way, place) => (
            <li key={way.map(({ move }) => move).join()}>
              {place > 0 && <span class="plan-else">{t("plan-else")}</span>}
              <WayFace way={way} id={`${id}-${place}`} />
              <Button
                kind="quiet"
                glyph="trash"
                label={t("plan-remove")}
                aria-describedby={`${id}-${place}`}
                onClick={() => onChange(removing(way))}
              />
            </li>
          ))}
        </ol>
      )}
      {doubt && <Notice kind="warning">{t(`plan-doubt-${doubt}`)}</Notice>}
      {ways.length > 0 && !isSettled(action) && (
        <div class="plan-more">
          {pick(t("plan-fallback"))}
          {space === "forage" ? (
            <Button onClick={() => onChange(adding([{ move: "draw" }]))}>{t("plan-else-draw")}</Button>
          ) : (
            <Button onClick={() => onChange(adding([{ move: "decline" }]))}>{t("plan-else-decline")}</Button>
          )}
        </div>
      )}
    </li>
  );
}

/** The coming actions, each with its ways in order of preference. Every change is saved at once. */
export function PlanDialog({ plan, latest, onPick, onClose }: Props) {
  const { run, error } = useAction();
  const { actions } = plan;
  useEffect(() => {
    const row = latest && document.querySelector(`[data-action="${keyOf(latest)}"]`);
    row?.scrollIntoView({ block: "center" });
  }, []);
  const done = (
    <Button kind="primary" data-act="plan-done" onClick={onClose}>
      {t("plan-done")}
    </Button>
  );
  return (
    <Dialog title={t("plan-title")} class="plan" onClose={onClose} actions={done}>
      <p class="hint">{t(actions?.length === 0 ? "plan-nothing" : "plan-about")}</p>
      <ErrorNotice error={error ?? plan.error} />
      {!actions && !plan.error && <Loading />}
      <ul class="bare-list plan-actions">
        {actions?.map((action) => (
          <ActionRow
            key={keyOf(action)}
            action={action}
            title={titleOf(action, actions)}
            onPick={() => onPick(action)}
            onChange={(change) => run(() => plan.change(action, change))}
          />
        ))}
      </ul>
    </Dialog>
  );
}
