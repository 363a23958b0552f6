"""A table as it stands after one step, and the change that leads to the next."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self

from msgspec import Struct

from alchemists.coach.help import HelpLevel
from alchemists.game import Game, View
from alchemists.game.components import Handicap
from alchemists.game.game import view_from
from alchemists.practice.challenges import CHALLENGES, Challenge, Ending
from alchemists.preview.plans import Plan
from alchemists.refusals import Conflict, Forbidden, Unauthorized
from alchemists.replay.origins import ChallengeTry, Origin
from alchemists.tables.events import Notice
from alchemists.tables.options import TableOptions
from alchemists.tables.tokens import hashed

StepKind = Literal["move", "automatic", "undo", "table"]


class Seat(Struct, frozen=True):
    """A person's (`name`), a bot's own (`bot`), or open. `key` is the hash of the person's token."""

    help: HelpLevel
    handicap: Handicap
    name: str | None = None
    key: str | None = None
    bot: str | None = None
    standin: str | None = None
    # While it is open: the friend whose invitation alone takes it.
    kept_for: str | None = None
    # The character of its `bot`. A stand-in has none.
    style: str | None = None

    @property
    def is_open(self) -> bool:
        return self.name is None and self.bot is None

    @property
    def played_by(self) -> str | None:
        return self.bot or self.standin


class Setup(Struct, frozen=True):
    """What an undo leaves alone. `salt` is secret, and `request` is the hash of the request that made it."""

    options: TableOptions
    seats: tuple[Seat, ...]
    host_key: str
    salt: str
    request: str
    created_at: int
    rematch: str | None = None
    # The keys of seats that were opened again. They never work again, whoever repeats their claim.
    freed: tuple[str, ...] = ()
    origin: Origin | None = None
    # By seat, and for that seat's eyes only.
    plans: dict[int, Plan] = {}

    @property
    def challenge(self) -> Challenge | None:
        return CHALLENGES.get(self.origin.name) if isinstance(self.origin, ChallengeTry) else None

    @property
    def allows_hints(self) -> bool:
        """Not at a challenge, whose goal the bot does not know."""
        is_alone = sum(seat.bot is None for seat in self.seats) == 1
        return (self.options.hints or is_alone) and not self.challenge


class OpenQuestion(Struct, frozen=True, array_like=True):
    decision: str
    asked_at: int


class Undoable(Struct, frozen=True, array_like=True):
    """The move that may be taken back, with all that followed it."""

    seat: int
    step: int


class Progress(Struct, frozen=True):
    """What is stored beside the game at each step."""

    questions: tuple[OpenQuestion | None, ...]
    last_moves: tuple[int, ...]
    moves_made: int = 0
    undoable: Undoable | None = None

    @classmethod
    def at_start(cls, seats: int) -> Self:
        return cls((None,) * seats, (0,) * seats)


class Visitor(NamedTuple):
    seat: int | None
    is_host: bool


class Happening(Struct, frozen=True):
    """What one step was. Each event stands beside its audience."""

    kind: StepKind = "table"
    seat: int | None = None
    events: Sequence[tuple[int | None, Any]] = ()


