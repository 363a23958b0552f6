"""What a request may say about a table. None can name a seed, a code or a module."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, field
from msgspec.structs import fields

from alchemists.alchemy import Alchemical, Ingredient
from alchemists.api.fields import Body, Cleaned
from alchemists.coach.help import HelpLevel
from alchemists.errors import Problem
from alchemists.game.components import PLAYER_COUNTS, Handicap, Variant
from alchemists.game.options import check_seats, read_grants, read_promos
from alchemists.letters import is_blank
from alchemists.replay.game_file import LONGEST_NAME, Grid, MarkKind
from alchemists.replay.origins import Origin
from alchemists.tables.marks import MOST_NOTES
from alchemists.tables.model import Seat
from alchemists.tables.options import TableOptions
from alchemists.tables.tokens import hashed

_YEAR = 365 * 24 * 3600
# These would turn round the text that follows a name.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def _clean_name(typed: str, refusal: str = "bad_player_name") -> str:
    name = typed.strip()
    if len(name) > LONGEST_NAME:
        name = unicodedata.normalize("NFC", name[: 5 * LONGEST_NAME])
    kinds = [unicodedata.category(letter) for letter in name]
    if (
        len(name) > LONGEST_NAME
        or is_blank(name)
        or {"Cc", "Cs", "Zl", "Zp"} & set(kinds)
        or _DIRECTION_CONTROLS & set(map(unicodedata.bidirectional, name))
    ):
        raise Problem(refusal, most=LONGEST_NAME)
    return name


Name = Annotated[str, Cleaned(_clean_name), Meta(description=f"Up to {LONGEST_NAME} characters.")]
Title = Annotated[
    str,
    Cleaned(lambda typed: _clean_name(typed, "bad_title")),
    Meta(description=f"Up to {LONGEST_NAME} characters."),
]
StyleName = Annotated[
    str,
    Meta(
        description="A bot's character, or `random` for one that no other seat has, if the bot can have any.",
        examples=["merchant"],
    ),
]
Notation = Annotated[str, Meta(examples=["order 3"])]
Moves = Annotated[list[Notation], Meta(min_length=1, max_length=32)]
StepNumber = Annotated[int, Meta(ge=0, lt=2**31)]


class NewHandicap(Body):
    """What is left out follows the table's variant."""

    hand: Variant | None = None
    conference: Variant | None = None
    debunk: Variant | None = None


class NewSeat(Body):
    """Exactly one of `name`, `bot` and `open`.

    An open seat may be `kept_for` a friend, and a bot may have a `style`.
    """

    name: Name | None = None
    bot: str | None = None
    open: bool = False
    help: HelpLevel = "auto"
    handicap: NewHandicap | None = None
    kept_for: Name | None = None
    style: StyleName | None = None

    def __post_init__(self) -> None:
        if (self.name is not None) + (self.bot is not None) + self.open != 1:
            raise Problem("bad_seat")
        if self.kept_for is not None and not self.open:
            raise Problem("only_open_kept")
        if self.style is not None and self.bot is None:
            raise Problem("style_needs_bot")

    def seat(self, usual: Variant) -> Seat:
        given = self.handicap or NewHandicap()
        handicap = Handicap(given.hand or usual, given.conference or usual, given.debunk or usual)
        return Seat(
            self.help, handicap, name=self.name, bot=self.bot, kept_for=self.kept_for, style=self.style
        )


class NewGrant(Body):
    ingredients: list[Ingredient]
    points: int


