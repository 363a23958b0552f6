import { useState } from "preact/hooks";
import {
  Aspect,
  Button,
  COLORED_POTIONS,
  COLORS,
  capital,
  Glyph,
  hasServer,
  INGREDIENTS,
  IngredientCard,
  type IngredientId,
  Notice,
  name,
  PieceButton,
  POTIONS,
  Potion,
  t,
  useStore,
} from "../../shared";
import { Scan } from "../camera/Scan";
import { CameraIcon } from "../camera/Viewfinder";
import { ask, deckOf, type Game, memory, remember } from "../game";
import { useSecret } from "../locking";
import { QUESTIONS, type QuestionKind } from "../questions";
import { go, replaceWith } from "../route";
import { justAsked } from "./Result";
import { Screen } from "./Screen";
import { NotingSwitch } from "./ThisPhone";

/** What a question names beside its cards. */
const SUBJECTS: Partial<Record<QuestionKind, readonly string[]>> = {
  sell: COLORED_POTIONS,
  confirm: POTIONS,
  aspect: COLORS,
};

interface SubjectProps {
  kind: QuestionKind;
  chosen: string | null;
  onChoose: (about: string) => void;
}

function Subject({ kind, chosen, onChoose }: SubjectProps) {
  return (
    <fieldset class="field">
      <legend class="field-label">{t(`reader-about-${kind}`)}</legend>
      <div class={`reader-subjects reader-subjects-${kind}`}>
        {SUBJECTS[kind]?.map((id) => (
          <PieceButton key={id} selected={id === chosen} onClick={() => onChoose(id)}>
            {kind === "aspect" ? <Aspect id={id} size={40} silent /> : <Potion id={id} size={44} />}
            {kind === "aspect" && capital(name("color", id))}
          </PieceButton>
        ))}
      </div>
    </fieldset>
  );
}

interface CardsProps {
  kind: QuestionKind;
  chosen: IngredientId[];
  onChoose: (cards: IngredientId[]) => void;
}

function Cards({ kind, chosen, onChoose }: CardsProps) {
  const { cards: count, aloud } = QUESTIONS[kind];
  function tap(card: IngredientId) {
    onChoose(
      chosen.includes(card) ? chosen.filter((other) => other !== card) : [...chosen, card].slice(-count),
    );
  }
  return (
    <fieldset class="field">
      <legend class="field-label reader-line">
        <Glyph name={aloud ? "eye" : "lock"} />
        {t(aloud ? "reader-pick-aloud" : "reader-pick-secret", { count })}
      </legend>
      <div class="reader-cards">
        {INGREDIENTS.map((card) => (
          <PieceButton key={card} selected={chosen.includes(card)} onClick={() => tap(card)}>
            <IngredientCard id={card} />
            {chosen.includes(card) && <Glyph name="check" size={26} />}
          </PieceButton>
        ))}
      </div>
    </fieldset>
  );
}

export function Ask({ game, kind }: { game: Game; kind: QuestionKind }) {
  const { cards: count, aloud } = QUESTIONS[kind];
  const { byCamera } = useStore(memory);
  const [cards, setCards] = useSecret<IngredientId[]>([]);
  const [about, setAbout] = useState<string | null>(null);
  const [lostDeck, setLostDeck] = useState<string | null>(null);
  const canNote = !aloud && kind !== "golem" && kind !== "animate";
  const named = about !== null || !SUBJECTS[kind];
  const canScan = hasServer && count === 2 && !aloud;
  const deck = deckOf(game);
  const knowsDeck = deck !== null && deck !== lostDeck;

  function submit(chosen: IngredientId[]) {
    const inOrder = INGREDIENTS.filter((card) => chosen.includes(card));
    justAsked.write(ask(game, { kind, cards: inOrder, about }).id);
    replaceWith("result");
  }

  const subject = SUBJECTS[kind] && <Subject kind={kind} chosen={about} onChoose={setAbout} />;
  return (
    <Screen title={t(`reader-kind-${kind}`)}>
      {canNote && <NotingSwitch game={game} />}
      {!aloud && subject}
      {canScan && knowsDeck && byCamera ? (
        named && (
          <Scan
            deck={deck}
            onCards={submit}
            onByHand={() => remember({ byCamera: false })}
            onDeckLost={() => setLostDeck(deck)}
          />
        )
      ) : (
        <>
          {lostDeck && !knowsDeck && <Notice kind="warning">{t("error-no_such_deck")}</Notice>}
          <Cards kind={kind} chosen={cards} onChoose={setCards} />
          {aloud && subject}
          <Button
            kind="primary"
            class="reader-main"
            disabled={cards.length < count || !named}
            onClick={() => submit(cards)}
          >
            {t(aloud || count === 1 ? "reader-ask" : "reader-mix")}
          </Button>
          {canScan && (
            <Button kind="quiet" onClick={() => (knowsDeck ? remember({ byCamera: true }) : go("teach"))}>
              <CameraIcon />
              {t(knowsDeck ? "reader-scan" : "reader-teach")}
            </Button>
          )}
        </>
      )}
    </Screen>
  );
}
