"""What is chosen when a table is made, and stays."""

from msgspec import Struct

from alchemists.game.components import GrantTile, Variant


class TableOptions(Struct, frozen=True):
    variant: Variant
    # None draws lots.
    first: int | None
    grants: tuple[GrantTile, ...]
    # Seconds for which a question may stay open before the creator may put a bot in that seat.
    patience: int | None
    guided: bool
    promos: tuple[str, ...] = ()
    # Someone who plays alone against bots has them anyway.
    hints: bool = False
    title: str | None = None
    # The bot that takes a seat by itself once `patience` has run out.
    standin: str | None = None
