import { useState } from "preact/hooks";
import { Button, CopyField, Dialog, t } from "../../shared";
import { useWhereabouts } from "../../site";
import { type DayResult, shareText } from "./sharing";

function Sharing({ result, onClose }: { result: DayResult; onClose: () => void }) {
  const text = shareText(result, useWhereabouts().value?.url);
  // A plain LAN address has no share sheet. Closing one counts as its failure.
  const send = "share" in navigator && (
    <Button kind="primary" onClick={() => navigator.share({ text }).catch(() => {})}>
      {t("daily-share.send")}
    </Button>
  );
  return (
    <Dialog title={t("daily-share")} onClose={onClose} actions={send} class="daily-sharing">
      <p>{t("daily-share.text")}</p>
      <CopyField label={t("daily-share.label")} text={text} rows={6} />
    </Dialog>
  );
}

export function ShareResult({ result }: { result: DayResult }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="primary" glyph="upload" data-share-result onClick={() => setOpen(true)}>
        {t("daily-share")}
      </Button>
      {open && <Sharing result={result} onClose={() => setOpen(false)} />}
    </>
  );
}
