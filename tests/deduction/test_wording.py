"""Everyday names, short notations, and what is asked about or refused instead of guessed at."""

import json

import pytest

from alchemists.cli import run
from alchemists.deduction import Notebook
from alchemists.deduction.notes import vocabulary, words
from tests.deduction.reading import entries, refusal

# Each clean spelling, and below it some ways to write it.
WORDINGS = """
toad + bird_claw = red+
    chicken leg + frog = health
    Talon, toad -> R+
    crow's foot x toad = +R
    ropucha z kurzą łapką: leczenie
    łapka+żabka=C+
    claw toad r+
    claw - toad - healing (red plus)
    claw/toad: positive red
    healing = claw + toad
    leczenie z ropuchy i ptasiego szponu
    Z ropuchy i szponu powstaje leczenie, czyli czerwony plus
    I mixed the toad with the claw and got healing!
    Round 2: **toad** + **claw** = red+ (student)
    Does toad + claw make healing? Yes
    toad + claw = healing (exact)
    I drank toad + claw, it gave me a healing potion
    Turn 3 - toad + claw > cz+
    wypiłem żabę z łapką: zdrowie
    🐸 + 🐔 = 🔴+
mushroom + scorpion = blue-
    mush + scorp = madness
    mu + sc = B-
    grzybek + ogon skorpiona = n-
fern + flower = neutral
    sprout + forget-me-not = soup
    ivy + blue flower = N
    paprotka + niezapominajka = zupa
    fern + flower = 0
    fern and flower neutralize each other
    paproć i kwiat się neutralizują
    fern cancels flower
    The flower is the opposite of the fern
    fern + flower: offered wisdom, neutral
mandrake + raven_feather = red- or green- or blue-
    root + crow feather = minus
    root + quill = negative
    root + crow = -
    korzeń + piórko = ujemna
    korzeń + piórko = coś na minusie
    sold root + feather for speed - wrong sign
    sold root + feather as healing: wrong sign
fern + toad = red+ or red-
    fern + toad = red +/-
    fern + toad = red plus or minus
fern + toad != red+
    fern + toad = not healing
    fern and toad don't make healing
    fern + toad = healing? no
    fern + toad won't make healing
toad is -+-
    toad is npN
    toad = NPN
    toad is r-g+B-
    toad: R-G+B-
    toad - -+-
    toad -+-
    toad = (-, +, -)
    toad is -R +G -B
    ropucha to c-z+n-
    toad is red minus, green plus, blue minus
    toad has red- and green+ and blue-
toad is not -+- or +++
    toad is neither -+- nor +++
    toad can't be npN or PPP
    toad is neither npN nor all plus
toad has red+
    toad: R+
    toad has no red minus
    toad lacks red-
    żaba ma plusa na czerwonym
    toad's red aspect is plus
    Does the toad have red-? No
toad is ++- or +++
    toad has red+ and green+
    toad has a big red plus
    toad is ++?
    toad can be ++- or +++
toad is solar
    toad is sun
    toad: ☀️
    ropucha to nie księżyc
golem fern = both
    golem: fern -> ears + chest
    fern: the ears steam and the chest glows
    golem paproć: uszy i klatka
golem fern = ears
    golem fern ears
    fern: both ears react
golem fern = nothing
    golem fern = none
    fern: no reaction
    paproć: golem nie reaguje
golem fern + toad = no
    golem, fern, toad, no
    Animate the golem: fern + toad: no
    fern and toad failed to animate the golem
    golem paproć z ropuchą: nic
theory toad +-- odds 6 0.5 0.5 0.5 2 2 2 1
    teoria ropuchy +-- szanse 6 0,5 0,5 0,5 2 2 2 1
    theory toad pNn odds 6, 0.5, 0.5, 0.5, 2, 2, 2, 1
    theory toad +-- weights 6/0.5/0.5/0.5/2/2/2/1
hand raven_feather, raven_feather
    hand raven, feather
    hand: 2x feather
    I have 2 feathers
    mam pióro i pióro
fern is solar; toad is solar
    fern and toad are solar
    fern is solar, toad is solar
    Fern is solar. Toad is solar.
"""


def test_everyday_wordings():
    read, meant = {}, {}
    for line in WORDINGS.strip().splitlines():
        if not line.startswith(" "):
            clean = line
        read[line], meant[line] = "; ".join(entries(line)), clean
    assert read == meant


