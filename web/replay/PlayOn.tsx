import { useState } from "preact/hooks";
import { api, persist } from "../api";
import { BotField, useOptions } from "../lobby";
import { keysOf, myName, openNewTable } from "../session";
import { Button, Dialog, ErrorNotice, t, useAction } from "../shared";
import { getPosition } from "./analysis";
import type { Decision, Judged } from "./judged";

const FOR_A_PERSON = "adept";

interface Props {
  judged: Judged;
  decision: Decision;
  onClose: () => void;
}

/** Opens a new table at this decision. Each bot keeps its character, and its strength unless the player chooses. */
export function PlayOn({ judged: { source, seat, replay }, decision, onClose }: Props) {
  const options = useOptions().value;
  const offered = options?.bots;
  const [chosen, choose] = useState<string | null>(null);
  const { run, busy, error } = useAction();
  const bots = replay.players.map(
    ({ bot }) => chosen ?? (bot && (offered?.includes(bot) ?? true) ? bot : FOR_A_PERSON),
  );
  const rivals = new Set(bots.toSpliced(seat, 1));
  const isOwn = typeof source === "string" && seat in keysOf(source).tokens;
  const name = (isOwn && replay.players[seat]?.name) || myName();

  function rival(bot: string, seat: number) {
    const style = replay.players[seat]?.style;
    const fits = style && options?.styles.includes(style) && options.styled_bots.includes(bot);
    return { bot, style: fits ? style : null };
  }

  async function begin() {
    const asking = () => getPosition(source, seat, decision.position);
    const { position, marks, help } = await persist(asking, { attempts: 3 });
    const body = {
      position,
      marks,
      seats: bots.map((bot, each) => (each === seat ? { name, help } : rival(bot, each))),
    };
    await openNewTable((header) => api.post("/api/positions/retry", { body, header }));
  }

  const actions = (
    <>
      <Button onClick={onClose}>{t("shell-cancel")}</Button>
      <Button kind="primary" data-act="begin" aria-disabled={busy} onClick={() => run(begin)}>
        {t(busy ? "review-dealing" : "review-begin")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("review-play-on")} {...{ actions, onClose }}>
      <p>{t("review-play-on-about", { round: decision.round })}</p>
      <BotField
        bots={offered ?? [...rivals]}
        value={rivals.size === 1 ? [...rivals].join() : ""}
        onChange={choose}
      />
      <ErrorNotice error={error} />
    </Dialog>
  );
}
