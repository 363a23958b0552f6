"""The ways in which a person crosses out cells. Each rule looks at the open cells and offers a `Stroke`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from alchemists.alchemy import (
    ALCHEMICALS,
    INGREDIENTS,
    POTIONS,
    Evidence,
    Fact,
    Has,
    Is,
    Makes,
    Potion,
    Shines,
    react,
)
from alchemists.deduction.grid import PLACES, by_alchemical, by_ingredient, of_alchemicals, of_row
from alchemists.deduction.steps import Grade

Params = dict[str, str | int]


class Claim(NamedTuple):
    """What a step will say: it crosses out `cells`, because those in `uses` are crossed out."""

    rule: str
    params: Params
    cells: int
    uses: int = 0
    facts: tuple[Evidence, ...] = ()


class Stroke(NamedTuple):
    """Cells that can be crossed out. Most strokes never get into an explanation, so the wording waits:
    `claim` is called with those of the cells that turn out to matter."""

    cells: int
    claim: Callable[[int], Claim]

    @classmethod
    def of(cls, claim: Claim) -> Stroke:
        return cls(claim.cells, lambda _: claim)


class MixClue(NamedTuple):
    """All that is noted about one pair, seen from the side of `ingredient`."""

    ingredient: int
    other: int
    potions: tuple[Potion, ...]
    facts: tuple[Fact, ...]
    # Per set of alchemicals, the set of those that make one of the potions with one of them.
    partners: bytes

    def claim(self, rule: str, cells: int, uses: int = 0, **params: str | int) -> Claim:
        both = {"ingredient": INGREDIENTS[self.ingredient], "other": INGREDIENTS[self.other]}
        return Claim(rule, {**both, **listed("potion", self.potions), **params}, cells, uses, self.facts)


class Clues:
    """Some facts, laid out for the rules."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        self.singles: list[Has | Is | Shines] = []
        pairs: dict[tuple[int, int], list[Makes]] = {}
        for fact in dict.fromkeys(facts):
            if isinstance(fact, Makes):
                pairs.setdefault((fact.first.position, fact.second.position), []).append(fact)
            else:
                self.singles.append(fact)
        self.mixes: list[MixClue] = []
        for (first, second), noted in pairs.items():
            potions = tuple(each for each in POTIONS if all(each in fact.potions for fact in noted))
            rest = potions, tuple(noted), _partners(potions)
            self.mixes += [MixClue(first, second, *rest), MixClue(second, first, *rest)]

    def direct(self) -> Iterator[Stroke]:
        for claim in [*map(_shared_aspect, self.mixes[::2]), *map(_stated, self.singles)]:
            yield Stroke.of(claim)


def listing(alchemicals: int) -> Params:
    return {"alchemicals": names(alchemicals), "count": alchemicals.bit_count()}


def names(alchemicals: int) -> str:
    return ", ".join([ALCHEMICALS[place] for place in PLACES[alchemicals]])


def listed(name: str, things: Sequence[str]) -> Params:
    """A list as a message takes it, so that each language can inflect and join the names."""
    return {f"{name}s": len(things)} | {f"{name}{number}": each for number, each in enumerate(things, 1)}


def unions(sets: Iterable[int]) -> bytes:
    """For each choice among these sets, with a bit for each, their union."""
    found = [0]
    for added in sets:
        found += [each | added for each in found]
    return bytes(found)


@cache
def _partners(potions: tuple[Potion, ...]) -> bytes:
    return unions(
        sum(1 << b.position for b in ALCHEMICALS if b is not a and react(a, b) in potions)
        for a in ALCHEMICALS
    )


def _shared_aspect(mix: MixClue) -> Claim:
    lacking = 255 & ~mix.partners[255]
    cells = of_row(mix.ingredient, lacking) | of_row(mix.other, lacking)
    if len(mix.potions) == 1:
        return mix.claim("shared", cells, opposite=mix.potions[0].opposite)
    return mix.claim("shared_any", cells, 0, **listing(lacking))


def _stated(fact: Has | Is | Shines) -> Claim:
    refused = sum(1 << each.position for each in ALCHEMICALS if not fact.admits(each))
    if isinstance(fact, Shines):
        rule, params = "solar" if fact.solar else "lunar", listing(refused)
    elif isinstance(fact, Has):
        rule, params = "aspect", listed("potion", fact.aspects) | listing(refused)
    elif refused.bit_count() > 4:
        rule, params = "named", listing(255 & ~refused)
    else:
        rule, params = "denied", listing(refused)
    cells = of_row(fact.ingredient.position, refused)
    return Claim(rule, {"ingredient": fact.ingredient, **params}, cells, facts=(fact,))


def _taken(_: Clues, grid: int) -> Stroke | None:
    for ingredient, left in enumerate(by_ingredient(grid)):
        if left.bit_count() == 1 and grid & of_alchemicals(left) & ~of_row(ingredient):
            return _sharing("taken", 1 << ingredient, left)
    return None


def _only_place(_: Clues, grid: int) -> Stroke | None:
    for place, holders in enumerate(by_alchemical(grid)):
        if holders.bit_count() == 1 and grid & of_row(PLACES[holders][0], 255 ^ 1 << place):
            return _sharing("only_place", holders, 1 << place)
    return None


