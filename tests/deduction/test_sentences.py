"""Every sentence that a screen prints about a result can be typed back in. They come from the catalogs."""

import random
import re
from importlib import resources
from itertools import product

import pytest

from alchemists import locales
from alchemists.alchemy import (
    ALCHEMICALS,
    COLORED_POTIONS,
    INGREDIENTS,
    POTIONS,
    QUALITIES,
    Animation,
    GolemTest,
    Has,
    Is,
    Makes,
    Shines,
)
from alchemists.alchemy.elements import potions_of
from alchemists.alchemy.golem import REACTIONS
from alchemists.deduction import Notebook
from alchemists.deduction.entries import Note
from alchemists.deduction.notes import read_notes
from alchemists.deduction.notes.sentences import TOLD
from alchemists.deduction.steps import walk
from tests.deduction.notebooks import excluded_cells, golem_facts, random_facts
from tests.deduction.reading import entries, refusal

pytestmark = pytest.mark.parametrize("language", locales.LANGUAGES)

# Each ingredient in each place, so that all its cases are met.
PAIRS = list(zip(INGREDIENTS, INGREDIENTS[1:] + INGREDIENTS[:1], strict=True))
PLAYERS = ["Ada", "Toad", "Adept 2", "Zośka z Łodzi"]


class Screen:
    def __init__(self, language):
        self.language = language

    def __call__(self, message, **params):
        text = locales.text(message, params, self.language)
        return text[0].upper() + text[1:]

    def name(self, kind, identifier, case=None):
        return locales.name(kind, identifier, self.language, case)

    def any_of(self, names):
        *first, last = names
        return f"{', '.join(first)} {'or' if self.language == 'en' else 'lub'} {last}" if first else last

    def pair(self, first, second):
        return self("notebook-pair", first=first, second=second)


def notebook_sentences(t, first, second):
    pair = {"first": first, "second": second}
    for named in [*zip(POTIONS), POTIONS[1:3], POTIONS[4:]]:
        made, not_made = (
            t.any_of([t.name("potion", each, case) for each in named]) for case in ("acc", "gen")
        )
        makes = t("notebook-fact-makes", **pair, denied="false", what=made)
        yield makes, Makes.of(first, second, named)
        yield t("notebook-deduced", fact=makes), Makes.of(first, second, named)
        denial = t("notebook-fact-makes", **pair, denied="true", what=not_made)
        yield denial, Makes.of(first, second, set(POTIONS) - set(named))
    for named in [*zip(COLORED_POTIONS), COLORED_POTIONS[::2]]:
        has = t("notebook-fact-has", **pair, what=t.any_of([t.name("aspect", each) for each in named]))
        yield has, Has(first, named)
        yield f"{has} ({t('notebook-weighted')})", Note(Has(first, named), weighted=True)
    for named in [ALCHEMICALS[:1], ALCHEMICALS[5:]]:
        what = t.any_of(["\u202f".join(each.replace("-", "−")) for each in named])
        told = t("notebook-fact-is", **pair, denied="false", what=what)
        yield told, Is(first, named)
        yield f"{t('notebook-assumption')} {told}", Note(Is(first, named), assumed=True)
        others = tuple(each for each in ALCHEMICALS if each not in named)
        yield t("notebook-fact-is", **pair, denied="true", what=what), Is(first, others)
    for yes, word in ((True, "true"), (False, "false")):
        yield t("notebook-fact-shines", **pair, solar=word), Shines(first, yes)
        yield t("notebook-fact-animation", **pair, denied=word), Animation.of(first, second, not yes)
        answer = t("notebook-answer-lives" if yes else "notebook-answer-still")
        yield f"{t.pair(first, second)}: {answer}", Animation.of(first, second, yes)
    for word, reaction in REACTIONS.items():
        yield t("notebook-fact-golem_test", **pair, reaction=word), GolemTest(first, *reaction)
        yield f"{t.name('ingredient', first)}: {t(f'notebook-answer-{word}')}", GolemTest(first, *reaction)
    known = {"ingredient": first, "alchemical": "+-+"}
    yield t("puzzle-answer", ingredient=first, answer="+-+"), Is(first, ("+-+",))
    yield t("deduce-seal", **known, seal="gold"), Is(first, ("+-+",))
    yield t("deduce-right", **known), Is(first, ("+-+",))
    yield t("deduce-open", ingredient=first, alchemicals="-+-, +++"), Is(first, ("-+-", "+++"))
    sized = [t("piece-sized-aspect", color=color, sign="+", big="true") for color in ("red", "green", "blue")]
    spoken = t("piece-alchemical", **dict(zip(("red", "green", "blue"), sized, strict=True)))
    yield f"{t.name('ingredient', first)}: {spoken}", Is(first, ("+++",))


