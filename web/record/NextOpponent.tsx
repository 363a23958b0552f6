import { botName } from "../session";
import { Button, t, type useAction } from "../shared";
import type { Suggestion } from "./career";
import { startAlone } from "./solo";

interface Props {
  suggestion: Suggestion;
  starting: ReturnType<typeof useAction>;
  primary?: boolean;
}

export function NextOpponent({ suggestion: { bot, players }, starting, primary }: Props) {
  const rivals = players - 1;
  return (
    <Button
      kind={primary ? "primary" : "plain"}
      glyph="play"
      data-start="suggested"
      aria-disabled={starting.busy}
      onClick={() => starting.run(() => startAlone({ bot, rivals }))}
    >
      {t("record-play", { rivals, bot: botName(bot) })}
    </Button>
  );
}
