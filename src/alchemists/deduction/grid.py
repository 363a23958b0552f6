"""The deduction grid as one integer: a byte per ingredient, with a bit per alchemical."""

from __future__ import annotations

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS
from alchemists.deduction.steps import Cell

FULL = (1 << 64) - 1
_FIRST_OF_EACH = FULL // 255

# The places of the bits that are set in each byte.
PLACES = tuple(tuple(place for place in range(8) if byte >> place & 1) for byte in range(256))


def of_ingredient(ingredient: int, alchemicals: int = 255) -> int:
    return alchemicals << 8 * ingredient


def of_alchemicals(alchemicals: int) -> int:
    return alchemicals * _FIRST_OF_EACH


def of_cell(cell: Cell) -> int:
    return of_ingredient(cell[0].position, 1 << cell[1].position)


def by_ingredient(grid: int) -> bytes:
    return grid.to_bytes(8, "little")


def by_alchemical(grid: int) -> bytes:
    """Per alchemical, a bit for each ingredient."""
    # The grid is mirrored in three swaps, of single bits, of 2×2 blocks and of 4×4 blocks.
    for shift, blocks in ((7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0x00000000F0F0F0F0)):
        swapped = (grid ^ grid >> shift) & blocks
        grid ^= swapped ^ swapped << shift
    return grid.to_bytes(8, "little")


def cells_in(grid: int) -> tuple[Cell, ...]:
    return tuple(
        (ingredient, ALCHEMICALS[place])
        for ingredient, byte in zip(INGREDIENTS, by_ingredient(grid), strict=True)
        for place in PLACES[byte]
    )