def _group(_: Clues, grid: int) -> Stroke | None:
    """A few ingredients have as few alchemicals between them, or the other way round."""
    rows, columns = by_ingredient(grid), by_alchemical(grid)
    # A larger group leaves a smaller one of the other kind.
    for size in (2, 3, 4):
        for ingredients, alchemicals in _closed(rows, size):
            if (stroke := _sharing("group", ingredients, alchemicals)).cells & grid:
                return stroke
        for alchemicals, ingredients in _closed(columns, size) if size < 4 else ():
            if (stroke := _sharing("only_places", ingredients, alchemicals)).cells & grid:
                return stroke
    return None


def _closed(lines: bytes, size: int) -> Iterator[tuple[int, int]]:
    short = [place for place, line in enumerate(lines) if 1 < line.bit_count() <= size]
    for chosen in combinations(short, size):
        union = 0
        for place in chosen:
            union |= lines[place]
        if union.bit_count() == size:
            yield sum(1 << place for place in chosen), union


def _sharing(rule: str, ingredients: int, alchemicals: int) -> Stroke:
    """These ingredients and as many alchemicals belong together, and so to nothing else."""
    rows, columns = sum(map(of_row, PLACES[ingredients])), of_alchemicals(alchemicals)
    cells, uses = columns & ~rows, rows & ~columns
    if rule.startswith("only"):
        cells, uses = uses, cells

    def claim(_: int) -> Claim:
        members = listed("ingredient", [INGREDIENTS[place] for place in PLACES[ingredients]])
        return Claim(rule, members | listing(alchemicals), cells, uses)

    return Stroke(cells, claim)


def _neutralizing(clues: Clues, grid: int) -> Stroke | None:
    return _unmatched([mix for mix in clues.mixes if mix.potions == (Potion.NEUTRAL,)], grid)


def _no_partner(clues: Clues, grid: int) -> Stroke | None:
    return _unmatched(clues.mixes, grid)


def _unmatched(mixes: list[MixClue], grid: int) -> Stroke | None:
    rows = by_ingredient(grid)
    for mix in mixes:
        if lonely := rows[mix.ingredient] & ~mix.partners[rows[mix.other]]:
            break
    else:
        return None
    return Stroke(of_row(mix.ingredient, lonely), lambda cells: _lonely(mix, rows[mix.other], cells))


def _lonely(mix: MixClue, left: int, cells: int) -> Claim:
    """Why these cells have no partner among what is `left` for the other ingredient."""
    lonely = by_ingredient(cells)[mix.ingredient]
    wanted = mix.partners[lonely]
    uses = of_row(mix.other, wanted)
    if mix.potions == (Potion.NEUTRAL,):
        return mix.claim("neutral", cells, uses, partners=names(wanted), **listing(lonely))
    if len(mix.potions) == 1 and (color := mix.potions[0].color) and wanted.bit_count() == 2:
        alike = mix.partners[wanted]
        size = "big" if ALCHEMICALS[PLACES[alike][0]].is_big(color) else "small"
        cells = of_row(mix.ingredient, alike)
        return mix.claim("sizes", cells, uses, size=size, partners=names(wanted), **listing(alike))
    if wanted.bit_count() <= 4 and len(mix.potions) <= 3:
        return mix.claim("partner", cells, uses, partners=names(wanted), **listing(lonely))
    uses = of_row(mix.other, 255 & ~left)
    return mix.claim("misfit", cells, uses, partners=names(left), left=left.bit_count(), **listing(lonely))


def _used(clues: Clues, grid: int) -> Stroke | None:
    """Every way to make a noted mix takes one and the same alchemical."""
    rows = by_ingredient(grid)
    for mix in clues.mixes[::2]:
        own, others = rows[mix.ingredient], rows[mix.other]
        for place in PLACES[own & others]:
            rest = 255 ^ 1 << place
            if not mix.partners[own & rest] & others & rest:
                stroke = _use(mix, place, own & rest)
                if stroke.cells & grid:
                    return stroke
    return None


def _use(mix: MixClue, place: int, own: int) -> Stroke:
    cells = of_alchemicals(1 << place) & ~of_row(mix.ingredient) & ~of_row(mix.other)

    def claim(_: int) -> Claim:
        # Only the crosses that stand in the way of another recipe matter.
        rest = 255 ^ 1 << place
        blocked_others = mix.partners[own] & rest
        blocked_own = mix.partners[rest & ~blocked_others] & rest
        uses = of_row(mix.ingredient, blocked_own) | of_row(mix.other, blocked_others)
        return mix.claim("used", cells, uses, **listing(1 << place))

    return Stroke(cells, claim)


# In the order in which a person would try them.
RULES: tuple[tuple[Grade, Callable[[Clues, int], Stroke | None]], ...] = (
    (Grade.SIMPLE, _neutralizing),
    (Grade.SIMPLE, _taken),
    (Grade.SIMPLE, _only_place),
    (Grade.COMBINED, _no_partner),
    (Grade.COMBINED, _group),
    (Grade.COMBINED, _used),
)
