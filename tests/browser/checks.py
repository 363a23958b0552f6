"""What every screen must pass, and its screenshots."""

import os
from pathlib import Path

from tests.browser.pictures import SHOWN

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
PHONE = (360, 740)
LAPTOP = (1366, 768)
# Language, size, color scheme and eyesight.
LOOKS = {
    "laptop-en": ("en", LAPTOP, "light", "none"),
    "laptop-pl": ("pl", LAPTOP, "light", "none"),
    "laptop-dark": ("en", LAPTOP, "dark", "none"),
    "tablet": ("pl", (768, 1024), "light", "none"),
    "phone-en": ("en", PHONE, "light", "none"),
    "phone-pl": ("pl", PHONE, "light", "none"),
    "phone-dark": ("pl", PHONE, "dark", "none"),
    "phone-red-green": ("en", PHONE, "light", "deuteranopia"),
    "phone-gray": ("en", PHONE, "light", "achromatopsia"),
}
_WITH_AXE = ("phone-pl", "laptop-dark")

_SETTLED = """async () => {
  await document.fonts.ready;
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
}"""

# Only the rules whose violations count, and only their part of the long report.
_VIOLATIONS = """async () => {
  const minor = axe._audit.rules.filter(({ impact }) => impact === "minor" || impact === "moderate");
  const rules = Object.fromEntries(minor.map(({ id }) => [id, { enabled: false }]));
  return (await axe.run({ rules, resultTypes: ["violations"], preload: false })).violations;
}"""

_TURN_TO = """async (language) => {
  if (document.documentElement.lang !== language) document.querySelector(".language-switch").click();
  const frame = () => new Promise(requestAnimationFrame);
  while (document.documentElement.lang !== language) await frame();
  for (let more = 0; more < 3; more++) await frame();
}"""

_MISFITS = """() => {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const scrollers = [document.documentElement, ...document.querySelectorAll(".dialog-body")];
  const found = scrollers
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `scrolls sideways: ${box.className || "the page"}, ${box.scrollWidth} px`);
  const controls = "a[href], button, input, select, textarea, summary, [role=button]";
  for (const control of (dialog ?? document).querySelectorAll(controls)) {
    const inSentence = control.matches("a") && getComputedStyle(control).display === "inline";
    if (inSentence || control.closest("[inert]") || !control.checkVisibility()) continue;
    // With a mouse, the whole sheet in sight beside the table is worth more than large cells.
    if (innerWidth >= 1200 && control.matches(".game-notebook *")) continue;
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    // The whole board is in sight at once: small pieces need 24 px to be chosen, 14 to be explained.
    const small = control.matches(":is(.town, .academy) :not(dialog *, .space-head[data-choice])");
    const least = !small ? 44 : control.matches("[data-choice=open]") ? 24 : 14;
    if (Math.min(width, height) < least - 0.5) {
      found.push(`${Math.round(width)} x ${Math.round(height)} px: ${control.outerHTML.slice(0, 120)}`);
    }
  }
  return found;
}"""


def inaccessible(page):
    """What axe-core finds serious or critical."""
    page.evaluate(_SETTLED)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate(_VIOLATIONS)
    return [
        f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def misfits(page):
    """Sideways scrolling, and controls too small to tap."""
    page.evaluate(_SETTLED)
    return page.evaluate(_MISFITS)


def check_screen(page, name, *, axe=True, full_page=False):
    """Checks the screen as it is. Under scripts/screenshots, it checks and saves it in every look."""
    if folder := os.environ.get("SCREENSHOTS"):
        _photograph(page, Path(folder, name), full_page)
    else:
        faults = misfits(page) + (inaccessible(page) if axe else [])
        assert not faults, "\n".join(faults)


def _looks_of(screen):
    if not os.environ.get("SCREENSHOTS_README"):
        return LOOKS
    shown = {picture for pictures in SHOWN.values() for picture in pictures}
    return {look: settings for look, settings in LOOKS.items() if f"{screen}/{look}" in shown}


def _photograph(page, folder, full_page):
    if not (looks := _looks_of(folder.name)):
        return
    try:
        folder.mkdir()
    except FileExistsError:
        return
    # Or whatever lies under the mouse would explain itself.
    page.mouse.move(0, 0)
    eyes = page.context.new_cdp_session(page)

    def turn_to(language, size, scheme, eyesight):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(color_scheme=scheme)
        eyes.send("Emulation.setEmulatedVisionDeficiency", {"type": eyesight})
        page.evaluate(_TURN_TO, language)

    language, dark = page.evaluate(
        "[document.documentElement.lang, matchMedia('(prefers-color-scheme: dark)').matches]"
    )
    before = language, tuple(page.viewport_size.values()), "dark" if dark else "light", "none"
    faults = []
    for look, settings in looks.items():
        turn_to(*settings)
        found = misfits(page) + (inaccessible(page) if look in _WITH_AXE else [])
        faults += [f"{folder.name}/{look}: {fault}\n" for fault in found]
        page.screenshot(path=folder / f"{look}.png", full_page=full_page)
    turn_to(*before)
    # Written down rather than raised, so that one run shows every screen.
    if faults:
        (folder / "faults.txt").write_text("".join(faults), encoding="utf-8")
