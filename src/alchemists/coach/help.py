"""What a player may be told at each level of help. It comes from their facts, never from the solution."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from alchemists.alchemy import INGREDIENTS, Alchemical, Ingredient, Makes
from alchemists.alchemy.exhibits import MISSED_EXHIBIT_LOSS
from alchemists.deduction import Advice, Experiment, Explanation, Notebook, Step, Worlds
from alchemists.deduction.advice import Recipe, best_recipes
from alchemists.deduction.entries import Entry, HandEntry, Mark, Note, TheoryEntry
from alchemists.deduction.exhibition import Exhibition
from alchemists.deduction.notes import read_notes
from alchemists.deduction.worlds import Pair
from alchemists.errors import Problem
from alchemists.game import View
from alchemists.game.components import CUBE_COSTS, Space
from alchemists.game.ledger import loss_at

HelpLevel = Literal["pencil", "check", "auto", "advisor"]
LEVELS: tuple[HelpLevel, ...] = get_args(HelpLevel)


class Checks(Struct, frozen=True):
    """`slips` are the marks that do not follow. The others are line numbers."""

    clash: list[int]
    disproved: list[int]
    slips: list[Mark]


class Deductions(Struct, frozen=True):
    """What each ingredient can still be, with and without the assumptions, and the mixes that are certain."""

    candidates: dict[Ingredient, tuple[Alchemical, ...]]
    without_assumptions: dict[Ingredient, tuple[Alchemical, ...]]
    mixes: list[str]
    typed_mixes: list[Makes]


class Odds(Struct, frozen=True):
    """`counts` are in sheet order. The recipes of `advice` take any cards.

    Where golem notes or weights make some solutions likelier, `chances` has what `counts` no longer tell.
    """

    worlds: int
    is_assuming: bool
    counts: dict[Ingredient, tuple[int, ...]]
    experiments: list[Experiment]
    advice: Advice
    hand_recipes: list[Recipe]
    chances: dict[Ingredient, tuple[float, ...]] | None = None
    is_weighted: bool = False


class Help(Struct, frozen=True):
    """Each level adds a part. Notes that clash get only `checks`."""

    level: HelpLevel
    checks: Checks | None = None
    deductions: Deductions | None = None
    odds: Odds | None = None


class Why(Struct, frozen=True):
    """The numbers of the `lines` that suffice, what they say, and the reasoning from them."""

    lines: list[int]
    notes: list[str]
    typed_notes: list[Note]
    steps: tuple[Step, ...]
    is_smallest: bool


def seat_notebook(
    view: View, assumptions: str = "", marks: Iterable[Mark] = (), seen: int | None = None
) -> Notebook:
    """The seat's first `seen` facts, then its own lines. Whatever it writes there is only an assumption."""
    theories = [TheoryEntry(theory.ingredient, theory.alchemical) for theory in view.theories]
    own = [_at_table(line.entry, theories) for line in read_notes(assumptions)]
    hand = HandEntry(view.hand.ingredients if view.hand else ())
    return Notebook([*view.facts[:seen], *own, *theories, hand, *marks])


def _at_table(entry: Entry | None, theories: Collection[TheoryEntry]) -> Entry | str:
    """The odds of a theory count only while it stands."""
    if isinstance(entry, TheoryEntry) and replace(entry, odds=()) in theories:
        return entry
    return replace(entry, assumed=True) if isinstance(entry, Note) else ""


def deduces(level: HelpLevel) -> bool:
    """Whether a player at this level is told what follows from their facts."""
    return LEVELS.index(level) >= LEVELS.index("auto")


def help_for(notebook: Notebook, level: HelpLevel, conflicts: Collection[Pair] = ()) -> Help:
    if level == "pencil":
        return Help(level)
    slips = [mark for mark in notebook.marks if notebook.worlds and not _follows(mark, notebook)]
    checks = Checks(
        [line.number for line in notebook.clash], [line.number for line in notebook.disproved], slips
    )
    if level == "check" or notebook.clash:
        return Help(level, checks)
    odds = _odds(notebook, conflicts) if level == "advisor" else None
    return Help(level, checks, _deductions(notebook), odds)


def why(notebook: Notebook, level: HelpLevel, ingredient: Ingredient, alchemical: Alchemical | None) -> Why:
    if not deduces(level):
        raise Problem("help_level_too_low")
    return told(notebook.explain(ingredient, alchemical))


def told(explanation: Explanation | None) -> Why:
    if explanation is None:
        raise Problem("nothing_to_explain")
    lines = explanation.lines
    numbers, notes = [line.number for line in lines], [str(line.entry) for line in lines]
    typed = [line.entry for line in lines if isinstance(line.entry, Note)]
    return Why(numbers, notes, typed, explanation.steps, explanation.is_smallest)


def seat_exhibition(notebook: Notebook, view: View, level: HelpLevel, exhibits: int) -> Exhibition:
    """From the seat's hand, with the potions that are on show and the loss that its reputation sets."""
    if level != "advisor" or view.seat is None:
        raise Problem("advisor_needed")
    player = view.players[view.seat]
    shown = [potion for each in view.players for potion in each.exhibited]
    miss = loss_at(player.reputation, MISSED_EXHIBIT_LOSS)
    places = len(CUBE_COSTS[len(view.players)][Space.EXHIBIT])
    return notebook.exhibition(exhibits=min(exhibits, places), miss=miss, own=player.exhibited, rivals=shown)


def _follows(mark: Mark, notebook: Notebook) -> bool:
    left = notebook.candidates(mark.ingredient)
    if mark.kind == "sure":
        return left == (mark.alchemical,)
    return (mark.alchemical in left) == (mark.kind == "maybe")


def _deductions(notebook: Notebook) -> Deductions:
    possible, proven = notebook.possible, notebook.proven
    mixes, candidates = proven.certain_mixes(), _candidates(possible)
    unassumed = candidates if proven == possible else _candidates(proven)
    return Deductions(candidates, unassumed, list(map(str, mixes)), mixes)


def _candidates(worlds: Worlds) -> dict[Ingredient, tuple[Alchemical, ...]]:
    return {each: worlds.candidates(each) for each in INGREDIENTS}


def _odds(notebook: Notebook, conflicts: Collection[Pair]) -> Odds:
    counts = {each: notebook.possible.counts(each) for each in INGREDIENTS}
    advice = notebook.advice(None, conflicts)
    in_hand = best_recipes(notebook.tally, notebook.hand or ())
    odds = Odds(notebook.worlds, notebook.is_assuming, counts, notebook.experiments(), advice, in_hand)
    if not notebook.is_uneven:
        return odds
    chances = {each: tuple(column.values()) for each, column in notebook.chances().items()}
    return replace(odds, chances=chances, is_weighted=bool(notebook.weights))
