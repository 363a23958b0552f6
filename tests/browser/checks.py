"""What every screen must pass, and screenshots."""

import os
from pathlib import Path

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
PHONE = (360, 740)
LAPTOP = (1366, 768)

_SETTLED = """async () => {
  await document.fonts.ready;
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
}"""

_MISFITS = """(exempt) => {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const scrollers = [document.documentElement, ...document.querySelectorAll(".dialog-body")];
  const found = scrollers
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `scrolls sideways: ${box.className || "the page"}, ${box.scrollWidth} px`);
  const controls = "a[href], button, input, select, textarea, summary, [role=button]";
  for (const control of (dialog ?? document).querySelectorAll(controls)) {
    const inSentence = control.matches("a") && getComputedStyle(control).display === "inline";
    if (inSentence || !control.checkVisibility() || (exempt && control.matches(exempt))) continue;
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.min(width, height) < 43.5) {
      found.push(`${Math.round(width)} x ${Math.round(height)} px: ${control.outerHTML.slice(0, 120)}`);
    }
  }
  return found;
}"""


def assert_accessible(page):
    """axe-core finds nothing serious or critical."""
    page.evaluate(_SETTLED)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")["violations"]
    serious = [
        f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n".join(serious)


def assert_fits(page, exempt=None):
    """No sideways scrolling, and every control is 44 px each way, but for those that match `exempt`."""
    page.evaluate(_SETTLED)
    misfits = page.evaluate(_MISFITS, exempt)
    assert not misfits, "\n".join(misfits)


def shot(page, name, full_page=False):
    """Saves NAME-LANGUAGE-WIDTH.png, but only if the SCREENSHOTS setting names a folder."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.evaluate(_SETTLED)
        language, dark = page.evaluate(
            "[document.documentElement.lang, matchMedia('(prefers-color-scheme: dark)').matches]"
        )
        file = f"{name}-{language}-{page.viewport_size['width']}{'-dark' if dark else ''}.png"
        page.screenshot(path=Path(folder) / file, full_page=full_page)


def check_screen(page, name, exempt=None):
    """All three of the above."""
    shot(page, name)
    assert_fits(page, exempt)
    assert_accessible(page)
