"""What a table shows to one visitor. It is built from views and public things, never from the game."""

from typing import Annotated, Any, Literal, cast, get_args

import msgspec
from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from alchemists.coach.help import HelpLevel
from alchemists.game.components import Handicap, Variant
from alchemists.game.view import own_json, view_json
from alchemists.practice.challenges import Ending
from alchemists.preview.offered import Choices, choices_in
from alchemists.replay.origins import Origin
from alchemists.tables.events import Notice
from alchemists.tables.model import Happening, StepKind, Table, Visitor
from alchemists.tables.plans import entries_of
from alchemists.tables.stored import StoredStep
from alchemists.tables.undo import undoable_step
from alchemists.tables.wire import OptionalViewJson, encode, one_of

TABLE_EVENT = one_of("Event", *(kind.__name__ for kind in get_args(Notice)))
TableEventJson = Annotated[Any, Meta(extra_json_schema=TABLE_EVENT)]


class SeatInfo(Struct):
    """`bot` has a seat of its own; `standin` plays a person's for now."""

    name: str | None
    bot: str | None
    open: bool
    standin: str | None
    help: HelpLevel
    handicap: Handicap
    asked_at: Annotated[int | None, Meta(description="Since when its question is open, in Unix time.")]
    deadline: Annotated[int | None, Meta(description="When its person's time runs out, in Unix time.")]
    kept_for: Annotated[str | None, Meta(description="The friend whose invitation alone takes it.")]
    style: Annotated[str | None, Meta(description="The character of its `bot`.")]


class TableInfo(Struct):
    """`hints` tells whether a seat may ask for one. `origin` is null for a game that was dealt afresh."""

    id: str
    variant: Variant
    status: Literal["lobby", "playing", "over"]
    seats: list[SeatInfo]
    patience: int | None
    guided: bool
    promos: tuple[str, ...]
    rematch: str | None
    created_at: int
    hints: bool
    origin: Origin | None
    ending: Annotated[Ending | None, Meta(description="How its challenge ended.")]
    title: str | None
    standin: Annotated[str | None, Meta(description="The bot that takes a seat at its deadline.")]


class TableStep(Struct):
    step: int
    kind: StepKind
    seat: int | None
    undone: bool
    events: list[TableEventJson]
    view: OptionalViewJson


class Extras(Struct):
    """What a browser would ask for next. `first` is what /preview offers for an empty draft.

    `earlier` are some of the steps just before `latest`, with their views. There may be none.
    """

    first: Choices | None
    earlier: list[TableStep]


class TableState(Struct):
    """`undo` is the step that this seat may take back, and `last_move` the last that it played.

    `latest` is this step as /steps gives it, so a client that has missed none need not ask.
    """

    step: int
    decision: str | None
    view: OptionalViewJson
    seat: int | None
    is_host: bool
    undo: int | None
    last_move: int
    table: TableInfo
    latest: TableStep
    planned: Annotated[int, Meta(description="How many of this seat's coming actions have a plan.")]
    extras: Extras | UnsetType = UNSET


def info_of(table: Table) -> TableInfo:
    setup = table.setup
    seats = [
        SeatInfo(
            name=seat.name,
            bot=seat.bot,
            open=seat.is_open,
            standin=seat.standin,
            help=seat.help,
            handicap=seat.handicap,
            asked_at=question.asked_at if question else None,
            deadline=table.deadline(number),
            kept_for=seat.kept_for,
            style=seat.style,
        )
        for number, (seat, question) in enumerate(zip(setup.seats, table.progress.questions, strict=True))
    ]
    return TableInfo(
        id=table.id,
        variant=setup.options.variant,
        status="lobby" if table.game is None else "over" if table.is_over else "playing",
        seats=seats,
        patience=setup.options.patience,
        guided=setup.options.guided,
        promos=setup.options.promos,
        rematch=setup.rematch,
        created_at=setup.created_at,
        hints=setup.allows_hints,
        origin=setup.origin,
        ending=table.ending,
        title=setup.options.title,
        standin=setup.options.standin,
    )


def state_for(table: Table, visitor: Visitor, extras: bool = False) -> bytes:
    """Encoded once, for the reply and for each of the visitor's sockets."""
    if (sent := table.sent.get((visitor, extras))) is None:
        state = _state(table, visitor)
        if extras:
            state.extras = _extras(table, visitor.seat)
        sent = table.sent[visitor, extras] = encode(state)
    return sent


def _extras(table: Table, seat: int | None) -> Extras:
    earlier = [_step(each.step, each.latest, seat, view=_view(each, seat)) for each in table.earlier]
    return Extras(choices_in(table.view(seat)) if own_decision(table, seat) else None, earlier)


def _view(table: Table, seat: int | None) -> Raw | None:
    """What a spectator sees is encoded once, and each seat's own part is joined to it."""
    if table.game is None:
        return None
    own = own_json(table.view(seat))
    if table.public_json is None:
        public = view_json(table.view(None))
        for name in own:
            del public[name]
        table.public_json = encode(public)[:-1]
    return Raw(b"%b,%b" % (table.public_json, encode(own)[1:]))


def own_decision(table: Table, seat: int | None) -> str | None:
    return None if seat is None or table.setup.seats[seat].played_by else table.decision(seat)


def _state(table: Table, visitor: Visitor) -> TableState:
    seat = visitor.seat
    table.info_json = table.info_json or encode(info_of(table))
    return TableState(
        step=table.step,
        decision=own_decision(table, seat),
        view=_view(table, seat),
        seat=seat,
        is_host=visitor.is_host,
        undo=undoable_step(table, seat),
        last_move=0 if seat is None else table.progress.last_moves[seat],
        table=cast("TableInfo", Raw(table.info_json)),
        latest=_step(table.step, table.latest, seat),
        planned=0 if seat is None else len(entries_of(table, seat)),
    )


def step_for(stored: StoredStep, seat: int | None, *, with_view: bool) -> TableStep:
    game = stored.game() if with_view else None
    view = view_json(game.view(seat)) if game else None
    return _step(stored.step, stored.happening(), seat, stored.undone, view)


def _step(
    step: int, what: Happening, seat: int | None, undone: bool = False, view: object = None
) -> TableStep:
    events = [event for audience, event in what.events if audience in (None, seat)]
    return TableStep(step, what.kind, what.seat, undone, events, view)


def flat_events(step: TableStep) -> list[dict[str, Any]]:
    return [{"step": step.step, **msgspec.json.decode(event)} for event in step.events]
