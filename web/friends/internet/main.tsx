import { CopyField, mount, Notice, Shell, t } from "../../shared";
import "../friends.css";

function InternetPage() {
  const port = location.port || "8000";
  const steps = [
    ["install", null],
    ["tunnel", `cloudflared tunnel --url http://localhost:${port}`],
    ["restart", `scripts/play --port ${port} --public-url https://NAME.trycloudflare.com`],
    ["invite", null],
  ] as const;
  return (
    <Shell title={t("friends-internet-title")} section="friends" width="narrow">
      <header class="page-heading">
        <h1>{t("friends-internet-title")}</h1>
        <p>{t("friends-internet-about")}</p>
      </header>
      <section class="panel stack">
        <h2>{t("friends-internet-evening")}</h2>
        <ol class="friends-steps">
          {steps.map(([step, command]) => (
            <li key={step}>
              <p>{t(`friends-step-${step}`)}</p>
              {command && <CopyField label={t("friends-command")} text={command} rows={3} />}
            </li>
          ))}
        </ol>
        <Notice kind="warning">{t("friends-internet-caveat")}</Notice>
      </section>
      <section class="panel stack">
        <h2>{t("friends-internet-days")}</h2>
        <p>{t("friends-internet-days-how")}</p>
      </section>
      <section class="panel stack">
        <h2>{t("friends-internet-wifi")}</h2>
        <p>{t("friends-internet-wifi-how")}</p>
      </section>
    </Shell>
  );
}

mount(InternetPage);
