import { t } from "../i18n";
import { arrival, pythonTrouble } from "../offline";
import { useStore } from "../storage";
import { ErrorNotice } from "./Notice";

const megabytes = (bytes: number) => Math.round(bytes / 100_000) / 10;

/** The pocket edition's download, or why its Python does not run. */
export function Arrival() {
  const [now, trouble] = [useStore(arrival), useStore(pythonTrouble)];
  if (!now) return <ErrorNotice error={trouble} />;
  const sizes = { loaded: megabytes(now.loaded), total: megabytes(now.total) };
  return (
    <label class="arrival">
      {now.stopped ? t("pocket-stopped") : t("pocket-arriving", sizes)}
      <progress value={now.loaded} max={now.total} />
    </label>
  );
}
