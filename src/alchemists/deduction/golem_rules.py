"""The ways in which a person reasons from the golem's tests and animations. See `rules.py`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple

from alchemists.alchemy import (
    ALCHEMICALS,
    INGREDIENTS,
    Alchemical,
    Animation,
    GolemFact,
    GolemTest,
    Ingredient,
)
from alchemists.alchemy.golem import PARTS, TRIGGERS, Trigger
from alchemists.alchemy.theories import wrong_signs
from alchemists.deduction.grid import PART_ROWS, PLACES, by_row, of_row
from alchemists.deduction.rules import Claim, Params, Stroke, listed, listing, names, unions
from alchemists.deduction.steps import Grade


def _partners(fit: Callable[[Alchemical, Alchemical], bool]) -> bytes:
    return unions(sum(1 << b.position for b in ALCHEMICALS if b is not a and fit(a, b)) for a in ALCHEMICALS)


class _Table(NamedTuple):
    """For each set of triggers, the alchemicals that go with one of them, and the other way round."""

    alchemicals: bytes
    triggers: bytes

    @classmethod
    def of(cls, fit: Callable[[Trigger, Alchemical], bool]) -> _Table:
        return cls(
            unions(sum(1 << a.position for a in ALCHEMICALS if fit(each, a)) for each in TRIGGERS),
            unions(sum(1 << n for n, each in enumerate(TRIGGERS) if fit(each, a)) for a in ALCHEMICALS),
        )


# Per kind of bond and set of alchemicals, what the other ingredient may be. These hold for every golem.
_PARTNERS = {
    "alike": _partners(lambda a, b: b is a.opposite),
    "unlike": _partners(lambda a, b: b is not a.opposite),
    "animating": _partners(lambda a, b: len(wrong_signs(a, b)) == 1),
}
# By what a part did.
_TABLES = {
    "reacted": _Table.of(Trigger.reacts_to),
    "unmoved": _Table.of(lambda trigger, alchemical: not trigger.reacts_to(alchemical)),
    "woke": _Table.of(Trigger.wakes_to),
}


class _Bond(NamedTuple):
    """What the golem shows of two ingredients, whatever its triggers are."""

    rule: str
    row: int
    other: int
    facts: tuple[GolemFact, ...]


class _Link(NamedTuple):
    """What one part `did` for one ingredient. Both are rows of the grid."""

    did: str
    row: int
    part: int
    fact: GolemFact


class GolemClues:
    """The golem's facts, laid out for its rules."""

    def __init__(self, facts: Iterable[GolemFact]) -> None:
        facts = list(dict.fromkeys(facts))
        tests = [fact for fact in facts if isinstance(fact, GolemTest)]
        animations = [fact for fact in facts if isinstance(fact, Animation)]
        self.failures = [fact for fact in animations if not fact.success]
        self.bonds: list[_Bond] = []
        self.links: list[_Link] = []
        for a, b in sorted(combinations(tests, 2), key=lambda two: two[0].reaction != two[1].reaction):
            self.bind("alike" if a.reaction == b.reaction else "unlike", a.ingredient, b.ingredient, a, b)
        for test in tests:
            for part, reacted in zip(PART_ROWS, test.reaction, strict=True):
                self.links.append(
                    _Link("reacted" if reacted else "unmoved", test.ingredient.position, part, test)
                )
        for each in animations:
            if each.success:
                self.bind("animating", each.first, each.second, each)
                rows = each.first.position, each.second.position
                self.links += [_Link("woke", row, part, each) for row in rows for part in PART_ROWS]

    def bind(self, rule: str, first: Ingredient, second: Ingredient, *facts: GolemFact) -> None:
        a, b = first.position, second.position
        self.bonds += [_Bond(rule, a, b, facts), _Bond(rule, b, a, facts)]

    def ties(self) -> Iterator[tuple[int, int, float]]:
        """Two rows, and how much a choice in the first narrows the second."""
        for bond in self.bonds:
            yield bond.row, bond.other, {"alike": 1, "animating": 0.5}.get(bond.rule, 0.15)
        for link in self.links:
            yield from ((link.row, link.part, 0.15), (link.part, link.row, 0.3))
        for failure in self.failures:
            rows = (failure.first.position, failure.second.position, *PART_ROWS)
            yield from ((row, row, 0.1) for row in rows)

    def rules(self) -> list[tuple[Grade, Callable[[int], Stroke | None]]]:
        return [
            (Grade.SIMPLE, self.unbonded),
            (Grade.COMBINED, _one_color),
            (Grade.COMBINED, self.unlinked),
            (Grade.COMBINED, self.failed),
        ]

    def unbonded(self, grid: int) -> Stroke | None:
        rows = by_row(grid)
        for bond in self.bonds:
            if lonely := rows[bond.row] & ~_PARTNERS[bond.rule][rows[bond.other]]:
                break
        else:
            return None

        def claim(cells: int) -> Claim:
            lonely = by_row(cells)[bond.row]
            wanted = _PARTNERS[bond.rule][lonely]
            partners = 255 & ~wanted if bond.rule == "unlike" else wanted
            params: Params = {"ingredient": INGREDIENTS[bond.row], "other": INGREDIENTS[bond.other]}
            params |= {"partners": names(partners), **listing(lonely)}
            return Claim(bond.rule, params, cells, of_row(bond.other, wanted), bond.facts)

        return Stroke(of_row(bond.row, lonely), claim)

    def unlinked(self, grid: int) -> Stroke | None:
        rows = by_row(grid)
        for link in self.links:
            table = _TABLES[link.did]
            if triggers := rows[link.part] & ~table.triggers[rows[link.row]]:
                return Stroke(of_row(link.part, triggers), partial(_no_trigger, link))
            if alchemicals := rows[link.row] & ~table.alchemicals[rows[link.part]]:
                return Stroke(of_row(link.row, alchemicals), partial(_no_fit, link))
        return None

    def failed(self, grid: int) -> Stroke | None:
        """With the golem known, a pair that failed cannot be the two that animate it."""
        rows = by_row(grid)
        ears, chest = (rows[part] for part in PART_ROWS)
        if ears.bit_count() != 1 or chest.bit_count() != 1:
            return None
        waking = _TABLES["woke"].alchemicals[ears] & _TABLES["woke"].alchemicals[chest]
        for fact in self.failures:
            for one, other in ((fact.first, fact.second), (fact.second, fact.first)):
                if not rows[other.position] & ~waking and rows[one.position] & waking:
                    uses = of_row(other.position, 255 ^ waking) | sum(
                        of_row(n, 63 ^ rows[n]) for n in PART_ROWS
                    )
                    params = {"ingredient": one, "other": other, **listing(waking)}
                    params |= {"ears": trigger_name(PLACES[ears][0]), "chest": trigger_name(PLACES[chest][0])}
                    return Stroke.of(Claim("failed", params, of_row(one.position, waking), uses, (fact,)))
        return None


