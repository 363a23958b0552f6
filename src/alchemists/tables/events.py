"""What happens at a table beside the game itself. Everyone sees these, but for `YouPlanned`."""

from typing import Literal, get_args

from msgspec import Struct


class _Notice(Struct, frozen=True):
    seat: int


class SeatTaken(_Notice, frozen=True, tag="seat_taken"):
    pass


class Undone(_Notice, frozen=True, tag="undone"):
    """The game is again as it was after `to_step`."""

    to_step: int


class HandedOver(_Notice, frozen=True, tag="handed_over"):
    bot: str
    by: Literal["player", "host", "clock"]


class CameBack(_Notice, frozen=True, tag="came_back"):
    pass


class LinkReissued(_Notice, frozen=True, tag="link_reissued"):
    pass


class BotFailed(_Notice, frozen=True, tag="bot_failed"):
    """The seat's bot gave no legal move, so a simple one was played for it."""


class RematchMade(_Notice, frozen=True, tag="rematch_made"):
    table: str


class YouPlanned(_Notice, frozen=True, tag="you_planned"):
    """This step's move came from the seat's plan. To the others it is a move like any."""

    # The kind of question that it answered.
    question: str


Notice = YouPlanned | SeatTaken | Undone | HandedOver | CameBack | LinkReissued | BotFailed | RematchMade
NOTICE_TYPES = {kind.__struct_config__.tag for kind in get_args(Notice)}
