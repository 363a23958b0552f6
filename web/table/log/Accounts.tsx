// How a player's gold and reputation came about.
import { Coin, Reputation, signed, t } from "../../shared";
import { causeOf } from "../happenings";
import type { Player } from "../wire";
import { ACCOUNTS, statement, type Told } from "./history";
import "../styles/accounts.css";

const TOKENS = { gold: Coin, reputation: Reputation };

/** The account whose figure, marked by `data-account`, this tap has hit. */
export function tappedAccount({ target }: Event): string | undefined {
  return (target as Element).closest<HTMLElement>("[data-account]")?.dataset.account;
}

interface Props {
  steps: readonly Told[];
  /** As `openingRound` gives it. */
  opening: number;
  seat: number;
  player: Player;
  /** The account to start unfolded. */
  account?: string;
}

export function Accounts({ steps, opening, seat, player, account: unfolded }: Props) {
  return ACCOUNTS.map((account) => {
    const { start, rounds } = statement(steps, seat, account, player[account], opening);
    const Token = TOKENS[account];
    return (
      <details key={account} class="account" open={account === unfolded}>
        <summary>{t(`log-account-${account}`)}</summary>
        <table>
          <tbody>
            <tr>
              <th scope="row" colSpan={2}>
                {t("log-account-start")}
              </th>
              <td>
                <Token amount={start} size={18} />
              </td>
            </tr>
            {rounds.map(({ round, reasons, balance }) => (
              <tr key={round}>
                <th scope="row">{t("table-round-short", { round })}</th>
                <td>
                  {reasons.map((reason, nth) => (
                    <p key={nth}>
                      <b>{signed(reason.amount)}</b> {causeOf(reason)}
                    </p>
                  ))}
                </td>
                <td>
                  <Token amount={balance} size={18} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    );
  });
}