def reader_sentences(t, first, second):
    pair, one, two = {"first": first, "second": second}, t.name("ingredient", first), t.pair(first, second)
    for potion in POTIONS:
        made = Makes.of(first, second, [potion])
        yield t("reader-sheet-cell", **pair, potion=potion), made
        asked = t("reader-asked-confirm", **pair, potion=potion)
        yield f"{asked} {t('reader-says-confirm-yes')}", made
        yield f"{asked}\n{t('reader-says-confirm-no')}", Makes.of(first, second, set(POTIONS) - {potion})
    for kind in ("student", "drink", "exhibit", "check"):
        yield (
            f"{t(f'reader-kind-{kind}')}: {two}: {t.name('potion', 'red-')}",
            Makes.of(first, second, ["red-"]),
        )
    for potion in COLORED_POTIONS:
        aspect = {"color": potion.color, "sign": potion.sign}
        yield f"{two}: {t('piece-potion', potion=potion, **aspect)}", Makes.of(first, second, [potion])
        asked = t("reader-asked-aspect", ingredient=first, color=potion.color)
        yield f"{asked}: {t('piece-aspect', **aspect)}", Has(first, (potion,))
        yield f"{asked}\n{t('piece-aspect', **aspect)}", Has(first, (potion,))
    for potion, quality in product(COLORED_POTIONS[1:3], QUALITIES):
        potions = potions_of(quality, potion)
        sold = f"{two}: {t('reader-offered', potion=potion)}. {t.name('quality', quality)}"
        yield sold, Makes.of(first, second, potions)
        was = t("reader-sale-was", potions=t.any_of([t.name("potion", each) for each in potions]))
        yield f"{two}: {was}", Makes.of(first, second, potions)
    for light in ("solar", "lunar"):
        said = f"{t('reader-kind-library')}: {one}: {t(f'reader-says-library-{light}')}"
        yield said, Shines(first, light == "solar")
    for word, reaction in REACTIONS.items():
        said = f"{one}: {t('reader-says-golem-' + word.replace('nothing', 'neither'))}"
        yield said, GolemTest(first, *reaction)
        yield f"{t('reader-kind-golem')}: {said}", GolemTest(first, *reaction)
    for answer in ("yes", "no"):
        said = f"{two}: {t(f'reader-says-animate-{answer}')}"
        yield said, Animation.of(first, second, answer == "yes")
        yield f"{t('reader-kind-animate')}: {said}", Animation.of(first, second, answer == "yes")
    yield t("reader-animating-pair", **pair), Animation.of(first, second, success=True)


def log_sentences(t, first, second):
    place = first.position
    pair, name = {"first": first, "second": second}, PLAYERS[place % len(PLAYERS)]
    potion, aspect = POTIONS[place % len(POTIONS)], COLORED_POTIONS[place % len(COLORED_POTIONS)]
    made, cards = Makes.of(first, second, [potion]), t("log-you_mixed", **pair)
    results = [
        t("log-mixed", name=name, space=each, potion=potion)
        for each in ("student", "exhibit", "none", "drink")
    ]
    for result in [*results, t("log-entry-miss", name=name, potion=aspect, shown=potion)]:
        yield f"{cards} {result}", made
        yield f"{result}\n{cards}", made
        yield f"{first} + {second}: {result}", made
    seen = t("log-you_saw", mixer=name, ingredient=first)
    yield f"{t('log-mixed', name=name, space='drink', potion=aspect)} {seen}", Has(first, (aspect,))
    offer = t("log-offered", name=name, potion=aspect, price=place % 4 + 1, guarantee="exact")
    for quality, paid in zip(QUALITIES, ("true", "true", "false", "false"), strict=True):
        sold = Makes.of(first, second, potions_of(quality, aspect))
        sale = t("log-entry-sale", name=name, potion=aspect, quality=quality, paid=paid)
        yield f"{sale} {cards}", sold
        yield f"{offer}\n{cards}\n{t('log-mixed', name=name, space='sell', quality=quality)}", sold
        if quality != "neutral":
            yield f"{sale} {seen}", Has(first, sold.potions)
    fall = t("log-theory_fell", ingredient=first, color=aspect.color, seals=t.name("seal", "red") + " (Bo)")
    for verdict, after in (("falls", fall), ("failure", "")):
        shown = {"ingredient": first, "color": aspect.color, "sign": aspect.sign, "verdict": verdict}
        yield f"{t('log-aspect_shown', name=name, **shown)} {after}", Has(first, (aspect,))
    for answer, verdict in product(("true", "false"), ("falls", "conflict", "failure")):
        told = t("log-mix_answered", name=name, **pair, potion=potion, answer=answer, verdict=verdict)
        yield told, made if answer == "true" else Makes.of(first, second, set(POTIONS) - {potion})
    yield t("replay-debunk-master", round=3, **pair, potion=potion), made


@pytest.mark.parametrize("sentences", [notebook_sentences, reader_sentences, log_sentences])
def test_a_result_reads_back_as_its_fact(language, sentences):
    for pair in PAIRS:
        for sentence, fact in sentences(Screen(language), *pair):
            assert (sentence, entries(sentence)) == (sentence, [str(fact)])


