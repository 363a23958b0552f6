import { type ComponentChildren, type ComponentType, render } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { classes } from "../browser";
import { guardGestures } from "../gestures";
import { LANGUAGES, language, loadLanguage, setLanguage, shownLanguage, t } from "../i18n";
import { keepWork } from "../keeping";
import { setting } from "../merge";
import { prepareOffline, takeNewerRelease } from "../offline";
import { Potion } from "../pieces/Potion";
import { siteUrl } from "../site";
import { defineStore, storageTrouble, useStore } from "../storage";
import { stayCurrentWhenTranslated } from "../translated";
import { useAction } from "../useAction";
import { Arrival } from "./Arrival";
import { LiveRegion } from "./announce";
import { Button } from "./Button";
import { Segmented } from "./choices";
import { Dialog } from "./Dialog";
import { KeepingNotice } from "./KeepingNotice";
import { ErrorNotice, Flashes, Notice } from "./Notice";

const SECTIONS = ["learn", "friends", "reader", "notebook"] as const;
const MENU = [...SECTIONS, "record", "things"] as const;
type Section = (typeof MENU)[number];
const THEMES = ["auto", "light", "dark"];
const theme = defineStore({ key: "theme", version: 1, initial: "auto", merge: setting });

/** Starts a page. It is drawn again, with its state kept, whenever the language changes. */
export async function mount(Page: ComponentType): Promise<void> {
  if (document.documentElement.hasAttribute("data-unsupported")) return;
  const applyTheme = () => document.documentElement.setAttribute("data-theme", theme.read());
  applyTheme();
  theme.subscribe(applyTheme);
  const root = document.body.appendChild(document.createElement("div"));
  guardGestures();
  stayCurrentWhenTranslated(root);
  shownLanguage.subscribe(() => render(<Page />, root));
  keepWork();
  await takeNewerRelease().catch(() => {});
  await loadLanguage();
  prepareOffline();
}

interface Props {
  /** For the tab. The page writes its own h1. */
  title?: string;
  section?: Section;
  /** `narrow` suits reading and phones; `full` has no margins and no footer, for the game screen. */
  width?: "narrow" | "wide" | "full";
  /** Takes the place of the links in the header, which are in the menu too. */
  header?: ComponentChildren;
  /** The page's own entries, at the top of the menu. */
  menu?: ComponentChildren;
  /** No links to other pages, as in the exported reader. */
  standalone?: boolean;
  children?: ComponentChildren;
}

function Links({
  pages,
  section,
  class: look,
}: {
  pages: readonly Section[];
  section?: string;
  class: string;
}) {
  return (
    <nav class={look} aria-label={t("shell-pages")}>
      <a href={siteUrl()}>{t("shell-page-home")}</a>
      {pages.map((page) => (
        <a key={page} href={siteUrl(`${page}/`)} aria-current={page === section ? "page" : undefined}>
          {t(`shell-page-${page}`)}
        </a>
      ))}
    </nav>
  );
}

function Credits() {
  return (
    <div class="credits">
      <p>{t("shell-unofficial")}</p>
      <p>{t("shell-credits")}</p>
    </div>
  );
}

function Settings() {
  const { run, error } = useAction();
  return (
    <>
      <Segmented
        label={t("shell-language")}
        options={LANGUAGES.map((value) => ({
          value,
          label: <span lang={value}>{t(`shell-language-${value}`)}</span>,
        }))}
        value={language()}
        onChange={(next) => run(() => setLanguage(next))}
      />
      <ErrorNotice error={error} />
      <Segmented
        label={t("shell-theme")}
        options={THEMES.map((value) => ({ value, label: t(`shell-theme-${value}`) }))}
        value={useStore(theme)}
        onChange={theme.write}
      />
    </>
  );
}

export function Shell({ title, section, width = "wide", header, menu, standalone, children }: Props) {
  const [menuOpen, setMenuOpen] = useState(false);
  const trouble = useStore(storageTrouble);
  const tabTitle = title ? `${title} · ${t("shell-name")}` : t("shell-name");
  useEffect(() => {
    document.title = tabTitle;
  }, [tabTitle]);
  useLayoutEffect(() => document.documentElement.setAttribute("data-width", width), [width]);
  const other = LANGUAGES.find((code) => code !== language()) ?? "en";
  return (
    <div class={`shell shell-${width}`}>
      <header class={classes("masthead", header && "masthead-busy")}>
        <Button class="skip-link" onClick={() => document.getElementById("main")?.focus()}>
          {t("shell-skip")}
        </Button>
        <a class="brand" href={standalone ? "./" : siteUrl()} aria-label={t("shell-name")}>
          <Potion id="blue+" size={32} silent />
          <span>{t("shell-name")}</span>
        </a>
        <div class="masthead-middle">
          {header ?? (!standalone && <Links class="masthead-links" pages={SECTIONS} section={section} />)}
        </div>
        <Button
          kind="quiet"
          class="language-switch"
          lang={other}
          label={t("shell-switch-language")}
          onClick={() => setLanguage(other).catch(() => setMenuOpen(true))}
        >
          {other.toUpperCase()}
        </Button>
        <Button kind="quiet" glyph="menu" label={t("shell-menu")} onClick={() => setMenuOpen(true)} />
      </header>
      <main id="main" tabIndex={-1}>
        <Arrival />
        {trouble && <Notice kind="warning">{t(`shell-storage-${trouble}`)}</Notice>}
        {!standalone && width !== "full" && section !== "things" && <KeepingNotice />}
        {children}
      </main>
      <Flashes />
      {width !== "full" && (
        <footer>
          <Credits />
        </footer>
      )}
      <LiveRegion />
      {menuOpen && (
        <Dialog title={t("shell-menu")} onClose={() => setMenuOpen(false)}>
          {menu}
          {!standalone && <Links class="menu-links" pages={MENU} section={section} />}
          <Settings />
          <Credits />
        </Dialog>
      )}
    </div>
  );
}
