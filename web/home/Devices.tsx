import { Button, CopyField, installer, offline, QrCode, t, useStore } from "../shared";
import { AllowPhones, useWhereabouts } from "../site";

/** In the pocket edition: whether it is ready for airplane mode, and how to keep it. */
export function OnThisDevice() {
  const [state, install] = [useStore(offline), useStore(installer)];
  const installed = matchMedia("(display-mode: standalone)").matches;
  if (state === "preparing" || (state === "ready" && installed)) return null;
  return (
    <section class="panel stack" data-offline={state}>
      <p>{t(`pocket-offline-${state}`)}</p>
      {install && (
        <Button glyph="download" onClick={install}>
          {t("reader-install")}
        </Button>
      )}
      {state === "ready" && !install && <p class="hint">{t("reader-install-by-menu")}</p>}
    </section>
  );
}

/** At the computer that runs the site. */
export function Phones() {
  const site = useWhereabouts().value;
  if (!site?.switchable) return null;
  return (
    <section class="panel stack">
      <h2>{t("phones-title")}</h2>
      {site.url && (
        <div class="friends-shareable">
          <QrCode text={site.url} size={184} />
          <CopyField label={t("phones-address")} text={site.url} />
        </div>
      )}
      <AllowPhones site={site} />
    </section>
  );
}
