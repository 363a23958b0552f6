from pathlib import Path

import pytest
from playwright.sync_api import expect

from alchemists.deduction import Notebook
from tests.browser.checks import LAPTOP, PHONE, check_screen
from tests.browser.noting import KEY, cell, lines, mix, pick, press, set_level, tab, type_notes

pytestmark = pytest.mark.unpainted

FIXTURES = Path(__file__).parents[1] / "deduction" / "fixtures"
STORED = (FIXTURES / "notebooks-1.json").read_text(encoding="utf-8")


def with_stored(site):
    return {
        "cookies": [],
        "origins": [{"origin": site.url, "localStorage": [{"name": KEY, "value": STORED}]}],
    }


def undo_removal(page, said):
    notice = page.locator(".flash", has_text=said)
    expect(notice).to_be_in_viewport(ratio=1)
    notice.get_by_role("button", name="Undo").click()


def test_a_result_takes_three_taps_and_explains_itself(open_page, site, double):
    double("finger")
    page = open_page(f"{site.plain_url}/notebook/", size=PHONE)
    page.locator(".nb-sheet").wait_for()
    check_screen(page, "notebook-empty", axe=False)
    page.locator('[data-ingredient="toad"]').click()
    page.locator('[data-ingredient="mushroom"]').click()
    check_screen(page, "notebook-result")
    pick(page, "red+")
    expect(page.locator('[data-deduced="out"]')).to_have_count(8)

    page.locator('[data-pair="fern toad"]').click()
    page.get_by_label("Sale").check()
    pick(page, "red-")
    check_screen(page, "notebook-sale", axe=False)
    press(page, "Right sign")
    page.locator('[data-pair="fern flower"]').click()
    page.get_by_label("Debunk").check()
    pick(page, "neutral")
    press(page, "No")
    assert lines(page) == [
        "mushroom + toad = red+",
        "fern + toad = green- or blue-",
        "fern + flower != neutral",
    ]

    press(page, "Undo")
    assert len(lines(page)) == 2
    press(page, "Redo")
    page.reload()
    expect(page.locator(".nb-hole-filled")).to_have_count(3)
    expect(cell(page, "toad ---")).to_have_attribute("data-deduced", "out")
    cell(page, "toad ---").click()
    expect(page.get_by_role("dialog")).to_contain_text("so both have a red plus")


def test_each_level_helps_as_much_as_it_says(open_page):
    page = open_page("/notebook/")
    set_level(page, "Pencil")
    mix(page, "mushroom toad", "red+")
    cell(page, "toad ---").click()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator('[data-mark="out"]')).to_have_count(2)
    expect(page.locator("[data-deduced], .nb-cell-slip")).to_have_count(0)

    set_level(page, "Check")
    expect(page.locator(".nb-cell-slip")).to_have_attribute("data-cell", "toad +++")
    expect(page.locator("[data-deduced]")).to_have_count(0)
    set_level(page, "Auto")
    expect(page.locator("[data-deduced]")).to_have_count(8)
    expect(page.locator('.nb-chance, [data-tab="advice"]')).to_have_count(0)
    set_level(page, "Advisor")
    expect(cell(page, "toad +-+")).to_have_text("25%")

    tab(page, "board")
    pick(page, "fern", "toad")
    page.locator('[data-theory="toad"]').click()
    pick(page, "-++")
    tab(page, "advice")
    expect(page.locator(".nb-tip")).to_have_count(1)
    page.get_by_label("Debunk").check()
    expect(page.locator(".nb-tip")).to_contain_text("Ask whether mushroom and toad make healing")


def test_typed_notes_clash_and_are_mended(open_page, double):
    double("finger")
    page = open_page("/notebook/", allow="status of 422")
    type_notes(page, "Claw + Toad = healing\nfren is solar")
    expect(page.get_by_role("alert")).to_contain_text(
        "Line 2: “fren” is not a known word. Did you mean “fern”?"
    )
    type_notes(
        page, "Claw + Toad = healing # <b>x</b>\nfern is solar\nropucha ma czerwony-\nsuppose toad is ---"
    )
    trouble = page.locator(".nb-trouble")
    expect(trouble.get_by_role("listitem")).to_have_count(2)
    expect(trouble).to_contain_text("<b>x</b>")
    check_screen(page, "notebook-clash")
    trouble.get_by_label("Count this: Toad has a red minus").click()
    expect(trouble).to_contain_text("The facts disprove this assumption")
    trouble.get_by_role("button", name="Change").click()
    expect(page.locator('[data-pick][aria-pressed="true"]')).to_have_count(2)
    pick(page, "+++")
    check_screen(page, "notebook-change")
    press(page, "Close")
    press(page.get_by_role("dialog", name="Save your change?"), "Save")
    expect(cell(page, "toad +++")).to_have_accessible_name(
        "Toad: big red plus, big green plus, big blue plus. Certain under an assumption"
    )
    press(page, "Remove: Fern is solar")

    press(page, "Add a note")
    page.get_by_label("Kind of note").select_option("periscope")
    pick(page, "flower")
    page.get_by_label("Sale").check()
    pick(page, "red+")
    press(page, "Wrong sign")
    rival = '{"ingredient":1,"alchemical":0,"odds":[1,1,1,1,1,1,1,0]}'
    link = f"?expansion=0&fact0={rival}&type0=RivalPublicationFact&type1=LibraryFact&fact1="
    type_notes(page, link + "%7B%22ingredient%22%3A6%2C%22isSolar%22%3Atrue%7D")
    expect(page.get_by_text("Fact 1 of the link has odds of 0")).to_be_visible()
    expect(page.locator('[data-tab="golem"]')).to_be_visible()
    assert lines(page) == [
        "toad + bird_claw = red+  # <b>x</b>",
        "off toad has red-",
        "suppose toad is +++",
        "flower has red- or green- or blue-",
        "theory fern -+- odds 1 1 1 1 1 1 1 0.001",
        "scorpion is solar",
    ]


