import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api";
import { Button, describe, IngredientCard, type IngredientId, Problem, t, useAction } from "../../shared";
import { useOnLock, useSecret } from "../locking";
import { useCamera } from "./camera";
import { Refusal } from "./Refusal";
import { upload } from "./upload";
import { CameraIcon, PhotoButton, Viewfinder, WhyNotLive } from "./Viewfinder";

type Cards = [IngredientId, IngredientId];

// A phone left lying on the table stops asking after this many frames.
const MOST_FRAMES = 40;
const PAUSE_MS = 400;

interface Props {
  deck: string;
  /** Called only once the player has confirmed them. */
  onCards(cards: Cards): void;
  onByHand(): void;
  onDeckLost(): void;
}

export function Scan(p: Props) {
  const [cards, setCards] = useSecret<Cards | null>(null);
  if (!cards) return <Search {...p} onCards={setCards} />;
  return (
    <Confirmation
      cards={cards}
      onYes={() => p.onCards(cards)}
      onNo={() => setCards(null)}
      onByHand={p.onByHand}
    />
  );
}

function Search(p: Props) {
  const camera = useCamera();
  const action = useAction();
  const [watching, setWatching] = useState(!document.hidden);
  const [doubt, setDoubt] = useState<unknown>(null);
  const reading = useRef<AbortController | null>(null);
  useEffect(() => () => reading.current?.abort(), []);
  // The phone's own camera app hides the page too, so the input that waits for its photo must stay.
  useOnLock(() => {
    reading.current?.abort();
    setWatching(false);
  });

  async function read(photo: Blob, signal: AbortSignal) {
    try {
      const answer = await api.post("/api/decks/{deck}/scan", {
        path: { deck: p.deck },
        body: await upload(photo),
        signal,
      });
      p.onCards(answer.ingredients);
    } catch (error) {
      if (!(error instanceof Problem && error.code === "no_such_deck")) throw error;
      p.onDeckLost();
    }
  }

  async function watch(signal: AbortSignal) {
    for (let frames = 0; frames < MOST_FRAMES; frames++) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (signal.aborted) return;
      try {
        return await read(await camera.frame(), signal);
      } catch (error) {
        if (signal.aborted) return;
        setDoubt(error);
      }
    }
    setWatching(false);
  }

  const looking = camera.state === "live" && watching;
  useEffect(() => {
    const stop = new AbortController();
    if (looking) watch(stop.signal);
    return () => stop.abort();
  }, [looking]);

  function readPhoto(photo: Blob) {
    setWatching(false);
    setDoubt(null);
    action.run(async () => {
      reading.current = new AbortController();
      const { signal } = reading.current;
      await read(photo, signal).catch((error) => {
        if (!signal.aborted) throw error;
      });
    });
  }

  return (
    <div class="camera stack">
      <Viewfinder camera={camera} busy={looking || action.busy}>
        <div class="camera-outline">
          <IngredientCard size={72} />
        </div>
        <div class="camera-outline">
          <IngredientCard size={72} />
        </div>
      </Viewfinder>
      {action.error && !looking ? (
        <Refusal error={action.error} />
      ) : (
        <p class="camera-status" role="status">
          {action.busy ? t("camera-reading") : doubt ? describe(doubt) : t("camera-scan-how")}
        </p>
      )}
      <div class="camera-actions">
        {camera.state === "live" && !watching && (
          <Button kind="primary" disabled={action.busy} onClick={() => setWatching(true)}>
            <CameraIcon />
            {t("camera-keep-looking")}
          </Button>
        )}
        <PhotoButton camera={camera} busy={action.busy} onPhoto={readPhoto} />
        <Button onClick={p.onByHand}>{t("camera-by-hand")}</Button>
      </div>
      <WhyNotLive camera={camera} />
    </div>
  );
}

function Confirmation(p: { cards: Cards; onYes(): void; onNo(): void; onByHand(): void }) {
  const question = useRef<HTMLHeadingElement>(null);
  useEffect(() => question.current?.focus(), []);
  return (
    <div class="camera stack">
      <h2 ref={question} tabIndex={-1}>
        {t("camera-these-two")}
      </h2>
      <div class="camera-found">
        {p.cards.map((id) => (
          <IngredientCard key={id} id={id} size={132} />
        ))}
      </div>
      <div class="camera-actions">
        <Button kind="primary" glyph="check" onClick={p.onYes}>
          {t("camera-yes")}
        </Button>
        <Button onClick={p.onNo}>{t("camera-scan-again")}</Button>
        <Button kind="quiet" onClick={p.onByHand}>
          {t("camera-by-hand")}
        </Button>
      </div>
    </div>
  );
}
