import { api, useFetched } from "../api";
import { fragmentOf, tablePath } from "../session";
import { Button, CopyField, Dialog, ErrorNotice, Loading, Notice, QrCode, siteUrl, t } from "../shared";

const THIS_COMPUTER = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

/** Where other devices find this site. */
export function useWhereabouts() {
  const { value, error } = useFetched([], (signal) => api.get("/api/site", { signal }));
  // Behind a tunnel the server takes itself for a private one, but this page's address is known to work.
  if (value && value.reach !== "public" && location.protocol === "https:") {
    if (!THIS_COMPUTER.test(location.hostname)) return { value: { reach: "public", url: siteUrl() }, error };
  }
  return { value, error };
}

function Shareable({ label, link }: { label: string; link: string }) {
  return (
    <div class="friends-shareable">
      <QrCode text={link} size={184} />
      <CopyField label={label} text={link} />
    </div>
  );
}

export function ReachNotice({ reach }: { reach: string }) {
  if (reach === "public") return null;
  return (
    <Notice kind="warning">
      <p>{t(`friends-reach-${reach}`)}</p>
      {reach === "loopback" && <code class="friends-command">scripts/play --lan</code>}
      <a href={siteUrl("friends/internet/")}>{t("friends-internet-link")}</a>
    </Notice>
  );
}

/** The table's public link: an invitation while a seat is open, and a spectator's afterwards. */
export function Invitation({ id }: { id: string }) {
  const { value: site, error } = useWhereabouts();
  if (!site) return error ? <ErrorNotice error={error} /> : <Loading />;
  return (
    <>
      {site.url && <Shareable label={t("friends-table-link")} link={site.url + tablePath(id)} />}
      <ReachNotice reach={site.reach} />
    </>
  );
}

export function PrivateLinkDialog({
  id,
  token,
  onClose,
}: {
  id: string;
  token: string;
  onClose: () => void;
}) {
  const { value: site, error } = useWhereabouts();
  const path = tablePath(id) + fragmentOf({ host: null, tokens: { 0: token } });
  const label = t("friends-private-link");
  const done = (
    <Button kind="primary" onClick={onClose}>
      {t("friends-got-it")}
    </Button>
  );
  return (
    <Dialog title={t("friends-private-title")} onClose={onClose} actions={done}>
      <p>{t("friends-private-about")}</p>
      {site?.url && <Shareable label={label} link={site.url + path} />}
      {site && !site.url && <CopyField label={t("friends-private-link-here")} text={siteUrl(path)} />}
      <ErrorNotice error={error} />
      <Notice kind="warning">{t("friends-private-warning")}</Notice>
    </Dialog>
  );
}
