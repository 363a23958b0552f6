import { useFetched } from "../api";
import { fragmentOf, type Keys, tablePath } from "../session";
import { Button, ErrorNotice, flash, LinkButton, t, useStore } from "../shared";
import { carried, claimSeats, dropCarried, elsewhere } from "./seats";

function drop(site: string, id: string, keys: Keys) {
  dropCarried(site, id);
  const undo = () => carried.update((sites) => ({ ...sites, [site]: { ...sites[site], [id]: keys } }));
  flash(t("home-forgot"), { undo });
}

/** The seats whose tables this site does not have, each with a way to where it is. */
export function Elsewhere() {
  const waiting = useStore(carried);
  const { error, setback } = useFetched([waiting], claimSeats);
  const sites = elsewhere(waiting);
  if (sites.length === 0) return null;
  return (
    <section class="panel stack things-elsewhere">
      <h2>{t("things-elsewhere")}</h2>
      <p>{t("things-elsewhere.text")}</p>
      <ErrorNotice error={error ?? setback} />
      {sites.map(([site, tables]) => (
        <div key={site} class="stack">
          <h3>{site}</h3>
          {Object.entries(tables).map(([id, keys], place) => (
            <div key={id} class="row">
              <LinkButton glyph="link" href={site + tablePath(id) + fragmentOf(keys)}>
                {t("things-elsewhere.open", { number: place + 1 })}
              </LinkButton>
              <Button
                kind="quiet"
                glyph="trash"
                label={t("home-forget")}
                onClick={() => drop(site, id, keys)}
              />
            </div>
          ))}
        </div>
      ))}
    </section>
  );
}
