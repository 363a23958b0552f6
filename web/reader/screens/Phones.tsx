import { useEffect, useId, useState } from "preact/hooks";
import { api } from "../../api";
import {
  Button,
  CopyField,
  describe,
  ErrorNotice,
  isAway,
  Loading,
  Notice,
  QrCode,
  randomId,
  t,
  useAction,
  useStore,
} from "../../shared";
import { changeGame, type Game, memory, remember } from "../game";
import { hasServer, joiningLink } from "../joining";
import { company } from "../names";
import { sharingTrouble } from "../sharing";
import { Screen } from "./Screen";

const THIS_DEVICE = /^(127\.|0\.0\.0\.0$|\[::1?\]$)|(^|\.)localhost\.?$/;

interface Reach {
  /** The reader's address as other phones can open it, if they can. */
  page: string | null;
  onlyNearby: boolean;
}

async function findReach(): Promise<Reach> {
  if (!hasServer) {
    const page = THIS_DEVICE.test(location.hostname) ? null : location.origin + location.pathname;
    return { page, onlyNearby: false };
  }
  const site = await api.get("/api/site");
  return { page: site.url && `${site.url}reader/`, onlyNearby: site.reach === "lan" };
}

export function SharingTrouble() {
  const trouble = useStore(sharingTrouble);
  return (
    trouble && <Notice kind="warning">{isAway(trouble) ? t("reader-server-away") : describe(trouble)}</Notice>
  );
}

export function Name() {
  const id = useId();
  return (
    <div class="panel stack reader-name">
      <label class="field-label" for={id}>
        {t("reader-who")}
      </label>
      <input
        id={id}
        maxLength={40}
        value={useStore(memory).who}
        // Cutting at the limit can leave half an emoji, which is no text.
        onInput={({ currentTarget }) => remember({ who: currentTarget.value.replace(/\p{Surrogate}/gu, "") })}
      />
      <p class="hint">{t("reader-who-hint")}</p>
    </div>
  );
}

export function Phones({ game }: { game: Game }) {
  const [reach, setReach] = useState<Reach | null>(null);
  const { run, error } = useAction();
  const look = () =>
    run(async () => {
      const found = await findReach();
      if (hasServer && found.page) changeGame(game.id, ({ key }) => ({ key: key ?? randomId() }));
      setReach(found);
    });
  useEffect(() => void look(), []);
  const link = reach?.page && joiningLink(reach.page, game);
  return (
    <Screen title={t("reader-phones-title")}>
      {error ? <ErrorNotice error={error} /> : <SharingTrouble />}
      {error ? <Button onClick={look}>{t("reader-try-again")}</Button> : !reach && <Loading />}
      {company(game) && <Notice kind="good">{t("reader-joined-with", { names: company(game) })}</Notice>}
      {link && game.key && <Name />}
      {link && (
        <section class="panel stack reader-centered">
          <QrCode text={link} size={230} />
          <p>{t(hasServer ? "reader-phones-scan" : "reader-phones-scan-static")}</p>
          {reach.onlyNearby && <p class="hint">{t("reader-phones-nearby")}</p>}
          <CopyField label={t("reader-phones-link")} text={link} />
        </section>
      )}
      {reach && !link && (
        <section class="panel stack">
          <p>{t(hasServer ? "reader-phones-loopback" : "reader-phones-loopback-static")}</p>
          {hasServer && (
            <>
              <code class="reader-command">scripts/play --lan</code>
              <p>{t("reader-phones-loopback-installed")}</p>
              <code class="reader-command">alchemists serve --lan</code>
              <p>{t("reader-phones-loopback-then")}</p>
            </>
          )}
        </section>
      )}
    </Screen>
  );
}
