import { useId, useRef, useState } from "preact/hooks";
import {
  changeNotebook,
  createNotebook,
  deleteNotebook,
  LONGEST_NAME,
  type Notebook,
  openNotebook,
  readNote,
  shelf,
} from "../../notes";
import { Button, Confirm, Dialog, ErrorNotice, flash, language, t, useAction } from "../../shared";
import { Revealed } from "../notes/warnings";
import { type CleanNotes, exportNotebook, importFile } from "./files";
import { LeftOut, Titled } from "./Typing";

export function nameOf(notebook: Notebook): string {
  return notebook.name.trim() || t("notebook-title");
}

export function startNotebook(): string {
  const date = new Date().toLocaleDateString(language(), { day: "numeric", month: "short" });
  return createNotebook(t("notebook-default-name", { date }));
}

/** Renames, exports and deletes this notebook, and opens, starts or imports another. */
export function ShelfDialog({ notebook, onClose }: { notebook: Notebook; onClose: () => void }) {
  const [deleting, setDeleting] = useState<Notebook | null>(null);
  const [leftOut, setLeftOut] = useState<CleanNotes["left_out"]>([]);
  const [title, setTitle] = useState<CleanNotes["title"]>(null);
  const { run, error } = useAction();
  const [field, picker] = [useId(), useRef<HTMLInputElement>(null)];
  const others = shelf.read().notebooks.filter((each) => each.id !== notebook.id);
  const andClose = (act: () => unknown) => () => {
    act();
    onClose();
  };

  async function take(input: HTMLInputElement) {
    const file = input.files?.[0];
    // So that choosing the same file again, once mended, counts as a change.
    input.value = "";
    if (!file) return;
    setLeftOut([]);
    setTitle(null);
    const notes = await importFile(file);
    setLeftOut(notes.left_out);
    setTitle(notes.title);
    if (!notes.left_out.length && !notes.title) onClose();
  }

  return (
    <Dialog title={t("notebook-shelf")} onClose={onClose}>
      <div class="field">
        <label class="field-label" for={field}>
          {t("notebook-name")}
        </label>
        <input
          id={field}
          value={notebook.name}
          maxLength={LONGEST_NAME}
          onInput={({ currentTarget }) => changeNotebook(notebook.id, () => ({ name: currentTarget.value }))}
        />
      </div>
      <div class="nb-answers">
        <Button glyph="download" onClick={() => exportNotebook(notebook)}>
          {t("notebook-export")}
        </Button>
        <Button glyph="trash" onClick={() => setDeleting(notebook)}>
          {t("notebook-delete")}
        </Button>
      </div>
      <h3>{t("notebook-others")}</h3>
      <div class="nb-answers">
        <Button kind="primary" glyph="plus" onClick={andClose(startNotebook)}>
          {t("notebook-new")}
        </Button>
        <Button glyph="upload" onClick={() => picker.current?.click()}>
          {t("notebook-import")}
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => run(() => take(currentTarget))}
      />
      <Revealed of={[error, leftOut, title]}>
        <ErrorNotice error={error} />
        <LeftOut omissions={leftOut} />
        <Titled title={title} />
      </Revealed>
      {others.map((each) => (
        <Button key={each.id} class="nb-spine" onClick={andClose(() => openNotebook(each.id))}>
          <span>{nameOf(each)}</span>
          <span class="hint">{t("notebook-facts", { count: each.lines.filter(readNote).length })}</span>
        </Button>
      ))}
      <p class="hint">{t("notebook-kept-here")}</p>
      {deleting && (
        <Confirm
          title={t("notebook-delete-title")}
          confirm={t("notebook-delete")}
          danger
          onClose={() => setDeleting(null)}
          onConfirm={andClose(() =>
            flash(t("notebook-deleted", { name: nameOf(deleting) }), { undo: deleteNotebook(deleting.id) }),
          )}
        >
          <p>{t("notebook-delete-text", { name: nameOf(deleting) })}</p>
        </Confirm>
      )}
    </Dialog>
  );
}