@dataclass(eq=False, slots=True)
class Table:
    """Never changed once made, its game included, so whatever is worked out from it can be kept."""

    id: str
    step: int
    setup: Setup
    moved_at: float
    progress: Progress
    game: Game | None
    latest: Happening = field(default_factory=Happening)
    views: dict[int | None, View] = field(default_factory=dict)
    # By visitor, and whether with extras.
    sent: dict[tuple[Visitor, bool], bytes] = field(default_factory=dict)
    # The JSON that is the same for every visitor: the table's, and how a view's begins.
    info_json: bytes | None = None
    public_json: bytes | None = None
    # The steps before it in the same change, if this process made it.
    earlier: tuple["Table", ...] = ()
    # Counts the changes that added no step. It is a secret, since they are plans.
    revision: int = 0

    @property
    def stands_at(self) -> tuple[int, int]:
        return self.step, self.revision

    def revised(self, setup: Setup, revision: int) -> "Table":
        return replace(self, setup=setup, revision=revision, sent={})

    @property
    def is_over(self) -> bool:
        return self.game is not None and self.game.is_over

    @property
    def ending(self) -> Ending | None:
        """How its challenge ended. Nobody is asked anything after that."""
        challenge = self.setup.challenge
        if challenge and self.game and not any(self.progress.questions):
            return challenge.ending(self.game)
        return None

    @property
    def people(self) -> int:
        return sum(seat.name is not None for seat in self.setup.seats)

    @property
    def is_left_to_bots(self) -> bool:
        """It has people, and none of them is playing."""
        return self.people > 0 and all(seat.played_by for seat in self.setup.seats)

    @property
    def bots_to_act(self) -> list[int]:
        return [
            n for n, asked in enumerate(self.progress.questions) if asked and self.setup.seats[n].played_by
        ]

    def deadline(self, seat: int) -> int | None:
        """When the time runs out for a person who is asked, in Unix time."""
        question, patience = self.progress.questions[seat], self.setup.options.patience
        if question is None or patience is None or self.setup.seats[seat].played_by:
            return None
        return question.asked_at + patience

    @property
    def standins_due(self) -> dict[int, int]:
        """By seat, when a bot will take it by itself."""
        seats = range(len(self.setup.seats)) if self.setup.options.standin else ()
        return {seat: deadline for seat in seats if (deadline := self.deadline(seat)) is not None}

    def started_game(self) -> Game:
        if self.game is None:
            raise Conflict("game_not_started")
        return self.game

    def view(self, seat: int | None) -> View:
        if seat not in self.views:
            game = self.started_game()
            self.views[seat] = game.view(None) if seat is None else view_from(game, self.view(None), seat)
        return self.views[seat]

    def decision(self, seat: int) -> str | None:
        question = self.progress.questions[seat]
        return question.decision if question else None

    def visitor(self, token: str | None) -> Visitor:
        if token is None:
            return Visitor(None, is_host=False)
        key = hashed(token)
        for number, seat in enumerate(self.setup.seats):
            if seat.key == key:
                return Visitor(number, is_host=False)
        if key == self.setup.host_key:
            return Visitor(None, is_host=True)
        raise Unauthorized("unknown_token")

    def seat_of(self, token: str | None) -> int:
        seat = self.visitor(token).seat
        if seat is None:
            raise Unauthorized("seat_needed") if token is None else Forbidden("seat_needed")
        return seat


class NewStep(Struct):
    after: Table
    decision: str | None
    moves: Sequence[str]
    back_to: int | None


class Change:
    """The steps that one request adds. They are stored together or not at all."""

    def __init__(self, table: Table) -> None:
        self.before = table
        self.steps: list[NewStep] = []
        self.now = time.time()
        self._revised = table

    @property
    def table(self) -> Table:
        return self.steps[-1].after if self.steps else self._revised

    def revise(self, setup: Setup) -> None:
        """Changes the set-up with no step that others could see. Steps may follow."""
        assert not self.steps
        self._revised = self.before.revised(setup, self.before.revision + 1)

    def add(
        self,
        what: Happening,
        *,
        setup: Setup | None = None,
        progress: Progress | None = None,
        game: Game | None = None,
        decision: str | None = None,
        moves: Sequence[str] = (),
        back_to: int | None = None,
    ) -> None:
        old = self.table
        setup, progress, game = setup or old.setup, progress or old.progress, game or old.game
        after = Table(old.id, old.step + 1, setup, self.now, progress, game, what)
        after.revision = self.before.revision
        if self.steps:
            after.earlier = (*old.earlier, old)
        self.steps.append(NewStep(after, decision, moves, back_to))

    def announce(self, notice: Notice, setup: Setup, progress: Progress | None = None) -> None:
        self.add(Happening("table", notice.seat, [(None, notice)]), setup=setup, progress=progress)


def with_item(items: tuple[Any, ...], index: int, item: object) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])
