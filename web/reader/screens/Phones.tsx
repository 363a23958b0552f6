import { useEffect, useId, useState } from "preact/hooks";
import type { Schemas } from "../../api";
import {
  Button,
  CopyField,
  describe,
  ErrorNotice,
  hasServer,
  isAway,
  isWholeSite,
  Loading,
  Notice,
  QrCode,
  randomId,
  t,
  useAction,
  useStore,
} from "../../shared";
import { AllowPhones, switched, whereabouts } from "../../site";
import { changeGame, type Game, memory, remember } from "../game";
import { joiningLink } from "../joining";
import { company } from "../names";
import { sharingTrouble } from "../sharing";
import { Screen } from "./Screen";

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
  const [reach, setReach] = useState<Schemas["Whereabouts"] | null>(null);
  const { run, error } = useAction();
  const look = () =>
    run(async () => {
      const found = await whereabouts();
      if (hasServer && found.url) changeGame(game.id, ({ key }) => ({ key: key ?? randomId() }));
      setReach(found);
    });
  useEffect(() => void look(), [useStore(switched)]);
  const link = reach?.url && joiningLink(reach.url + (isWholeSite ? "reader/" : ""), game);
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
          {reach.reach === "lan" && <p class="hint">{t("reader-phones-nearby")}</p>}
          <CopyField label={t("reader-phones-link")} text={link} />
        </section>
      )}
      {reach && !link && (
        <section class="panel stack">
          <p>{t(hasServer ? "reader-phones-loopback" : "reader-phones-loopback-static")}</p>
        </section>
      )}
      {reach && hasServer && <AllowPhones site={reach} />}
    </Screen>
  );
}