def test_a_file_comes_back_out_as_it_went_in(open_page, site, double):
    double("mouse")
    page = open_page("/notebook/", storage_state=with_stored(site))
    notes = (FIXTURES / "notes.txt").read_text(encoding="utf-8")
    press(page, "Friday")
    file = {"name": "notes.txt", "mimeType": "text/plain", "buffer": notes.upper().encode("utf-16")}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text(f"{Notebook.parse(notes).worlds} solutions remain.")).to_be_visible()
    press(page, "FRIDAY AT ADA'S")
    check_screen(page, "notebook-shelf", axe=False)
    with page.expect_download() as saving:
        press(page, "Export")
    assert saving.value.path().read_text(encoding="utf-8").lower() == notes.lower()
    press(page, "Delete")
    press(page, "Delete")
    expect(page.get_by_role("heading", level=1)).to_have_text("Friday")
    expect(cell(page, "toad +-+")).to_have_attribute("data-mark", "sure")
    undo_removal(page, "Deleted the notebook")
    expect(page.get_by_role("heading", level=1)).to_have_text("FRIDAY AT ADA'S")


def test_a_title_is_reported(open_page):
    page = open_page("/notebook/", size=PHONE)
    tab(page, "notes")
    type_notes(page, "Friday\nivy, crow -> R+")
    expect(page.get_by_text("Read as a title, not as a fact: “Friday”")).to_be_in_viewport()
    assert lines(page) == ["# Friday", "fern + raven_feather = red+"]
    page.get_by_role("heading", level=1).get_by_role("button").click()
    file = {"name": "notes.csv", "mimeType": "text/csv", "buffer": b"Sunday\nfern;toad;soup"}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("dialog").get_by_text("not as a fact: “Sunday”")).to_be_in_viewport()


def test_a_slip_of_the_finger_is_seen_and_taken_back(open_page):
    page = open_page("/notebook/", size=(360, 560))
    mix(page, "mushroom toad", "red+")
    mix(page, "mushroom toad", "red-")
    check_screen(page, "notebook-replace")
    press(page, "Replace")
    expect(page.locator('[data-pair="mushroom toad"]')).to_be_focused()
    assert lines(page) == ["mushroom + toad = red-"]
    undo_removal(page, "Replaced: Mushroom and toad make healing")
    assert lines(page) == ["mushroom + toad = red+"]

    expect(cell(page, "toad ---")).to_have_attribute("data-deduced", "out")
    cell(page, "toad +++").click()
    press(page, "Rub out all my marks")
    check_screen(page, "notebook-undo")
    undo_removal(page, "One mark is rubbed out")
    expect(cell(page, "toad +++")).to_have_attribute("data-mark", "out")

    mix(page, "fern toad", "red-")
    page.locator(".nb-trouble").wait_for()
    cell(page, "toad ---").scroll_into_view_if_needed()
    expect(page.get_by_text("Your notes clash")).to_be_in_viewport(ratio=1)
    check_screen(page, "notebook-clash-below", axe=False)
    press(page, "Show")
    expect(page.locator(".nb-trouble > p")).to_be_in_viewport()
    press(page, "Remove: Fern and toad make poison")
    undo_removal(page, "Removed: Fern and toad make poison")
    assert len(lines(page)) == 2


def test_entries_wait_while_the_server_is_away(open_page):
    page = open_page("/notebook/", allow="ERR_INTERNET_DISCONNECTED")
    expect(page.get_by_text("Faded cells are ruled out")).to_be_visible()
    page.context.set_offline(True)
    mix(page, "mushroom toad", "red+")
    type_notes(page, "fern is solar")
    expect(page.get_by_text("deductions are waiting")).to_be_visible()
    expect(page.get_by_text("These lines are kept")).to_be_visible()
    expect(page.locator(".nb-hole-filled")).to_have_count(1)
    page.context.set_offline(False)
    expect(page.locator('[data-deduced="out"]')).to_have_count(12)
    assert lines(page) == ["mushroom + toad = red+", "fern is solar"]


@pytest.mark.parametrize(("language", "size", "dark"), [("pl", PHONE, False), ("en", LAPTOP, True)])
def test_every_screen_fits_and_is_accessible(open_page, site, language, size, dark):
    page = open_page("/notebook/", language=language, size=size, dark=dark, storage_state=with_stored(site))
    expect(page.locator(".nb-chance").first).to_be_visible()
    check_screen(page, "notebook-sheet")
    cell(page, "scorpion --+").click()
    expect(page.locator(".nb-steps").first).to_be_visible()
    check_screen(page, "notebook-why")
    page.set_viewport_size({"width": size[1] + 200, "height": size[0]})
    expect(page.locator(".nb-steps").first).to_be_visible()
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.keyboard.press("Escape")
    page.locator(".nb-level-button").click()
    check_screen(page, "notebook-level")
    page.keyboard.press("Escape")
    for name in ("board", "notes"):
        tab(page, name)
        check_screen(page, f"notebook-{name}")
    page.get_by_role("tabpanel").get_by_role("button").first.click()
    check_screen(page, "notebook-add")
    page.keyboard.press("Escape")
    tab(page, "advice")
    for topic in ("mix", "sell", "publish", "debunk"):
        page.locator(f'input[value="{topic}"]').check()
        check_screen(page, f"notebook-advice-{topic}")
