import { useState } from "preact/hooks";
import { about, figures } from "../../rules";
import { Artifact, Coin, Dialog, Glyph, name, PieceButton, t } from "../../shared";
import { ArtifactPoints } from "../Amounts";
import { Spot, useChoice } from "../Spot";
import type { View } from "../wire";

/** The whole card. `price` is this buyer's, where it differs from the printed one. */
export function ArtifactCard({ id, price }: { id: string; price?: number }) {
  return (
    <div class="text-card">
      <Artifact id={id} size={48} silent />
      <div>
        <p class="text-card-head">
          <strong>{name("artifact", id)}</strong>
          <Coin amount={price ?? figures().artifacts[id]?.cost} size={18} />
          <ArtifactPoints id={id} size={18} />
        </p>
        <p>{about(`artifact-${id}`)}</p>
      </div>
    </div>
  );
}

function OnSale({ id }: { id: string }) {
  const choice = useChoice(`artifact ${id}`);
  const price =
    choice && !choice.blocked ? Math.abs(choice.effect?.gold ?? 0) : figures().artifacts[id]?.cost;
  const text = (
    <>
      {about(`artifact-${id}`)} <ArtifactPoints id={id} />
    </>
  );
  return (
    <Spot piece={`artifact ${id}`} class="on-sale" title={name("artifact", id)} text={text}>
      <Artifact id={id} silent />
      <span class="on-sale-name">{name("artifact", id)}</span>
      <span class="on-sale-text">{about(`artifact-${id}`)}</span>
      <span class="on-sale-price">
        <Coin amount={price} />
      </span>
      <span class="on-sale-points">
        <ArtifactPoints id={id} />
      </span>
    </Spot>
  );
}

function Catalog({ view, onClose }: { view: View; onClose: () => void }) {
  const sales = Object.entries(figures().level_on_sale);
  return (
    <Dialog title={t("table-artifacts")} onClose={onClose}>
      {view.artifacts.map((ids, place) => {
        const [round] = sales.find(([, level]) => level === place + 1) ?? [];
        if (ids.length === 0) return null;
        return (
          <section key={place} class="stack">
            <h3>
              {place + 1 === view.level_on_sale ? t("table-on-sale") : t("table-on-sale-from", { round })}
            </h3>
            {ids.map((id) => (
              <ArtifactCard key={id} id={id} />
            ))}
          </section>
        );
      })}
    </Dialog>
  );
}

export function ArtifactRow({ view }: { view: View }) {
  const [open, setOpen] = useState(false);
  const now = view.artifacts[view.level_on_sale - 1] ?? [];
  const later = view.artifacts.slice(view.level_on_sale).flat();
  return (
    <div class="stall" data-area="artifacts">
      <div class="wares wares-shop">
        {now.map((id) => (
          <OnSale key={id} id={id} />
        ))}
        {now.length === 0 && <p class="stall-empty">{t("table-sold-out")}</p>}
        <PieceButton
          class="on-sale-later"
          aria-label={t("table-all-artifacts")}
          title={t("table-all-artifacts")}
          onClick={() => setOpen(true)}
        >
          {later.slice(0, 3).map((id) => (
            <Artifact key={id} id={id} silent />
          ))}
          <Glyph name="help" />
        </PieceButton>
      </div>
      {open && <Catalog view={view} onClose={() => setOpen(false)} />}
    </div>
  );
}
