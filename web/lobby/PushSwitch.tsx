import { useState } from "preact/hooks";
import {
  Button,
  ErrorNotice,
  installer,
  LinkButton,
  offline,
  Switch,
  siteUrl,
  t,
  useAction,
  useStore,
} from "../shared";
import { pushHindrance, pushing, sendTest, switchOff, switchOn } from "./push";

function reason(missing: NonNullable<ReturnType<typeof pushHindrance>>): string {
  if (missing === "address") return t("friends-notify-missing-address");
  return missing === "worker" ? t("error-worker_refused") : t(`alerts-missing-${missing}`);
}

/** Switches this device's turn alerts, or says why it can have none. `onFailure` is for offering something less. */
export function PushSwitch({ onFailure }: { onFailure?: () => void }) {
  const [{ on }, install] = [useStore(pushing), useStore(installer)];
  useStore(offline);
  const { run, busy, error } = useAction();
  const [last, setLast] = useState<"test" | "off" | null>(null);
  const missing = pushHindrance();
  const act = (what: typeof last, work: () => Promise<void>) =>
    run(() => {
      setLast(what);
      return work().catch((failure) => {
        onFailure?.();
        throw failure;
      });
    });
  const checked = !missing && (busy ? last === "test" : on);
  let status = t("alerts-about");
  if (checked && last === "test" && !error) status = t(busy ? "alerts-sending" : "alerts-sent");
  return (
    <div class="friends-push">
      <Switch
        label={t("alerts-switch")}
        checked={checked}
        disabled={missing !== null}
        onChange={(wanted) => (wanted ? act("test", switchOn) : act("off", switchOff))}
      />
      <p class="hint" aria-live="polite">
        {missing ? reason(missing) : status}
      </p>
      <ErrorNotice error={!missing && error} />
      {missing === "install" && (
        <LinkButton glyph="download" href={siteUrl("things/")}>
          {t("things-title")}
        </LinkButton>
      )}
      {on && !missing && (
        <div class="row">
          <Button onClick={() => act("test", sendTest)}>{t("alerts-test")}</Button>
          {install && (
            <Button glyph="download" onClick={install}>
              {t("reader-install")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
