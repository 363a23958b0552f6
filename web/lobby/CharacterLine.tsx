import { characterOf, type SeatBot } from "../session";
import { Icon } from "../shared";

/** A bot's character in one line, if it has one. */
export function CharacterLine({ seat }: { seat: SeatBot | undefined }) {
  const character = characterOf(seat);
  if (!character) return null;
  return (
    <p class="friends-character">
      <Icon path={character.picture} size={18} /> <b>{character.name}.</b> {character.about}
    </p>
  );
}
