import { useState } from "preact/hooks";
import { t } from "../i18n";
import { asksAloud, askToKeep, forgetsInAWeek, holdsWork, isKept } from "../keeping";
import { siteUrl } from "../site";
import { defineStore, useStore } from "../storage";
import { Button } from "./Button";
import { Notice } from "./Notice";

const told = defineStore({ key: "keeping", version: 1, initial: false, merge: "stays" });

/** Says once that the browser may delete a person's things, where they can do something about it. */
export function KeepingNotice() {
  // Settled as the page opens, so that nothing moves under a finger.
  const [worthKeeping] = useState(holdsWork);
  const mayAsk = useStore(isKept) === false && asksAloud();
  if (useStore(told) || !worthKeeping || !(mayAsk || forgetsInAWeek())) return null;
  function ask() {
    told.write(true);
    askToKeep();
  }
  function explain() {
    told.write(true);
    location.assign(siteUrl("things/#keeping"));
  }
  return (
    <Notice kind="warning">
      <div class="stack" data-keeping>
        <p>{t(mayAsk ? "things-keeping.unsure" : "things-week")}</p>
        <div class="row">
          {mayAsk ? (
            <Button onClick={ask}>{t("things-keeping.ask")}</Button>
          ) : (
            <Button onClick={explain}>{t("things-week.how")}</Button>
          )}
          <Button kind="quiet" onClick={() => told.write(true)}>
            {t("shell-close")}
          </Button>
        </div>
      </div>
    </Notice>
  );
}
