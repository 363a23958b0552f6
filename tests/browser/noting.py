"""What one does on the notebook's page."""

import json

KEY = "alchemists.notebooks"


def lines(page):
    shelf = json.loads(page.evaluate(f"localStorage['{KEY}']"))["data"]
    return next(each["lines"] for each in shelf["notebooks"] if each["id"] == shelf["current"])


def cell(page, name):
    return page.locator(f'[data-cell="{name}"]')


def pick(page, *ids):
    for each in ids:
        page.locator(f'[data-pick="{each}"]').click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def tab(page, name):
    page.locator(f'[data-tab="{name}"]').click()


def mix(page, pair, potion):
    page.locator(f'[data-pair="{pair}"]').click()
    pick(page, potion)


def set_level(page, level):
    page.get_by_role("button", name="Help").click()
    page.get_by_role("dialog").get_by_role("button", name=level).first.click()


def type_notes(page, text):
    page.get_by_label("Type or paste").fill(text)
    press(page, "Add these lines")