class NewTable(Body, kw_only=True):
    variant: Variant = Variant.APPRENTICE
    seats: Annotated[
        list[NewSeat],
        Meta(
            extra_json_schema={"minItems": PLAYER_COUNTS[0], "maxItems": PLAYER_COUNTS[-1]},
            examples=[[{"name": "Ada"}, {"bot": "adept"}, {"open": True}]],
        ),
    ]
    first: int | Literal["random"] = 0
    grants: list[NewGrant] | None = None
    patience: Annotated[int, Meta(ge=1, le=_YEAR)] | None = None
    guided: bool = False
    promos: Annotated[list[str], Meta(max_length=16, examples=[["publisher"]])] = field(default_factory=list)
    hints: bool = False
    title: Title | None = None
    standin: str | None = None

    def options(self) -> TableOptions:
        first = None if self.first == "random" else self.first
        check_seats(len(self.seats), first or 0)
        grants = read_grants(None if self.grants is None else msgspec.to_builtins(self.grants))
        promos = read_promos(self.promos)
        if self.standin is not None and self.patience is None:
            raise Problem("standin_needs_patience")
        return TableOptions(
            self.variant,
            first,
            grants,
            self.patience,
            self.guided,
            promos,
            self.hints,
            self.title,
            self.standin,
        )

    def fingerprint(self) -> str:
        """Stored with the table, to tell a retry from another request with the same key."""
        return hashed(msgspec.json.encode(_fingerprinted(self)).decode())


# Stored fingerprints were made of these fields, in their order. Any other counts only where it differs from
# its default, so a request may gain optional fields.
_ALWAYS_FINGERPRINTED: dict[type, tuple[str, ...]] = {
    NewTable: ("variant", "seats", "first", "grants", "patience", "guided"),
    NewSeat: ("name", "bot", "open", "help", "handicap"),
    NewHandicap: ("hand", "conference", "debunk"),
    NewGrant: ("ingredients", "points"),
}


def position_fingerprint(origin: Origin, seats: Sequence[NewSeat]) -> str:
    """The same for a table that starts at a position. Stored ones have a seat's `kept_for` too."""
    always = (*_ALWAYS_FINGERPRINTED[NewSeat], "kept_for")
    parts = [{name: getattr(seat, name) for name in _counted(seat, always)} for seat in seats]
    return hashed(msgspec.json.encode((origin, parts)).decode())


def _fingerprinted(value: object) -> object:
    if isinstance(value, list):
        return list(map(_fingerprinted, value))
    if not isinstance(value, Body):
        return value
    names = _counted(value, _ALWAYS_FINGERPRINTED.get(type(value), ()))
    return {name: _fingerprinted(getattr(value, name)) for name in names}


def _counted(value: Body, always: tuple[str, ...]) -> list[str]:
    names = list(always)
    for each in fields(value):
        default = each.default_factory() if callable(each.default_factory) else each.default
        if each.name not in names and getattr(value, each.name) != default:
            names.append(each.name)
    return names


class SeatName(Body):
    name: Name


class SeatClaim(SeatName):
    """With an `invitation`, it takes the seat that is kept for it."""

    invitation: Annotated[str, Meta(max_length=256)] | None = None


class MoveRequest(Body):
    """Either `move`, or `moves`: a sequence in which only the last may reveal something."""

    decision: Annotated[str, Meta(max_length=200)] | None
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

    moves: Annotated[list[Notation], Meta(max_length=32)]
    trim: bool = False


class UndoRequest(Body):
    """`step` is the state's `undo`. With it, a request that is sent twice takes back one move."""

    step: StepNumber | None = None


class BotChoice(Body):
    """Only a bot that takes an open seat can have a `style`."""

    bot: str
    style: StyleName | None = None


class NewMarks(Body):
    marks: Grid = field(default_factory=dict)
    notes: Annotated[str, Meta(max_length=MOST_NOTES)] = ""


_NoteLine = Annotated[str, Meta(max_length=MOST_NOTES, pattern="^[^\\n]+$")]


class LinePatch(Body):
    """`new` takes the place of `old`. Without `old` it adds a line, and without `new` it removes one."""

    old: _NoteLine | None = None
    new: _NoteLine | None = None


class MarksPatch(Body):
    """`null` clears a cell. An edit with the `id` of one of the seat's last hundred is not made again."""

    marks: dict[Ingredient, dict[Alchemical, MarkKind | None]] = field(default_factory=dict)
    notes: Annotated[list[LinePatch], Meta(max_length=100)] = field(default_factory=list)
    id: Annotated[str, Meta(max_length=256)] | None = None


class KnownTable(Body):
    id: str
    tokens: Annotated[list[str | None], Meta(max_length=8)] = field(default_factory=list)


class KnownTables(Body):
    tables: Annotated[list[KnownTable], Meta(max_length=100)]
