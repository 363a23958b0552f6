import { useId, useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../i18n";
import { announce } from "./announce";
import { Button } from "./Button";

export function QrCode({ text, size = 200 }: { text: string; size?: number }) {
  const { modules, path } = useMemo(() => {
    const code = encode(text, { ecc: "M", border: 4 });
    const squares = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { modules: code.size, path: squares.join("") };
  }, [text]);
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${modules} ${modules}`}
      // Whole pixels per module, or some come out fatter than others.
      width={modules * Math.max(3, Math.round(size / modules))}
      role="img"
      aria-label={t("shell-qr")}
    >
      <rect width={modules} height={modules} fill="#fff" />
      <path d={path} fill="#1d1220" shape-rendering="crispEdges" />
    </svg>
  );
}

async function copy(field: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A plain LAN address has no clipboard API, but the old command still works there.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/** A link or message with a button that copies it. */
export function CopyField({ label, text, rows = 1 }: { label: string; text: string; rows?: number }) {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean } | null>(null);
  const copied = attempt?.text === text ? attempt.copied : null;
  async function press() {
    const done = field.current !== null && (await copy(field.current));
    setAttempt({ text, copied: done });
    announce(t(done ? "shell-copied" : "shell-copy-by-hand"));
  }
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="copy-field">
        <textarea
          id={id}
          ref={field}
          rows={rows}
          readOnly
          value={text}
          onFocus={() => field.current?.select()}
        />
        <Button glyph={copied ? "check" : "copy"} aria-describedby={id} onClick={press}>
          {t(copied ? "shell-copied" : "shell-copy")}
        </Button>
      </div>
      {copied === false && <p class="hint">{t("shell-copy-by-hand")}</p>}
    </div>
  );
}
