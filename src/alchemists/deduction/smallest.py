"""Finds the fewest facts that leave no world: the reason for an exclusion, or the heart of a clash.

Each world must be ruled out by some chosen fact. So we keep a few worlds that slipped through earlier
tries, choose the fewest facts that rule out those, and try again until none slips through.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Generic, Protocol, Self, TypeVar

# The search gives up after this much work, about 15 ms. Work is counted, not timed, so answers repeat.
_EFFORT = 22_000
_COST_OF_MASK = 2


class _Set(Protocol):
    """An integer's bits will do. An empty one is false."""

    def __and__(self, other: Self, /) -> Self: ...


S = TypeVar("S", bound=_Set)


class _TiredError(Exception):
    pass


def smallest_set(worlds: S, masks: Sequence[S], slowdown: int = 1) -> tuple[list[int], bool]:
    """The places of masks that together leave none of `worlds`, and whether no fewer could.

    All the masks together must leave none. Even when fewer might do, none of those given is spare.
    Sets that are `slowdown` times slower than integers get as much less of a search.
    """
    if not worlds:
        return [], True
    for place, mask in enumerate(masks):
        if not worlds & mask:
            return [place], True
    best = _without_spares(worlds, masks)
    search = _Search(worlds, masks, _EFFORT // slowdown)
    try:
        for size in range(2, len(best)):
            if (found := search.of_size(size)) is not None:
                return found, True
    except _TiredError:
        return best, False
    return best, True


def _without_spares(worlds: S, masks: Sequence[S]) -> list[int]:
    """Takes masks in order until nothing is left. The last one taken is needed; begin again with it."""
    needed: list[int] = []
    end = len(masks)
    while worlds:
        left = worlds
        end = next(place for place in range(end) if not (left := left & masks[place]))
        needed.append(end)
        worlds &= masks[end]
    return needed[::-1]


def _places(chosen: int) -> Iterator[int]:
    while chosen:
        lowest = chosen & -chosen
        yield lowest.bit_length() - 1
        chosen ^= lowest


class _Search(Generic[S]):
    def __init__(self, worlds: S, masks: Sequence[S], effort: int) -> None:
        self.worlds = worlds
        self.masks = masks
        self.effort = effort
        # Per world that slipped through, a bit for each mask that rules it out.
        self.needs: list[int] = []

    def spend(self, work: int) -> None:
        self.effort -= work
        if self.effort < 0:
            raise _TiredError

    def of_size(self, size: int) -> list[int] | None:
        return self.extend(self.worlds, [], 0, 0, size)

    def extend(self, left: S, chosen: list[int], taken: int, barred: int, room: int) -> list[int] | None:
        if not left:
            return sorted(chosen)
        if not room:
            return None
        self.spend(_COST_OF_MASK + len(self.needs) // 4)
        unmet = [need & ~barred for need in self.needs if not need & taken] or [self.learn(left) & ~barred]
        unmet.sort(key=int.bit_count)
        if _fewest_to_meet(unmet) > room:
            return None
        choices = unmet[0]
        if room == 1:
            for need in unmet:
                choices &= need
        for place in _places(choices):
            self.spend(_COST_OF_MASK)
            rest = left & self.masks[place]
            if room == 1 and rest:
                self.learn(rest)
            elif found := self.extend(rest, [*chosen, place], taken | 1 << place, barred, room - 1):
                return found
            barred |= 1 << place
        return None

    def learn(self, left: S) -> int:
        """Notes which masks rule out one of the worlds left, taking one that few of them do."""
        self.spend(_COST_OF_MASK * len(self.masks))
        need = 0
        for place, mask in enumerate(self.masks):
            if kept := left & mask:
                left = kept
            else:
                need |= 1 << place
        self.needs.append(need)
        return need


def _fewest_to_meet(needs: list[int]) -> int:
    """A lower bound: needs that share no mask take one each."""
    count = seen = 0
    for need in needs:
        if not need & seen:
            count += 1
            seen |= need
    return count
