import type { Schemas } from "../api";
import { type Connection, fragmentOf, keysOf, tablePath } from "../session";
import { Button, CopyField, Dialog, ErrorNotice, Loading, Notice, QrCode, siteUrl, t } from "../shared";
import { AllowPhones, useWhereabouts } from "../site";

interface Following {
  connection?: Connection;
}

function Shareable({ label, link }: { label: string; link: string }) {
  return (
    <div class="friends-shareable">
      <QrCode text={link} size={184} />
      <CopyField label={label} text={link} />
    </div>
  );
}

export function ReachNotice({ site }: { site: Schemas["Whereabouts"] }) {
  if (site.reach === "public") return null;
  return (
    <Notice kind="warning">
      <p>{t(`friends-reach-${site.reach}`)}</p>
      <AllowPhones site={site} />
      <a href={siteUrl("friends/internet/")}>{t("friends-internet-link")}</a>
    </Notice>
  );
}

interface Inviting extends Following {
  id: string;
  personal?: { label: string; fragment: string };
}

/** The table's public link: an invitation while a seat is open, and a spectator's afterwards. */
export function Invitation({ id, connection, personal }: Inviting) {
  const { label, fragment } = personal ?? { label: t("friends-table-link"), fragment: "" };
  const { value: site, error } = useWhereabouts(connection);
  if (!site) return error ? <ErrorNotice error={error} /> : <Loading />;
  return (
    <>
      {site.url && <Shareable label={label} link={site.url + tablePath(id) + fragment} />}
      <ReachNotice site={site} />
    </>
  );
}

interface Private {
  id: string;
  /** The seat that it is for. Null is all that this device holds. */
  token: string | null;
}

/** Without `scannable` it has no QR code, which beside the invitation a friend might scan by mistake. */
export function PrivateLink({
  id,
  token,
  scannable,
  connection,
}: Private & Following & { scannable?: boolean }) {
  const { value: site, error } = useWhereabouts(connection);
  const held = keysOf(id);
  const keys = token && Object.keys(held.tokens).length > 1 ? { host: null, tokens: { 0: token } } : held;
  const seats = Object.keys(keys.tokens).length;
  const link = (site?.url ?? siteUrl()) + tablePath(id) + fragmentOf(keys);
  const label = t(site?.url ? "friends-private-link" : "friends-private-link-here");
  return (
    <>
      <p>{keys.host ? t("friends-private-about-creator", { seats }) : t("friends-private-about")}</p>
      {site &&
        (site.url && scannable ? (
          <Shareable {...{ label, link }} />
        ) : (
          <CopyField label={label} text={link} />
        ))}
      <ErrorNotice error={error} />
      <Notice kind="warning">
        {t(seats > 0 ? "friends-private-warning" : "friends-private-warning-creator")}
      </Notice>
    </>
  );
}

export function PrivateLinkDialog({ onClose, ...whose }: Private & { onClose: () => void }) {
  const done = (
    <Button kind="primary" onClick={onClose}>
      {t("friends-got-it")}
    </Button>
  );
  return (
    <Dialog
      title={t(whose.token ? "friends-private-title" : "friends-private-title-creator")}
      onClose={onClose}
      actions={done}
    >
      <PrivateLink {...whose} scannable />
    </Dialog>
  );
}
