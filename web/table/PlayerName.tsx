import "./styles/players.css";

const ALIKE = 4;

/** A name in two parts: what it shares with another at the table, and what tells it apart. */
export function splitName(names: readonly string[], seat: number): [string, string] {
  const lettersOf = (name = ""): string[] => name.match(/\P{M}\p{M}*/gu) ?? [];
  const letters = lettersOf(names[seat]);
  const shared = names.map((name, other) => {
    const theirs = lettersOf(name);
    return other === seat ? 0 : letters.findIndex((letter, place) => letter !== theirs[place]);
  });
  const longest = Math.max(...shared);
  const cut = longest < ALIKE ? 0 : longest;
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}

/** On one line. Where room is short, it gives up the shared part first. */
export function PlayerName({ names, seat }: { names: readonly string[]; seat: number }) {
  const [shared, own] = splitName(names, seat);
  return (
    <bdi class="player-name" title={names[seat]}>
      {shared && <span class="player-name-shared">{shared}</span>}
      <span>{own}</span>
    </bdi>
  );
}
