import { useState } from "preact/hooks";
import { Alchemical, Cauldron, COLORED_POTIONS, IngredientCard, PieceButton, Potion, t } from "../shared";

/** The desk. The cauldron brews something whenever it is tapped. */
export function Scene() {
  const [brews, setBrews] = useState(0);
  return (
    <div class="home-scene">
      <Alchemical id="+-+" class="home-wisp" silent />
      <Alchemical id="--+" class="home-wisp home-wisp-right" silent />
      <div class="home-cards">
        {["mushroom", "toad"].map((id) => (
          <IngredientCard key={id} id={id} size={64} silent />
        ))}
      </div>
      <PieceButton class="home-cauldron" aria-label={t("home-stir")} onClick={() => setBrews(brews + 1)}>
        <Cauldron key={brews} potion={COLORED_POTIONS[(brews * 5) % COLORED_POTIONS.length]} silent />
      </PieceButton>
      <div class="home-flasks">
        <Potion id="green-" silent />
        <Potion id="blue+" silent />
      </div>
    </div>
  );
}
