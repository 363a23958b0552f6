"""What a request may say about a table. None can name a seed, a code or a module."""

import unicodedata
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StrictBool, StrictInt, model_validator

from alchemists.alchemy import Ingredient
from alchemists.coach.help import HelpLevel
from alchemists.errors import Problem
from alchemists.game.components import PLAYER_COUNTS, Handicap, Variant
from alchemists.game.options import check_seats, read_grants
from alchemists.replay.game_file import LONGEST_NAME, Grid
from alchemists.server.wire import Body
from alchemists.tables.marks import MOST_NOTES
from alchemists.tables.model import Seat
from alchemists.tables.options import TableOptions

_YEAR = 365 * 24 * 3600
# These would turn round the text that follows a name.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def _clean_name(typed: str) -> str:
    name = typed.strip()
    if len(name) > LONGEST_NAME:
        name = unicodedata.normalize("NFC", name[: 5 * LONGEST_NAME])
    kinds = [unicodedata.category(letter) for letter in name]
    if (
        len(name) > LONGEST_NAME
        or all(kind[0] in "MZ" or kind == "Cf" for kind in kinds)
        or {"Cc", "Cs", "Zl", "Zp"} & set(kinds)
        or _DIRECTION_CONTROLS & set(map(unicodedata.bidirectional, name))
    ):
        raise Problem("bad_player_name", most=LONGEST_NAME)
    return name


Name = Annotated[str, AfterValidator(_clean_name), Field(description=f"Up to {LONGEST_NAME} characters.")]
Notation = Annotated[str, Field(examples=["order 3"])]
Moves = Annotated[list[Notation], Field(min_length=1, max_length=32)]
StepNumber = Annotated[StrictInt, Field(ge=0, lt=2**31)]


class NewHandicap(Body):
    """What is left out follows the table's variant."""

    hand: Variant | None = None
    conference: Variant | None = None
    debunk: Variant | None = None


class NewSeat(Body):
    """Exactly one of `name`, `bot` and `open`."""

    name: Name | None = None
    bot: str | None = None
    open: StrictBool = False
    help: HelpLevel = "auto"
    handicap: NewHandicap | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.name is not None) + (self.bot is not None) + self.open != 1:
            raise Problem("bad_seat")
        return self

    def seat(self, usual: Variant) -> Seat:
        given = self.handicap or NewHandicap()
        handicap = Handicap(given.hand or usual, given.conference or usual, given.debunk or usual)
        return Seat(self.help, handicap, name=self.name, bot=self.bot)


class NewGrant(Body):
    ingredients: list[Ingredient]
    points: StrictInt


class NewTable(Body):
    variant: Variant = Variant.APPRENTICE
    seats: Annotated[
        list[NewSeat],
        Field(
            json_schema_extra={"minItems": PLAYER_COUNTS[0], "maxItems": PLAYER_COUNTS[-1]},
            examples=[[{"name": "Ada"}, {"bot": "adept"}, {"open": True}]],
        ),
    ]
    first: StrictInt | Literal["random"] = 0
    grants: list[NewGrant] | None = None
    patience: Annotated[StrictInt, Field(ge=1, le=_YEAR)] | None = None
    guided: StrictBool = False

    def options(self) -> TableOptions:
        first = None if self.first == "random" else self.first
        check_seats(len(self.seats), first or 0)
        grants = read_grants(None if self.grants is None else [tile.model_dump() for tile in self.grants])
        return TableOptions(self.variant, first, grants, self.patience, self.guided)


class SeatClaim(Body):
    name: Name


class MoveRequest(Body):
    """Either `move`, or `moves`: a sequence in which only the last may reveal something."""

    decision: Annotated[str, Field(max_length=200)] | None
    move: Notation | None = None
    moves: Moves | None = None

    def sequence(self) -> list[str]:
        if self.moves and self.move is None:
            return self.moves
        if self.move is None or self.moves:
            raise Problem("move_or_moves")
        return [self.move]


class Draft(Body):
    """With `trim`, moves that are not legal where they stand are left out rather than refused."""

    moves: Annotated[list[Notation], Field(max_length=32)]
    trim: StrictBool = False


class UndoRequest(Body):
    """`step` is the state's `undo`. With it, a request that is sent twice takes back one move."""

    step: StepNumber | None = None


class BotChoice(Body):
    bot: str


class NewMarks(Body):
    marks: Grid = Field(default_factory=dict)
    notes: Annotated[str, Field(max_length=MOST_NOTES)] = ""


class KnownTable(Body):
    id: str
    tokens: list[str | None] = Field(default_factory=list, max_length=8)


class KnownTables(Body):
    tables: Annotated[list[KnownTable], Field(max_length=100)]
