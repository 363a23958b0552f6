import { type GrantTile, isWhole, myGrants } from "../session";
import {
  Button,
  Dialog,
  INGREDIENTS,
  Ingredient,
  PieceButton,
  Points,
  Segmented,
  t,
  useStore,
} from "../shared";
import { unsavedTiles } from "./form";

const POINTS = [1, 2];

export function GrantTiles({ tiles }: { tiles: readonly GrantTile[] }) {
  return (
    <ol class="bare-list row">
      {tiles.map((tile, place) => (
        <li key={place} class="friends-grant">
          {tile.ingredients.map((id) => (
            <Ingredient key={id} id={id} size={26} />
          ))}
          <Points amount={tile.points} size={20} />
        </li>
      ))}
    </ol>
  );
}

function TileEditor({
  number,
  tile,
  onChange,
}: {
  number: number;
  tile: GrantTile;
  onChange: (tile: GrantTile) => void;
}) {
  const has = (id: string) => tile.ingredients.some((each) => each === id);
  const toggle = (id: string) =>
    onChange({ ...tile, ingredients: INGREDIENTS.filter((each) => has(each) !== (each === id)) });
  return (
    <fieldset class="field">
      <legend class="field-label">{t("friends-grant-tile", { number })}</legend>
      <div class="friends-tile-editor">
        <div>
          {INGREDIENTS.map((id) => (
            <PieceButton key={id} selected={has(id)} onClick={() => toggle(id)}>
              <Ingredient id={id} />
            </PieceButton>
          ))}
        </div>
        <Segmented
          label={t("friends-grant-points")}
          hideLabel
          options={POINTS.map((value) => ({ value, label: <Points amount={value} /> }))}
          value={tile.points}
          onChange={(points) => onChange({ ...tile, points })}
        />
      </div>
      <p class="friends-fault" role="status">
        {!isWhole(tile) && t("friends-grant-size")}
      </p>
    </fieldset>
  );
}

export function GrantEditor({ standIns, onClose }: { standIns: readonly GrantTile[]; onClose: () => void }) {
  const tiles = useStore(unsavedTiles) ?? myGrants.read() ?? [...standIns];
  function keep(kept: GrantTile[] | null) {
    myGrants.write(kept);
    unsavedTiles.write(null);
    onClose();
  }
  const actions = (
    <>
      <Button onClick={() => keep(null)}>{t("friends-grants-reset")}</Button>
      <Button kind="primary" disabled={!tiles.every(isWhole)} onClick={() => keep(tiles)}>
        {t("friends-grants-save")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("friends-grants")} onClose={onClose} actions={actions} class="friends-grant-dialog">
      <p>{t("friends-grants-how")}</p>
      {tiles.map((tile, place) => (
        <TileEditor
          key={place}
          number={place + 1}
          tile={tile}
          onChange={(next) => unsavedTiles.write(tiles.with(place, next))}
        />
      ))}
    </Dialog>
  );
}
