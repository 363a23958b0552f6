"""Sets of *possibilities*: pairs of a solution and one of the 24 golems."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cache, reduce
from operator import and_, or_

from alchemists.alchemy import ALCHEMICALS, PAIRS, Animation, Evidence, GolemFact, Ingredient
from alchemists.alchemy.golem import GOLEMS, TRIGGERS, Part, Trigger
from alchemists.deduction.smallest import smallest_set
from alchemists.deduction.worlds import EVERY, Pair, cell_masks, mask_of

# How many times longer a step of the search takes when it has to follow each golem.
_GOLEM_SLOWDOWN = 8


class Possibilities:
    """`worlds` has a bit for each solution that fits with at least one golem. An empty set is false.

    `limits` holds, per golem, the worlds that the golem's own facts leave it, and is empty without those.
    """

    __slots__ = ("limits", "worlds")

    def __init__(self, worlds: int = EVERY, limits: tuple[int, ...] = ()) -> None:
        self.worlds = worlds
        self.limits = limits

    @classmethod
    def of(cls, facts: Iterable[Evidence]) -> Possibilities:
        """Those in which all these facts hold."""
        worlds, about_golem = EVERY, []
        for fact in set(facts):
            if isinstance(fact, GolemFact):
                about_golem.append(_of_golem_fact(fact))
            else:
                worlds &= mask_of(fact)
        return reduce(and_, about_golem, cls(worlds))

    @classmethod
    def with_trigger(cls, part: Part, triggers: Collection[Trigger]) -> Possibilities:
        return cls(EVERY, tuple(EVERY if golem.trigger(part) in triggers else 0 for golem in GOLEMS))

    def given(self, fact: Evidence) -> Possibilities:
        return self & Possibilities.of([fact])

    def by_golem(self) -> list[int]:
        """The worlds that fit with each of `GOLEMS`."""
        return [self.worlds & limit for limit in self.limits] or [self.worlds] * len(GOLEMS)

    def triggers(self, part: Part) -> list[Trigger]:
        """What this part of the golem can still react to."""
        left = {golem.trigger(part) for golem, worlds in zip(GOLEMS, self.by_golem(), strict=True) if worlds}
        return [each for each in TRIGGERS if each in left]

    def animators(self) -> list[Pair]:
        """The pairs that may still animate the golem."""
        return [pair for pair in PAIRS if self.given(Animation(*pair, success=True))]

    def __and__(self, other: Possibilities) -> Possibilities:
        worlds = self.worlds & other.worlds
        if not (worlds and self.limits and other.limits):
            return Possibilities(worlds, self.limits or other.limits)
        limits = tuple(map(and_, self.limits, other.limits))
        return Possibilities(worlds & reduce(or_, limits), limits)

    def __bool__(self) -> bool:
        return bool(self.worlds)


def fewest_against(doubted: Possibilities, facts: Sequence[Evidence]) -> tuple[list[int], bool]:
    """The places of the fewest facts that rule out all of `doubted`, as `smallest_set` gives them."""
    plain = [mask_of(fact) for fact in facts if not isinstance(fact, GolemFact)]
    if len(plain) == len(facts):
        return smallest_set(doubted.worlds, plain)
    return smallest_set(doubted, [Possibilities.of([fact]) for fact in facts], _GOLEM_SLOWDOWN)


@cache
def _of_golem_fact(fact: GolemFact) -> Possibilities:
    if isinstance(fact, Animation):
        waking = [tuple(map(golem.wakes_to, ALCHEMICALS)) for golem in GOLEMS]
        lives = {each: _among(fact.first, each) & _among(fact.second, each) for each in set(waking)}
        fitting = lives if fact.success else {each: EVERY ^ worlds for each, worlds in lives.items()}
        limits = tuple(fitting[each] for each in waking)
    else:
        limits = tuple(
            _among(fact.ingredient, tuple(golem.reaction(each) == fact.reaction for each in ALCHEMICALS))
            for golem in GOLEMS
        )
    return Possibilities(reduce(or_, limits), limits)


@cache
def _among(ingredient: Ingredient, chosen: tuple[bool, ...]) -> int:
    """The worlds in which it is one of the alchemicals that are `chosen`."""
    return reduce(or_, (cell for cell, is_in in zip(cell_masks()[ingredient], chosen, strict=True) if is_in))
