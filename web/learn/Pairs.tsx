import { ALCHEMICALS, Alchemical, t } from "../shared";

/** The eight alchemicals, each beside the one that neutralizes it. */
export function Pairs() {
  return (
    <ul class="bare-list learn-pairs" aria-label={t("lesson-pairs")}>
      {[0, 2, 4, 6].map((place) => (
        <li key={place}>
          {ALCHEMICALS.slice(place, place + 2).map((id) => (
            <Alchemical key={id} id={id} size={52} />
          ))}
        </li>
      ))}
    </ul>
  );
}