def test_no_spelling_has_two_meanings():
    meanings = {}
    for table in (vocabulary.OWN, vocabulary.EVERYDAY):
        for kind, spellings in table.items():
            for meaning, spelled in spellings.items():
                for form in words.forms_of(spelled):
                    meanings.setdefault(words.fold(" ".join(form)), set()).add((kind, meaning))
    assert {form: each for form, each in meanings.items() if len(each) > 1} == {}


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("plant + toad = red+", "does “plant” mean the fern or the flower?"),
        ("Roślina + ropucha = leczenie", "does “Roślina” mean the fern or the flower?"),
        ("toad + bird = red+", "the bird claw or the raven feather?"),
        ("m + toad = R+", "the mushroom or the mandrake?"),
        ("f + toad = R+", "which ingredient is “f”?"),
        ("fern + toad = nothing", "a neutral potion, or"),
        ("fern + toad = none", "does “none” mean a neutral potion, or"),
        ("fern,toad,-", "a negative potion, or no result?"),
        ("toad has red+, green+", "all of these hold, or at least one?"),
        ("toad has red+ and green- or blue+", "all of these hold, or at least one?"),
        ("toad does not have red+ and green-", "all of these hold, or at least one?"),
        ("toad is R-g+b-", "Which is right?"),
        ("toad is Npn", "Which is right?"),
        ("fern + toad = red+?", "a fact or a guess?"),
        ("maybe toad is +++", "a fact or a guess?"),
        ("ropucha to chyba +++", "a fact or a guess?"),
        ("toad might be +++", "a fact or a guess? Leave out the doubt (“might be”)"),
        ("fern + toad should make healing", "a fact or a guess?"),
    ],
)
def test_two_meanings_get_a_question(line, question):
    assert question in refusal(f"{line}\nfern is solar").message


@pytest.mark.parametrize(
    "line",
    ["banana + toad = red+", "goat + fern = red+", "fern + toad = sanity", "flower is sunar", "toad is dark"],
)
def test_a_far_or_misleading_word_is_not_suggested(line):
    assert refusal(line).code == "notes_strange_word"


@pytest.mark.parametrize(
    "line",
    [
        *("fern + toad = !red+", "fern + toad = red+ wrong", "fern + toad = healing (red minus)"),
        *("fern or toad = red+", "fern + toad + claw", "raven claw: red+", "toad + red", "toad = healing"),
        *("toad is positive", "toad is +++ or fern is ---", "suppose toad is +++; fern is ---"),
        *("Do fern and toad make healing?", "Is toad solar", "sale: fern + toad = healing"),
        *("golem fern not ears", "fern: ears yes, chest no", "fern + toad = no", "fern = nothing"),
        *("theory toad +-- odds 1 2 3", "theory toad +-- odds 0 1 1 1 1 1 1 1"),
        *("ivy, dandelion -> R+", "kurza łapka z czymś: leczenie", "xyz z qrs: G-", "foot with ivy: purple"),
        *("fern + toad hardly gives healing", "fern + toad: Bo says it makes healing", "toad fern purple"),
        *("fern + toad = healing, no", "fern + toad might give the student poison"),
        *("ivy is sunn", "Ada drinks healing.", "wrong: fern toad R+", "tod: ++-", "golem fern = smoke"),
    ],
)
def test_what_may_be_a_fact_is_refused_even_at_the_top(line):
    assert refusal(f"{line}\n\nfern is solar").params["line"] == 1


@pytest.mark.parametrize(
    "title",
    [
        *("Chicken soup night", "Ivy + Tom", "Sun 25 Dec", "The King's Golem", "Toad and Mushroom club"),
        *("Red - Ada, Blue - Bo", "--- Game 3: Friday ---", "Ada, Bo, Cy", "Results, Friday", "Ivy"),
        *("Toad Hall, May 5", "Toad vs Scorpion", "Poison Ivy's notes", "Gra z Anią"),
    ],
)
def test_a_title_is_reported(title):
    notebook = Notebook.parse(f"{title}\n=====\nGame 7 # at home\nfern is solar\nRound 2\n# a comment")
    assert (notebook.title, notebook.worlds) == (f"{title}\nGame 7 # at home", 20_160)
    assert notebook.add("toad is solar").title == notebook.title


def test_the_command_reports_a_title(tmp_path, capsys):
    def printed(notes, *options):
        (tmp_path / "notes.txt").write_text(notes, encoding="utf-8")
        run(["deduce", str(tmp_path / "notes.txt"), *options])
        return capsys.readouterr().out

    assert json.loads(printed("Friday\nfern is solar", "--json"))["title"] == "Friday"
    assert "title" not in json.loads(printed("# Friday\nfern is solar", "--json"))
    assert printed("Friday\nfern is solar").startswith("Read as a title, not as a fact: “Friday”")


def test_the_entries_of_one_line_share_its_number():
    notebook = Notebook.parse("toad is solar, suppose toad is lunar\nfern is +++; flower is +++")
    assert [str(line) for line in notebook.disproved] == []
    assert [line.number for line in notebook.clash] == [2, 2]
    notebook = Notebook(["toad is solar, suppose toad is lunar", "fern is solar"])
    assert [(line.number, str(line)) for line in notebook.disproved] == [(1, "suppose toad is lunar")]
    assert [line.number for line in notebook.add("hand").lines] == [1, 1, 2, 3]
    assert len(notebook.facts) == 2
