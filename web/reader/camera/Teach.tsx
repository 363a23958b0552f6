import { useState } from "preact/hooks";
import { api } from "../../api";
import {
  Button,
  flash,
  Glyph,
  INGREDIENTS,
  Ingredient,
  IngredientCard,
  type IngredientId,
  isAway,
  PieceButton,
  Problem,
  t,
  useAction,
  useStore,
} from "../../shared";
import { dataUrl, useCamera } from "./camera";
import { Refusal } from "./Refusal";
import { discardPhotos, teachingPhotos } from "./teaching";
import { upload } from "./upload";
import { CameraIcon, PhotoButton, Viewfinder, WhyNotLive } from "./Viewfinder";

export function Teach(p: { onTaught(deck: string): void; onCancel(): void }) {
  const photos = useStore(teachingPhotos);
  const count = Object.keys(photos).length;
  const [last, setLast] = useState<{ ingredient: IngredientId; photo: Blob } | null>(null);
  const [chosen, choose] = useState<IngredientId | null>(null);
  const action = useAction();
  const wanted = chosen ?? INGREDIENTS.find((id) => !photos[id]);

  async function keep(ingredient: IngredientId, photo: Blob) {
    setLast({ ingredient, photo });
    const small = await dataUrl(
      await api.post("/api/decks/photo", { body: await upload(photo), parseAs: "blob" }),
    );
    setLast(null);
    teachingPhotos.update((taken) => ({ ...taken, [ingredient]: small }));
    choose(null);
  }

  async function learn() {
    const encoded = Object.fromEntries(
      Object.entries(photos).map(([id, url]) => [id, url.slice(url.indexOf(",") + 1)]),
    );
    try {
      p.onTaught((await api.post("/api/decks", { body: { photos: encoded } })).id);
      teachingPhotos.write({});
    } catch (error) {
      // Go straight to the photo that the server objects to; the other seven stay.
      if (error instanceof Problem) choose(INGREDIENTS.find((id) => id === error.params.ingredient) ?? null);
      throw error;
    }
  }

  function discard() {
    choose(null);
    flash(t("camera-discarded", { count }), { undo: discardPhotos() });
  }

  const cancel = (
    <>
      <Button kind="quiet" onClick={p.onCancel}>
        {t(count > 0 ? "camera-later" : "shell-cancel")}
      </Button>
      {count > 0 && (
        <Button kind="quiet" glyph="trash" disabled={action.busy} onClick={discard}>
          {t("camera-discard")}
        </Button>
      )}
    </>
  );

  if (!wanted) {
    return (
      <div class="camera stack">
        <h2 aria-live="polite">{t("camera-review")}</h2>
        <p class="hint">{t("camera-review-how")}</p>
        <div class="camera-album">
          {INGREDIENTS.map((id) => (
            <PieceButton
              key={id}
              aria-label={t("camera-retake", { ingredient: id })}
              disabled={action.busy}
              onClick={() => choose(id)}
            >
              <img src={photos[id]} alt="" />
              <Ingredient id={id} size={36} silent />
            </PieceButton>
          ))}
        </div>
        <Refusal error={action.error} />
        <div class="camera-actions">
          <Button kind="primary" glyph="check" disabled={action.busy} onClick={() => action.run(learn)}>
            {action.busy ? t("camera-learning") : t("camera-learn")}
          </Button>
          {cancel}
        </div>
      </div>
    );
  }

  return (
    <div class="camera stack">
      <h2 aria-live="polite">{t("camera-teach-card", { ingredient: wanted })}</h2>
      <Refusal error={action.error} />
      {last && isAway(action.error) && (
        <Button onClick={() => action.run(() => keep(last.ingredient, last.photo))}>
          {t("camera-send-again")}
        </Button>
      )}
      <Sitting
        wanted={wanted}
        busy={action.busy}
        onPhoto={(photo) => action.run(() => keep(wanted, photo))}
      />
      <div class="camera-progress">
        {INGREDIENTS.map((id) => (
          <PieceButton
            key={id}
            selected={id === wanted}
            aria-label={t(photos[id] ? "camera-retake" : "camera-teach-card", { ingredient: id })}
            disabled={action.busy}
            onClick={() => choose(id)}
          >
            <Ingredient id={id} size={40} silent />
            {photos[id] && <Glyph name="check" />}
          </PieceButton>
        ))}
      </div>
      <div class="camera-actions">
        {INGREDIENTS.every((id) => photos[id]) && (
          <Button onClick={() => choose(null)}>{t("camera-keep-photo")}</Button>
        )}
        {cancel}
      </div>
    </div>
  );
}

function Sitting(p: { wanted: IngredientId; busy: boolean; onPhoto(photo: Blob): void }) {
  const camera = useCamera();
  return (
    <>
      <Viewfinder camera={camera} busy={p.busy}>
        <div class="camera-outline">
          <IngredientCard id={p.wanted} size={96} />
        </div>
      </Viewfinder>
      <p class="hint">{t("camera-teach-how")}</p>
      <div class="camera-actions">
        {camera.state === "live" && (
          <Button kind="primary" disabled={p.busy} onClick={async () => p.onPhoto(await camera.frame())}>
            <CameraIcon />
            {t("camera-take-photo")}
          </Button>
        )}
        <PhotoButton camera={camera} busy={p.busy} onPhoto={p.onPhoto} />
      </div>
      <WhyNotLive camera={camera} />
    </>
  );
}
