"""The deduction grid as one integer: a byte per ingredient, with a bit per alchemical.

Where the golem matters, two more *rows* follow, for its ears and its chest, with a bit per trigger.
"""

from __future__ import annotations

from functools import cache

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS
from alchemists.alchemy.golem import PARTS, TRIGGERS, Part, Trigger
from alchemists.deduction.steps import Cell, TriggerCell

FULL = (1 << 64) - 1
_FIRST_OF_EACH = FULL // 255
PART_ROWS = (8, 9)
EVERY_TRIGGER = sum(63 << 8 * row for row in PART_ROWS)

# The places of the bits that are set in each byte.
PLACES = tuple(tuple(place for place in range(8) if byte >> place & 1) for byte in range(256))


def of_row(row: int, places: int = 255) -> int:
    return places << 8 * row


def of_alchemicals(alchemicals: int) -> int:
    return alchemicals * _FIRST_OF_EACH


def of_cell(cell: Cell) -> int:
    return of_row(cell[0].position, 1 << cell[1].position)


def of_trigger(part: Part, trigger: Trigger) -> int:
    return of_row(PART_ROWS[PARTS.index(part)], 1 << TRIGGERS.index(trigger))


def by_row(grid: int) -> bytes:
    return grid.to_bytes(10, "little")


def by_ingredient(grid: int) -> bytes:
    return grid.to_bytes(10, "little")[:8]


def by_alchemical(grid: int) -> bytes:
    """Per alchemical, a bit for each ingredient."""
    return mirrored(grid & FULL, 1)


def mirrored(squares: int, count: int) -> bytes:
    """Exchanges rows and columns in each of so many squares of 8 by 8 bits."""
    for shift, blocks in _swaps(count):
        swapped = (squares ^ squares >> shift) & blocks
        squares ^= swapped ^ swapped << shift
    return squares.to_bytes(8 * count, "little")


@cache
def _swaps(count: int) -> list[tuple[int, int]]:
    """Three swaps do it: of single bits, of 2×2 blocks and of 4×4 blocks."""
    swaps = (7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0x00000000F0F0F0F0)
    return [(shift, int.from_bytes(blocks.to_bytes(8) * count)) for shift, blocks in swaps]


def cells_in(grid: int) -> tuple[Cell, ...]:
    return tuple(
        (ingredient, ALCHEMICALS[place])
        for ingredient, byte in zip(INGREDIENTS, by_ingredient(grid), strict=True)
        for place in PLACES[byte]
    )


def triggers_in(grid: int) -> tuple[TriggerCell, ...]:
    if grid <= FULL:
        return ()
    rows = zip(PARTS, by_row(grid)[8:], strict=True)
    return tuple((part, str(TRIGGERS[place])) for part, byte in rows for place in PLACES[byte])
