import { useState } from "preact/hooks";
import { PushSwitch, pushing } from "../lobby";
import { Button, CopyField, installer, offline, QrCode, t, useStore } from "../shared";
import { AllowPhones, useWhereabouts } from "../site";
import type { Listed } from "./useSummaries";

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

/** Offered to whoever has a game going with someone on another device. Once on, it is left to the tables' menus. */
export function TurnAlerts({ summaries }: { summaries: Listed[] }) {
  const [wasOn] = useState(pushing.read().on);
  const waitsForOthers = ({ table, seats }: Listed) =>
    table?.status !== "over" && table?.seats.some(({ bot }, seat) => !bot && !seats?.includes(seat));
  // At a Wi-Fi address there is nothing that the player could do about it.
  if (wasOn || !isSecureContext || !summaries.some((each) => each.seats?.length && waitsForOthers(each)))
    return null;
  return (
    <section class="panel">
      <PushSwitch />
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
