import { hasMessage, STYLE_PICTURES, t } from "../shared";

/** A host's own bot has no entry in the catalog, and goes by its name. */
export function botName(bot: string): string {
  return hasMessage(`friends-bot-${bot}`) ? t(`friends-bot-${bot}`) : bot;
}

export function botHint(bot: string): string | undefined {
  return hasMessage(`friends-strength-${bot}`) ? t(`friends-strength-${bot}`) : undefined;
}

/** Whoever sits in a seat, as far as it is a bot. */
export interface SeatBot {
  bot?: string | null;
  style?: string | null;
}

export interface Character {
  picture: string;
  name: string;
  about: string;
}

/** A game file may name any style, and one that we do not know is left unsaid. */
export function characterOf(seat: SeatBot | undefined): Character | undefined {
  const style = seat?.style ?? "";
  const picture = STYLE_PICTURES.get(style);
  if (!picture) return undefined;
  return { picture, name: t(`friends-style-${style}`), about: t(`friends-style-${style}.about`) };
}

// `friends-default-name` in each language, as a table stores it for someone who gave no name.
const DEFAULT_NAMES = ["Alchemist", "Alchemik"];

const NICKNAMES = [0, 1, 2, 3];

/** What to call each seat. A bot takes a nickname that no person has, and people who share a name are numbered. */
export function seatNames(seats: readonly { name?: string | null; bot?: string | null }[]): string[] {
  const free = NICKNAMES.map((nth) => t(`friends-nickname-${nth}`)).filter((nickname) =>
    seats.every(({ name }) => name?.toLowerCase() !== nickname.toLowerCase()),
  );
  const names = seats.map(({ name, bot }) => {
    if (name) return DEFAULT_NAMES.includes(name) ? t("friends-default-name") : name;
    return bot ? (free.shift() ?? botName(bot)) : t("friends-open-seat");
  });
  return names.map((name, seat) => {
    const twins = names.flatMap((other, place) => (other === name ? [place] : []));
    return twins.length > 1 ? `${name} ${twins.indexOf(seat) + 1}` : name;
  });
}
