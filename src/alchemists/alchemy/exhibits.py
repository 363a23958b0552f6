"""What an exhibit does to one's reputation. Like a theory's rules, these also serve the notebook."""

from __future__ import annotations

from collections.abc import Collection
from typing import Literal

from alchemists.alchemy.elements import Potion

MOST_EXHIBITS = 4
FIRST_EXHIBIT_GAIN = 1
BOTH_SIGNS_GAIN = 2
MISSED_EXHIBIT_LOSS = 1

Prize = Literal["first_exhibit", "both_signs"]


def prizes(potion: Potion, own: Collection[Potion], anyones: Collection[Potion]) -> dict[Prize, int]:
    """The gains for a success, after the potions that this player, and any player, has exhibited."""
    won: dict[Prize, int] = {}
    if potion not in anyones:
        won["first_exhibit"] = FIRST_EXHIBIT_GAIN
    if potion.opposite in own:
        won["both_signs"] = BOTH_SIGNS_GAIN
    return won