def trigger_name(place: int) -> str:
    """As the catalog has it, after `trigger-`."""
    return str(TRIGGERS[place]).replace(" ", "_")


def part_naming(row: int, triggers: int = 0) -> Params:
    return {"part": PARTS[PART_ROWS.index(row)], **listed("trigger", [*map(trigger_name, PLACES[triggers])])}


def _no_trigger(link: _Link, cells: int) -> Claim:
    triggers = by_row(cells)[link.part]
    wanted = _TABLES[link.did].alchemicals[triggers]
    params = part_naming(link.part, triggers) | {"ingredient": INGREDIENTS[link.row], "did": link.did}
    return Claim("trigger", params | listing(255 ^ wanted), cells, of_row(link.row, wanted), (link.fact,))


def _no_fit(link: _Link, cells: int) -> Claim:
    alchemicals = by_row(cells)[link.row]
    wanted = _TABLES[link.did].triggers[alchemicals]
    params = part_naming(link.part, 63 ^ wanted) | {"ingredient": INGREDIENTS[link.row], "did": link.did}
    return Claim("reaction", params | listing(alchemicals), cells, of_row(link.part, wanted), (link.fact,))


def _one_color(grid: int) -> Stroke | None:
    """The color of one part is known, so it is not the other's."""
    rows = by_row(grid)
    for part, other in (PART_ROWS, PART_ROWS[::-1]):
        for first in range(0, len(TRIGGERS), 2):
            both_sizes = 3 << first
            if not rows[other] & ~both_sizes and rows[part] & both_sizes:
                params = part_naming(part) | {"color": TRIGGERS[first].color}
                return Stroke.of(
                    Claim("colors", params, of_row(part, both_sizes), of_row(other, 63 ^ both_sizes))
                )
    return None
