import contextlib
import random
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alchemists import locales
from alchemists.alchemy import INGREDIENTS, POTIONS
from alchemists.deduction import Notebook
from alchemists.deduction.links import import_notes
from alchemists.errors import Problem
from tests.deduction.notebooks import random_facts
from tests.deduction.reading import entries, refusal

NOTES = (Path(__file__).parent / "fixtures" / "notes.txt").read_text(encoding="utf-8")


def test_a_clean_file_comes_back_unchanged():
    assert str(Notebook.parse(NOTES)) == NOTES


def test_every_fact_is_read_as_it_is_written():
    facts = random_facts(random.Random(1), "mixed", 500)
    assert Notebook(map(str, facts)).facts == tuple(facts)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("toad + bird_claw = red+", "Bird Claw+TOAD=Healing"),
        ("toad + bird_claw = red+", "  claw\t+\u00a0toad  =  red +  ."),
        ("toad + bird_claw = red+", "- bird-claw and toad -> red plus"),
        ("toad + bird_claw = red+", '"toad + claw = red+";;'),
        ("toad + bird_claw = red+", "3) Ropucha + ptasi szpon = leczenie"),
        ("fern + raven_feather = green-", "raven's feather + fern = green–"),
        ("fern + raven_feather = green-", "Raven’s Feather + fern = green −"),
        ("fern + raven_feather = green-", "paproć + krucze pióro = paraliż"),
        ("fern + raven_feather = green-", "paproc\u0301 + KRUCZE PIORO = zielony—"),
        ("fern + toad = green- or blue-", "fern + toad = blue-or green-"),
        ("fern + toad = green- or blue-", "paproć + ropucha = paraliż lub szaleństwo"),
        ("fern + toad = green- or blue-", "fern + toad = paralysis, insanity"),
        ("fern + toad != neutral", "fern + toad ≠ a neutral potion"),
        ("fern + toad != neutral", "fern + toad ! = neutral"),
        ("fern + toad != neutral", "paproć i ropucha nie dają mikstury neutralnej"),
        ("mandrake has red+ or blue-", "korzeń mandragory ma czerwony + lub niebieski -"),
        ("mandrake has red-", "korzen nie ma czerwony+"),
        ("toad is +--", "ropucha to + – ‐"),
        ("toad is not ---", "toad isn’t −−−"),
        ("toad is not ---", "ropucha to nie ---"),
        ("flower is solar", "kwiat to sloneczny"),
        ("flower is solar", "kwiat nie jest księżycowy"),
        ("suppose toad is +-+", "Załóżmy, że ropucha to +-+"),
        ("off suppose toad is +-+", "suppose off toad is +-+"),
        ("theory toad +--", "Teoria: ropucha to +--"),
        ("hand fern, bird_claw, fern", "ręka paproć, ptasi szpon i paproć"),
        ("hand bird_claw, raven_feather", "hand claw, raven feather"),
    ],
)
def test_notes_as_people_type_them(clean, typed):
    assert entries(typed) == [clean]


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_name_in_the_catalog_is_known(language):
    for ingredient in INGREDIENTS:
        assert entries(f"hand {locales.name('ingredient', ingredient, language)}") == [f"hand {ingredient}"]
    for potion in POTIONS:
        for case in (None, "acc", "gen"):
            line = f"fern + toad = {locales.name('potion', potion, language, case)}"
            assert entries(line) == [f"fern + toad = {potion}"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_notes_as_people_save_them(encoding, line_end):
    lines = [
        "Piątek u Łucji",
        "======",
        "",
        "paproć + ropucha = mądrość",
        "Runda 2:",
        "krucze pióro to –+–",
        "",
    ]
    saved = line_end.join(lines).encode(encoding)
    assert entries(saved) == ["fern + toad = blue+", "raven_feather is -+-"]
    assert str(Notebook.parse(saved)).startswith("# Piątek u Łucji\n")


@pytest.mark.parametrize(
    "title",
    [
        *("Toad's notes", "This is game 3", "Ada + Bo, 2026-12-25", "=== Alchemicy ===", "Theory night"),
        *("Mark's game is on Friday", "Notatki z gry, to był piątek", "Alchemists - notes", "Red player"),
    ],
)
def test_a_title_may_stand_above_the_facts(title):
    assert entries(f"{title}\n\nfern is solar") == ["fern is solar"]


@pytest.mark.parametrize(
    ("line", "nearest"),
    [
        ("mushrom + toad = red+", "mushroom"),
        ("fern + tode = red+", "toad"),
        ("fren + tode = heeling", "fern"),
        ("fern + toad = heeling", "healing"),
        ("fern + toad = gren+", "green"),
        ("scorpoin has red+", "scorpion"),
        ("toad hsa red+", "has"),
        ("flower is soler", "solar"),
        ("supose toad is +-+", "suppose"),
        ("teory toad +--", "theory"),
        ("hand fern, todd", "toad"),
        ("ropuha to +-+", "ropucha"),
    ],
)
@pytest.mark.parametrize("above", [0, 1200])
def test_a_slip_names_its_line_and_the_nearest_word(line, nearest, above):
    message = refusal("fern is solar\n" * above + line).message
    assert f"Line {above + 1}:" in message
    assert f"“{nearest}”" in message


@pytest.mark.parametrize(
    "line",
    [
        *(
            "fern + toad",
            "fern + toad =",
            "fern toad",
            "fern + toad = red",
            "fern + fern = red+",
            "x + y = z",
        ),
        *("toad is +-", "toad is +—", "toad is +-+-", "toad has neutral", "theory toad"),
        *(
            "fern + toad = red+ blue+",
            "fern + toad = red+ or",
            "fern + toad = red+?",
            "fern + toad + claw = red+",
        ),
        "toad has red+, green+",
        "toad is " + "+++ or " * 200 + "---",
    ],
)
def test_what_looks_like_a_fact_is_never_skipped_or_guessed_at(line):
    assert refusal(f"\n{line}\nfern is solar").params["line"] == 2


def test_stray_zeros_do_not_pass_for_utf_16():
    assert entries(b"fern is solar\0\ntoad is +++\n" + bytes(101)) == ["fern is solar", "toad is +++"]


def test_prose_is_no_title_below_a_fact_or_at_length_or_alone():
    assert refusal("\nsome words").params["line"] == 2
    assert refusal("fern is solar\nsome words").params["line"] == 2
    assert refusal("some words\n" * 50 + "fern is solar").code == "notes_not_a_fact"
    with pytest.raises(Problem, match="Line 1"):
        Notebook(["some words", "fern is solar"])


def test_limits():
    assert Notebook.parse("A title\n" + "fern is solar\n" * 10_000).worlds == 20_160
    assert refusal("fern is solar\n" * 10_001).code == "notes_too_many"
    assert refusal("unreadable = x\n" * 20_000).code == "notes_too_many"
    assert refusal(b"#" * 1_000_001).code == "notes_too_big"
    assert refusal("\r" * 900_000 + "fern is solar").code == "notes_too_many_lines"
    assert refusal("ż" * 600_000).code == "notes_too_big"
    assert refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1").code == "notes_not_text"


def link(*facts):
    fields = {"expansion": -1}
    for number, (kind, data) in enumerate(facts):
        fields |= {f"fact{number}": data, f"type{number}": kind}
    return f"https://solver.example/?{urlencode(fields)}"


MIX = (
    "TwoIngredientFact",
    '{"ingredients":[1,0],"possibleResults":[true,false,false,false,false,false,true]}',
)
ASPECTS = '{"ingredient":7,"setOfAspects":[false,true,false,false,true,false],"bayesMode":true}'


def test_a_solver_link_is_read_whole():
    facts = [
        ("OneIngredientFact", ASPECTS),
        ("RivalPublicationFact", '{"ingredient":2,"alchemical":2,"odds":[60,5,5,5,2,2,0.5,0]}'),
        ("GolemTestFact", '{"ingredient":1,"effects":[false,true]}'),
        ("GolemAnimationFact", '{"ingredients":[2,1],"success":false}'),
        ("LibraryFact", '{"ingredient":4,"isSolar":false}'),
    ]
    imported = import_notes(f" {link(MIX, *facts)}&fact9=x#top\r\n")
    assert list(map(str, imported.lines)) == [
        "mushroom + fern = red+ or neutral",
        "raven_feather has red- or blue+ weighted",
        "theory toad +-- odds 60 5 5 5 2 2 0.5 0.0005",
        "golem fern = chest",
        "golem fern + toad = no",
        "flower is lunar",
    ]
    assert [(each.number, each.what) for each in imported.left_out] == [(3, "zero")]


@pytest.mark.parametrize(
    "broken",
    [
        link(MIX, MIX)[:-40],
        link(MIX, (MIX[0], MIX[1].replace("[1,0]", "[1,1]"))),
        link(MIX, (MIX[0], MIX[1].replace("[1,0]", "[-1,8]"))),
        link(MIX, (MIX[0], '{"x":' + "[" * 5000)),
        link(MIX, ("NewFact", "{}")),
    ],
    ids=["cut short", "same ingredient", "no such ingredient", "nested", "unknown kind"],
)
def test_a_broken_link_names_the_fact(broken):
    assert refusal(broken).params["number"] == 2


def test_a_link_among_other_lines_is_refused():
    assert refusal(f"My game\n{link(MIX)}").params["line"] == 2


PIECES = st.sampled_from(
    [*NOTES.replace("\n", " \n ").split(" "), *link(MIX).split("&"), "&", "nie", "–", "+"]
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(PIECES | st.text(max_size=3), max_size=9).map(" ".join) | st.binary(max_size=30))
def test_any_input_is_refused_or_read_and_written_without_loss(given):
    with contextlib.suppress(Problem):
        written = str(Notebook(import_notes(given).lines)).rstrip()
        try:
            assert str(Notebook.parse(written)).rstrip() == written
        except Problem:
            pytest.fail(f"cannot read its own {written!r}")
