import { useRef, useState } from "preact/hooks";
import { api, persist, type Schemas } from "../../api";
import type { Table } from "../../session";
import { announce, t } from "../../shared";
import type { Asking } from "../ask/asking";
import { layOut } from "../ask/layOut";
import { answerInWords, reasonText } from "./Answer";

export type Hint = Schemas["SeatHint"];

/** With neither `hint` nor `error`, it is on its way. */
interface Asked {
  decision: string;
  hint?: Hint;
  error?: unknown;
  closed?: boolean;
}

export interface Hinting {
  shown: Asked | null;
  request(): void;
  close(): void;
}

/** The hint for the question that is on the screen. One that comes after its question has gone is not shown. */
export function useHint(table: Table, decision: string | null, ask: Asking | null): Hinting {
  const [asked, setAsked] = useState<Asked | null>(null);
  const current = ask && asked?.decision === decision ? asked : null;
  const now = useRef({ ask, decision, current });
  now.current = { ask, decision, current };

  function show(hint: Hint) {
    const { ask, decision, current } = now.current;
    if (!ask || decision !== hint.decision || current?.closed) return;
    layOut(ask, hint.draft);
    announce([`${t("hint-name")}: ${answerInWords(hint.draft)}.`, ...hint.reasons.map(reasonText)].join(" "));
  }

  async function request() {
    if (!decision) return;
    const { current } = now.current;
    const again = current && !current.error ? current : null;
    now.current.current = { decision, hint: again?.hint };
    setAsked(now.current.current);
    if (again) return again.hint && show(again.hint);
    const arrive = (news: Partial<Asked>) =>
      setAsked((held) => (held?.decision === decision ? { ...held, ...news } : held));
    try {
      const hint = await persist(() => api.post("/api/tables/{table_id}/hint", table.asSeat), {
        attempts: 3,
      });
      // Another device of this seat has moved on.
      if (hint.decision !== decision) return;
      arrive({ hint });
      show(hint);
    } catch (error) {
      arrive({ error });
    }
  }

  return {
    shown: current?.closed ? null : current,
    request,
    close: () => setAsked((held) => held && { ...held, closed: true }),
  };
}
