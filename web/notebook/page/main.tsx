import { useEffect, useState } from "preact/hooks";
import { keepPythonInReserve } from "../../api";
import { changeNotebook, LEVELS, type Notebook, openedNotebook, openNotebook, shelf } from "../../notes";
import { feedNotebook, hasReaderGame, ReaderNews } from "../../reader";
import {
  Button,
  Dialog,
  Glyph,
  LinkButton,
  mount,
  replaceAddress,
  Shell,
  siteUrl,
  t,
  useStore,
} from "../../shared";
import { Desk, isRoomy } from "./Desk";
import { histories, historyOf, travel } from "./history";
import { nameOf, ShelfDialog, startNotebook } from "./ShelfDialog";
import "./page.css";

function LevelDialog({ notebook, onClose }: { notebook: Notebook; onClose: () => void }) {
  return (
    <Dialog title={t("notebook-level")} onClose={onClose}>
      {LEVELS.map((level) => (
        <Button
          key={level}
          class="nb-level"
          aria-pressed={level === notebook.level}
          onClick={() => {
            changeNotebook(notebook.id, () => ({ level }));
            onClose();
          }}
        >
          <span>
            {t(`notebook-level-${level}`)} {level === notebook.level && <Glyph name="check" />}
          </span>
          <span class="hint">{t(`notebook-level-${level}.about`)}</span>
        </Button>
      ))}
      <p class="hint">{t("notebook-level-agreement")}</p>
    </Dialog>
  );
}

function useUndoKeys(id: string) {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const typing = event.target instanceof Element && event.target.closest("textarea, dialog");
      if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      travel(id, event.shiftKey ? "redo" : "undo");
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [id]);
}

function Page() {
  useStore(shelf);
  useStore(histories);
  const roomy = useStore(isRoomy);
  const [dialog, setDialog] = useState<"shelf" | "level" | null>(null);
  const notebook = openedNotebook();
  useEffect(() => {
    if (notebook) openNotebook(notebook.id);
    else if (!openedNotebook()) startNotebook();
  }, [notebook?.id]);
  useUndoKeys(notebook?.id ?? "");
  if (!notebook) return null;
  const history = historyOf(notebook.id);
  // With more room, the header has all the links.
  const toReader = !roomy && hasReaderGame() && (
    <LinkButton kind="quiet" glyph="left" href={siteUrl("reader/")}>
      {t("shell-page-reader")}
    </LinkButton>
  );
  return (
    <Shell title={t("notebook-title")} section="notebook" header={toReader || undefined}>
      <ReaderNews />
      <div class="nb-bar">
        <h1>
          <button
            type="button"
            title={t("notebook-shelf")}
            aria-haspopup="dialog"
            onClick={() => setDialog("shelf")}
          >
            <span>{nameOf(notebook)}</span>
            <Glyph name="down" />
          </button>
        </h1>
        <Button class="nb-level-button" aria-haspopup="dialog" onClick={() => setDialog("level")}>
          <span class="hint">{t("notebook-level")}</span> {t(`notebook-level-${notebook.level}`)}
        </Button>
        {(["undo", "redo"] as const).map((way) => (
          <Button
            key={way}
            kind="quiet"
            glyph={way}
            label={t(`notebook-history-${way}`)}
            data-repeatable
            aria-disabled={history[way].length === 0}
            onClick={() => travel(notebook.id, way)}
          />
        ))}
      </div>
      <Desk key={notebook.id} notebook={notebook} />
      {dialog === "shelf" && <ShelfDialog notebook={notebook} onClose={() => setDialog(null)} />}
      {dialog === "level" && <LevelDialog notebook={notebook} onClose={() => setDialog(null)} />}
    </Shell>
  );
}

// A link from the card reader names its notebook once; after that the shelf remembers.
if (location.hash) {
  openNotebook(location.hash.slice(1));
  replaceAddress(location.pathname);
}
feedNotebook();
keepPythonInReserve();
mount(Page);
