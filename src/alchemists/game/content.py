"""What is in the box. A game names its sets, so declaring a card changes no game that lacks it."""

from __future__ import annotations

from functools import cache

from alchemists.game.components import FAVOR_COPIES, Adventurer, Favor, Space
from alchemists.game.records import Frozen


class Content(Frozen, frozen=True):
    """Each kind once, in the order in which seeds shuffle them."""

    artifacts: tuple[str, ...] = ()
    favors: tuple[Favor, ...] = ()
    spaces: tuple[Space, ...] = ()
    adventurers: tuple[Adventurer, ...] = ()

    @property
    def favor_cards(self) -> tuple[Favor, ...]:
        return tuple([favor for favor in self.favors for _ in range(FAVOR_COPIES[favor])])


BASE = "base"
# Saves name these, so a released set is never edited.
SETS = {
    BASE: Content(
        artifacts=(
            *("boots_of_speed", "discount_card", "magic_mortar", "periscope", "printing_press"),
            *("robe_of_respect", "amulet_of_rhetoric", "hypnotic_amulet", "seal_of_authority"),
            *("silver_chalice", "thinking_cap", "witchs_trunk", "altar_of_gold", "bronze_cup"),
            *("crystal_cabinet", "feather_in_cap", "magic_mirror", "wisdom_idol"),
        ),
        favors=(
            *(Favor.ASSISTANT, Favor.ASSOCIATE, Favor.CUSTODIAN, Favor.SAGE, Favor.SHOPKEEPER),
            *(Favor.BARMAID, Favor.MERCHANT, Favor.HERBALIST),
        ),
        spaces=(
            *(Space.FORAGE, Space.TRANSMUTE, Space.CUSTODIAN, Space.SELL, Space.BUY, Space.DEBUNK),
            *(Space.PUBLISH, Space.STUDENT, Space.DRINK, Space.EXHIBIT),
        ),
        adventurers=(
            *(Adventurer.RANGER, Adventurer.BARBARIAN, Adventurer.SORCERESS, Adventurer.ASSASSIN),
            *(Adventurer.KNIGHT, Adventurer.WARRIOR),
        ),
    ),
    "publisher": Content(favors=(Favor.PUBLISHER,)),
}


def promo_names() -> list[str]:
    """The sets that a table may add to the base game."""
    return [name for name in SETS if name != BASE]


@cache
def content_of(sets: tuple[str, ...]) -> Content:
    chosen = [SETS[name] for name in sets]
    return Content(
        tuple(artifact for each in chosen for artifact in each.artifacts),
        tuple(favor for each in chosen for favor in each.favors),
        tuple(space for space in Space if any(space in each.spaces for each in chosen)),
        tuple(adventurer for each in chosen for adventurer in each.adventurers),
    )
