import { Button, flash, t } from "../../shared";
import type { Game } from "../game";
import { type Invitation, join } from "../joining";
import { replaceWith } from "../route";
import { Letters } from "./Code";
import { Name } from "./Phones";
import { Screen } from "./Screen";

/** Where another phone's QR code leads. */
export function Join({ link, running }: { link: Invitation; running?: Game }) {
  function submit(event: Event) {
    event.preventDefault();
    join(link);
    flash(t("reader-joined", { code: link.code }), { kind: "good" });
    replaceWith("");
  }
  return (
    <Screen title={t("reader-join-title")} first>
      <form class="stack" onSubmit={submit}>
        <Letters code={link.code} />
        <p>{t("reader-join-what")}</p>
        {running && running.code !== link.code && <p>{t("reader-join-kept", { code: running.code })}</p>}
        <Name />
        <Button type="submit" kind="primary" class="reader-main">
          {t("reader-join")}
        </Button>
        <Button kind="quiet" onClick={() => replaceWith("")}>
          {t("shell-cancel")}
        </Button>
      </form>
    </Screen>
  );
}