def test_a_list_of_seals_swallows_no_fact(language):
    t = Screen(language)
    shown = t("log-aspect_shown", name="Ada", ingredient="toad", color="red", sign="+", verdict="falls")
    fall = t("log-theory_fell", ingredient="toad", color="red", seals=t.name("seal", "red") + " (Bo)")
    assert entries(f"{shown} {fall}") == ["toad has red+"]
    assert refusal(f"{shown} {fall} Fern is solar.").params["line"] == 1


def test_half_a_result_is_refused(language):
    t = Screen(language)
    cards = t("log-you_mixed", first="fern", second="toad")
    assert refusal(t("log-mixed", name="Ada", space="drink", potion="red+")).code == "notes_no_cards"
    assert refusal(cards).code == "notes_unfinished"
    assert (
        refusal(f"{t('log-exhibit_announced', name='Ada', potion='red+')} {cards}").code == "notes_unfinished"
    )
    assert refusal(t("reader-trigger-ears", big="true", color="red")).code == "notes_trigger"
    assert refusal(t("deduce-seal", ingredient="toad", alchemical="+-+", seal="red")).params["line"] == 1
    assert refusal(t("deduce-doubt", ingredient="toad", alchemical="+-+", chance="50%")).params["line"] == 1


READ_BY_THE_GRAMMAR = {"suppose", "refuted", "suppose_pair", "refuted_pair"}
PHRASES = {"potions", "aspects", "ingredients", "any", "triggers", "did", "left"}
DEAD_ENDS = {"nothing_left", "nobody_left", "tried"}
# No note can say what the golem reacts to.
OF_TRIGGERS = {"trigger", "colors", "no_trigger_left"} | {
    f"{rule}_trigger" for rule in ("suppose", "cases", "case", "refuted")
}
SHAPING = ("potions", "ingredients", "size", "did", "outcome", "triggers")


def test_every_step_of_an_explanation_has_a_meaning(language):
    catalog = "".join(file.read_text("utf-8") for file in (resources.files(locales) / language).iterdir())
    untold = {rule for rule in re.findall(r"(?m)^why-(\w+)", catalog) if f"why-{rule}" not in TOLD}
    assert untold == READ_BY_THE_GRAMMAR | PHRASES | DEAD_ENDS | OF_TRIGGERS


@pytest.fixture(scope="module")
def steps():
    """Real steps of every rule, in several shapes each."""
    found, rng = {}, random.Random(4)
    for style in ["mixed", "game", "vague"] * 14 + ["golem"] * 40:
        notebook = Notebook(golem_facts(rng) if style == "golem" else random_facts(rng, style))
        cells = excluded_cells(notebook)
        explanations = [notebook.explain(*cell) for cell in rng.sample(cells, min(5, len(cells)))]
        if style == "golem":
            pairs = [rng.choice(PAIRS), notebook.golem().pairs[0].ingredients]
            explanations += [notebook.explain_pair(*pair) for pair in pairs]
            explanations.append(notebook.explain_trigger("ears", "big red"))
        for explanation in filter(None, explanations):
            for depth, step in walk(explanation.steps):
                shape = [step.params.get(each) for each in SHAPING]
                found.setdefault((step.rule, step.params.get("count") == 1, *shape), (notebook, depth, step))
    return list(found.values())


def test_a_step_reads_back_as_what_it_claims(language, steps):
    for notebook, depth, step in steps:
        text = step.text(language)
        if step.rule in OF_TRIGGERS:
            assert refusal(text).code == "notes_trigger", text
        if step.rule in OF_TRIGGERS | DEAD_ENDS:
            continue
        notes = [line.entry for line in read_notes(text)]
        said = Notebook(note.fact for note in notes)
        is_supposed = step.rule in ("suppose", "case", "suppose_pair")
        assert {note.assumed for note in notes} == {is_supposed}, text
        assert not any(each in said.candidates(ingredient) for ingredient, each in step.cells), text
        if step.rule == "suppose_pair":
            assert [note.fact.success for note in notes] == [step.params["outcome"] == "lives"], text
        if depth == 0 and not is_supposed:
            assert notebook.add(*notes).possibilities.by_golem() == notebook.possibilities.by_golem(), text
    untried = {rule for rule in TOLD if rule.startswith("why-")} - {step.message for _, _, step in steps}
    assert untried <= {"why-failed", "why-opposed", "why-contrary"}


def test_the_rare_steps(language):
    pair = {"ingredient": "fern", "other": "toad", "alchemicals": "++-, +++"}
    step = Screen(language)("why-failed", ears="big_red", chest="big_green", **pair)
    assert entries(step) == ["toad is ++- or +++", "fern is not ++- or +++"]
    assert entries(Screen(language)("why-contrary", first="fern", second="toad")) == [
        "golem fern + toad = no"
    ]
    assert entries(Screen(language)("why-opposed", first="fern", second="toad")) == ["fern + toad = neutral"]
