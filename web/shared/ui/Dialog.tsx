import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { catchBack } from "../address";
import { classes } from "../browser";
import { t } from "../i18n";
import { LiveRegion } from "./announce";
import { Button } from "./Button";
import { Flashes } from "./Notice";

interface Props {
  title: string;
  /** Without it, the dialog cannot be dismissed. */
  onClose?: () => void;
  /** Buttons that stay in sight while the body scrolls. */
  actions?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children?: ComponentChildren;
}

let open = 0;

function countOpen(more: number): void {
  open += more;
  document.body.toggleAttribute("data-modal", open > 0);
}

/** A modal dialog, open for as long as it is rendered; a sheet on phones. Back closes it. */
export function Dialog({ title, onClose, actions, wide, class: extra, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => catchBack(() => close.current?.()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    countOpen(1);
    return () => {
      element?.close();
      countOpen(-1);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={classes("dialog", wide && "dialog-wide", extra)}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A dismissed file picker sends a cancel event too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose?.();
      }}
      // Browsers close on a second Escape whatever the page says.
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
      onMouseDown={(event) => event.target === event.currentTarget && onClose?.()}
    >
      <div class="dialog-head">
        <h2 id={titleId} tabIndex={-1} autofocus>
          {title}
        </h2>
        {onClose && <Button kind="quiet" glyph="close" label={t("shell-close")} onClick={onClose} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      <Flashes />
      {actions && <div class="dialog-actions">{actions}</div>}
      <LiveRegion />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  confirm: string;
  danger?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children?: ComponentChildren;
}

export function Confirm({ confirm, danger, onConfirm, ...dialog }: ConfirmProps) {
  const actions = (
    <>
      <Button onClick={dialog.onClose}>{t("shell-cancel")}</Button>
      <Button kind={danger ? "danger" : "primary"} onClick={onConfirm}>
        {confirm}
      </Button>
    </>
  );
  return <Dialog {...dialog} actions={actions} />;
}
