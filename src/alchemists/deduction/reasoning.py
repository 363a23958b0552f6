"""Strings the rules together as a person would: the easiest first, suppositions only when stuck."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec import Struct

from alchemists.alchemy import (
    ALCHEMICALS,
    INGREDIENTS,
    Alchemical,
    Animation,
    Evidence,
    Fact,
    GolemFact,
    GolemTest,
    Ingredient,
    Makes,
    Potion,
)
from alchemists.deduction.golem_rules import GolemClues, part_naming
from alchemists.deduction.grid import (
    EVERY_TRIGGER,
    FULL,
    PART_ROWS,
    PLACES,
    by_alchemical,
    by_ingredient,
    by_row,
    cells_in,
    of_alchemicals,
    of_cell,
    of_row,
    triggers_in,
)
from alchemists.deduction.rules import RULES, Claim, Clues, Params, Stroke, listing
from alchemists.deduction.steps import Grade, Step
from alchemists.deduction.worlds import Worlds
from alchemists.errors import Problem

# Steps, and the cells that they take to be crossed out beforehand.
_Proof = tuple[list[Step], int]


class Reasoning(Struct, frozen=True):
    """A grid filled in by hand: what is left for each ingredient, and how it came to that."""

    candidates: dict[Ingredient, tuple[Alchemical, ...]]
    steps: tuple[Step, ...]


def reason(facts: Iterable[Fact], up_to: Grade = Grade.CASES) -> Reasoning:
    """All that someone finds who can reason up to this grade. With `CASES`, that is everything."""
    facts = list(facts)
    worlds = Worlds.of(facts)
    if not worlds:
        raise Problem("notes_contradict")
    excluded = FULL - sum(of_cell((each, left)) for each in INGREDIENTS for left in worlds.candidates(each))
    sheet = _Sheet(Clues(facts), FULL)
    sheet.cross_out(excluded, up_to)
    rows = zip(INGREDIENTS, by_ingredient(sheet.grid), strict=True)
    candidates = {each: tuple(ALCHEMICALS[place] for place in PLACES[left]) for each, left in rows}
    return Reasoning(candidates, tuple(sheet.account_for(FULL & ~sheet.grid)[0]))


def prove(facts: Iterable[Evidence], goal: int) -> tuple[Step, ...]:
    """The steps that cross out these cells, and no others. The facts must agree, and exclude the cells."""
    sheet = _Sheet.of(facts)
    sheet.cross_out(goal, Grade.CASES)
    return tuple(sheet.account_for(goal)[0])


def refute(facts: Sequence[Evidence], supposed: Animation) -> tuple[Step, ...]:
    """The steps that show that an attempt to animate the golem cannot end so. The facts must exclude it."""
    params: Params = {"first": supposed.first, "second": supposed.second}
    if rule := _evident(facts, supposed):
        return (_step(Claim(rule, params, 0, 0, tuple(facts)), Grade.DIRECT),)
    sheet = _Sheet.of([*facts, supposed])
    sheet.cross_out(0, Grade.CASES)
    proof = sheet.reach_nonsense(Grade.CASES)
    assert proof is not None
    params["outcome"] = "lives" if supposed.success else "still"
    return (
        _step(Claim("suppose_pair", params, 0), Grade.SUPPOSITION, proof[0]),
        _step(Claim("refuted_pair", params, 0), Grade.SUPPOSITION),
    )


def _evident(facts: Sequence[Evidence], supposed: Animation) -> str | None:
    """The rule by which one sees it at a glance, where going through the grid would take many cases."""
    both = {supposed.first, supposed.second}
    match facts:
        case [Animation(first, second)]:
            return "tried" if {first, second} == both else "one_pair"
        case [Makes(first, second, (Potion.NEUTRAL,))] if {first, second} == both:
            return "opposed"
        case [GolemTest() as a, GolemTest() as b] if {a.ingredient, b.ingredient} == both:
            return {0: "opposed", 2: "contrary"}.get((a.ears != b.ears) + (a.chest != b.chest))
    return None


class _Sheet:
    """A grid being worked on, which remembers why each cell was crossed out."""

    def __init__(self, clues: Clues, grid: int, golem: GolemClues | None = None) -> None:
        self.clues = clues
        self.golem = golem
        self.grid = grid
        self.history: list[tuple[int, Grade, Stroke | _Proof]] = []

    @classmethod
    def of(cls, facts: Iterable[Evidence]) -> _Sheet:
        facts = list(facts)
        clues = Clues([fact for fact in facts if not isinstance(fact, GolemFact)])
        about_golem = [fact for fact in facts if isinstance(fact, GolemFact)]
        return cls(clues, FULL | EVERY_TRIGGER, GolemClues(about_golem)) if about_golem else cls(clues, FULL)

    def note(self, cells: int, grade: Grade, why: Stroke | _Proof) -> None:
        if fresh := cells & self.grid:
            self.grid ^= fresh
            self.history.append((fresh, grade, why))

    def advance(self, up_to: Grade) -> bool:
        for grade, rule in RULES:
            if grade <= up_to and (stroke := rule(self.clues, self.grid)):
                self.note(stroke.cells, grade, stroke)
                return True
        for grade, golem_rule in self.golem.rules() if self.golem else ():
            if grade <= up_to and (stroke := golem_rule(self.grid)):
                self.note(stroke.cells, grade, stroke)
                return True
        return False

    def cross_out(self, goal: int, up_to: Grade) -> None:
        for stroke in self.clues.direct():
            self.note(stroke.cells, Grade.DIRECT, stroke)
        while goal & self.grid and (self.advance(up_to) or self.refute_one(goal, up_to)):
            pass

    def refute_one(self, goal: int, up_to: Grade) -> bool:
        wanted = [(row, place) for row, byte in enumerate(by_row(goal & self.grid)) for place in PLACES[byte]]
        for grade in (Grade.SUPPOSITION, Grade.CASES):
            for row, place in wanted if grade <= up_to else ():
                if proof := self.suppose("suppose", row, place, grade):
                    cell = of_row(row, 1 << place)
                    verdict = _step(_about("refuted", row, place, cell), grade)
                    self.note(cell, grade, ([*proof[0], verdict], proof[1]))
                    return True
        return False

    def suppose(self, rule: str, row: int, place: int, up_to: Grade) -> _Proof | None:
        """Shows that it leads to nonsense, if that can be done."""
        others = _whole(row) ^ of_row(row, 1 << place)
        proof = _Sheet(self.clues, self.grid & ~others, self.golem).reach_nonsense(up_to)
        if proof is None:
            return None
        return [_step(_about(rule, row, place, others), Grade.SUPPOSITION, proof[0])], proof[1] & ~others

    def reach_nonsense(self, up_to: Grade) -> _Proof | None:
        while not (nonsense := self.nonsense()) and self.advance(up_to):
            pass
        if nonsense:
            last, needed = _step(nonsense, Grade.SIMPLE), nonsense.uses
        elif up_to is Grade.CASES:
            last, needed = self.split()
        else:
            return None
        steps, needed = self.account_for(needed)
        return [*steps, last], needed

    def nonsense(self) -> Claim | None:
        if (row := by_ingredient(self.grid).find(0)) >= 0:
            return Claim("nothing_left", {"ingredient": INGREDIENTS[row]}, 0, of_row(row))
        if (place := by_alchemical(self.grid).find(0)) >= 0:
            return Claim("nobody_left", listing(1 << place), 0, of_alchemicals(1 << place))
        if self.golem and (row := by_row(self.grid).find(0)) >= 0:
            return Claim("no_trigger_left", part_naming(row), 0, _whole(row))
        return None

    def split(self) -> tuple[Step, int]:
        """Tries each cell of the row that has few left and takes part in the tightest facts."""
        rows = by_row(self.grid)
        weights = [0.01] * len(rows)
        ties = [(mix.ingredient, mix.other, 1 / len(mix.potions)) for mix in self.clues.mixes]
        for row, other, tightness in [*ties, *(self.golem.ties() if self.golem else ())]:
            if rows[other].bit_count() > 1:
                weights[row] += tightness
        undecided = [row for row, left in enumerate(rows) if left.bit_count() > 1]
        row = min(undecided, key=lambda row: rows[row].bit_count() / weights[row])
        needed = uses = _whole(row) & ~self.grid
        cases = []
        for place in PLACES[rows[row]]:
            proof = self.suppose("case", row, place, Grade.CASES)
            assert proof is not None
            cases += proof[0]
            needed |= proof[1]
        if row in PART_ROWS:
            claim = Claim("cases_trigger", part_naming(row, rows[row]), 0, uses)
        else:
            claim = Claim("cases", {"ingredient": INGREDIENTS[row], **listing(rows[row])}, 0, uses)
        return _step(claim, Grade.CASES, cases), needed

    def account_for(self, needed: int) -> _Proof:
        """Only the steps that lead to these crosses."""
        steps: list[Step] = []
        for cells, grade, why in reversed(self.history):
            if cells & needed:
                if isinstance(why, Stroke):
                    claim = why.claim(cells & needed)
                    why = [_step(claim, grade)], claim.uses
                steps[:0] = why[0]
                needed = needed & ~cells | why[1]
        return steps, needed


def _whole(row: int) -> int:
    return of_row(row) & (FULL | EVERY_TRIGGER)


def _about(rule: str, row: int, place: int, cells: int) -> Claim:
    if row in PART_ROWS:
        return Claim(f"{rule}_trigger", part_naming(row, 1 << place), cells)
    return Claim(rule, {"ingredient": INGREDIENTS[row], "alchemical": ALCHEMICALS[place]}, cells)


def _step(claim: Claim, grade: Grade, steps: Iterable[Step] = ()) -> Step:
    cells, uses = cells_in(claim.cells), cells_in(claim.uses)
    triggers = triggers_in(claim.cells), triggers_in(claim.uses)
    return Step(claim.rule, grade, claim.params, cells, uses, claim.facts, tuple(steps), *triggers)
