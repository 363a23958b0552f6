"""What a seat can be asked. Dispatch with `match` and `assert_never`, so that no question is missed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from alchemists.alchemy.elements import Alchemical, Ingredient, Potion, Quality
from alchemists.game.components import Space
from alchemists.game.records import Frozen

# Programs may read these of any question, as attributes and in JSON. They are None where they do not apply.
BLANKS = dict.fromkeys(("space", "extra", "potion", "guarantee", "ingredient", "alchemical", "left", "mixer"))


class _Asked(Frozen, frozen=True, kw_only=True, tag_field="kind"):
    space: Space | None = None
    # What gives this action without cubes of its own: an artifact, or "immediate_publication".
    extra: str | None = None

    if not TYPE_CHECKING:
        # Hidden from the type checker, so that our own code has to know which question it holds.
        potion = guarantee = ingredient = alchemical = left = mixer = None

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, **BLANKS, **asdict(self)}


class KeepQuestion(_Asked, frozen=True, tag="keep"):
    pass


class DiscardQuestion(_Asked, frozen=True, tag="discard"):
    """For a Herbalist. `left` counts this card too."""

    left: int


class OrderQuestion(_Asked, frozen=True, tag="order"):
    pass


class DeclareQuestion(_Asked, frozen=True, tag="declare"):
    pass


class ForageQuestion(_Asked, frozen=True, tag="forage"):
    pass


class TransmuteQuestion(_Asked, frozen=True, tag="transmute"):
    pass


class CustodianQuestion(_Asked, frozen=True, tag="custodian"):
    pass


class BidQuestion(_Asked, frozen=True, tag="bid"):
    pass


class OfferQuestion(_Asked, frozen=True, tag="offer"):
    pass


class SellMixQuestion(_Asked, frozen=True, tag="sell_mix"):
    potion: Potion
    guarantee: Quality


class BuyQuestion(_Asked, frozen=True, tag="buy"):
    pass


class DebunkQuestion(_Asked, frozen=True, tag="debunk"):
    pass


class ResealQuestion(_Asked, frozen=True, tag="reseal"):
    """For a Publisher. `alchemical` is the one that the theory will have."""

    ingredient: Ingredient
    alchemical: Alchemical


class PublishQuestion(_Asked, frozen=True, tag="publish"):
    pass


class SealQuestion(_Asked, frozen=True, tag="seal"):
    ingredient: Ingredient
    # None for an endorsement.
    alchemical: Alchemical | None


class GrantQuestion(_Asked, frozen=True, tag="grant"):
    pass


class StudentQuestion(_Asked, frozen=True, tag="student"):
    pass


class DrinkQuestion(_Asked, frozen=True, tag="drink"):
    pass


class ExhibitQuestion(_Asked, frozen=True, tag="exhibit"):
    pass


class ExhibitMixQuestion(_Asked, frozen=True, tag="exhibit_mix"):
    potion: Potion


class PeriscopeQuestion(_Asked, frozen=True, tag="periscope"):
    # Whose mix it would look at.
    mixer: int


class ThinkingCapQuestion(_Asked, frozen=True, tag="thinking_cap"):
    # Pairs still to mix.
    left: int


class AltarQuestion(_Asked, frozen=True, tag="altar"):
    pass


class SetAsideQuestion(_Asked, frozen=True, tag="set_aside"):
    pass


Question = (
    KeepQuestion
    | DiscardQuestion
    | OrderQuestion
    | DeclareQuestion
    | ForageQuestion
    | TransmuteQuestion
    | CustodianQuestion
    | BidQuestion
    | OfferQuestion
    | SellMixQuestion
    | BuyQuestion
    | DebunkQuestion
    | ResealQuestion
    | PublishQuestion
    | SealQuestion
    | GrantQuestion
    | StudentQuestion
    | DrinkQuestion
    | ExhibitQuestion
    | ExhibitMixQuestion
    | PeriscopeQuestion
    | ThinkingCapQuestion
    | AltarQuestion
    | SetAsideQuestion
)
