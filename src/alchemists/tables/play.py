"""Playing moves at a table: people's, their plans', bots', and the answers that need nobody."""

from collections.abc import Sequence

from msgspec.structs import replace

from alchemists.errors import Problem
from alchemists.game import Event, Game, IllegalMove, View
from alchemists.game.components import Space
from alchemists.game.events import Endorsed, ExhibitAnnounced, FavorPlayed, Offered, Published, Revised
from alchemists.game.moves import DECLINE, DONE, PASS
from alchemists.game.notation import parse_move
from alchemists.practice.challenges import RIVAL
from alchemists.refusals import Conflict, Forbidden
from alchemists.tables import plans, tokens
from alchemists.tables.events import BotFailed, Notice, YouPlanned
from alchemists.tables.model import (
    Change,
    Happening,
    OpenQuestion,
    Setup,
    StepKind,
    Table,
    Undoable,
    with_item,
)
from alchemists.tables.store import Store
from alchemists.tables.stored import answer_to

# A game takes under a thousand. Only undoing or changing seats without end gets here.
MOST_STEPS = 5_000
# These draw nothing, but show what a bot holds or has deduced: undoing them would be a peek.
_TELLING = (FavorPlayed, Offered, ExhibitAnnounced, Published, Endorsed, Revised)


def start(change: Change, position: Game | None = None) -> None:
    game = position or _dealt(change.table.setup)
    progress = replace(change.table.progress, questions=questions_of(change, game))
    change.add(Happening(), progress=progress, game=game)
    _answer_forced(change)


def _dealt(setup: Setup) -> Game:
    options, count = setup.options, len(setup.seats)
    return Game.new(
        count,
        options.variant,
        first=tokens.derive_number(setup.salt, "first") % count if options.first is None else options.first,
        handicaps=[seat.handicap for seat in setup.seats],
        grants=options.grants,
        promos=options.promos,
    )


def new_question(change: Change) -> OpenQuestion:
    return OpenQuestion(tokens.new_secret(9), int(change.now))


def questions_of(change: Change, game: Game, answered: int | None = None) -> tuple[OpenQuestion | None, ...]:
    """A seat that has yet to make its sealed choice keeps its decision while the others answer."""
    challenge = change.table.setup.challenge
    to_act = [] if challenge and challenge.ending(game) else game.to_act
    return tuple(
        (asked if asked and seat != answered else new_question(change)) if seat in to_act else None
        for seat, asked in enumerate(change.table.progress.questions)
    )


async def person_answers(
    change: Change, store: Store, token: str | None, decision: str | None, moves: Sequence[str]
) -> None:
    """A seat that is not asked may echo its null decision, and hears from the game why it cannot move."""
    table = change.table
    seat = table.seat_of(token)
    table.started_game()
    if decision is not None and decision != table.decision(seat):
        await _check_repeat(table, store, seat, decision, moves)
        return
    if table.ending:
        raise Conflict("table_finished")
    if table.setup.seats[seat].standin:
        raise Conflict("bot_has_seat")
    if decision != table.decision(seat):
        raise Conflict("stale_decision")
    _play(change, "move", seat, moves, Undoable(seat, table.step + 1))
    _answer_forced(change)


def person_plans(
    change: Change, token: str | None, given: Sequence[tuple[Space, Sequence[str]]], version: str | None
) -> None:
    table = change.table
    seat = table.seat_of(token)
    if table.setup.seats[seat].standin:
        raise Conflict("bot_has_seat")
    if version not in (None, plans.version_of(table, seat)):
        raise Conflict("plan_changed")
    entries = plans.planned(table, seat, given)
    if entries != [*plans.entries_of(table, seat).values()]:
        change.revise(plans.with_plan(table, seat, entries))
        _answer_forced(change)


async def _check_repeat(table: Table, store: Store, seat: int, decision: str, moves: Sequence[str]) -> None:
    """Passes only what this seat has already played for this decision."""
    earlier = await answer_to(store, table.id, decision)
    is_open = any(asked and asked.decision == decision for asked in table.progress.questions)
    if is_open or (earlier and earlier.seat != seat):
        raise Forbidden("not_your_seat")
    if earlier is None or earlier.undone:
        raise Conflict("stale_decision")
    if earlier.moves != [_tidied(move) for move in moves]:
        raise Conflict("already_answered")


def bot_answers(change: Change, seat: int, decision: str | None, move: str | None) -> None:
    """Does nothing if the question has gone, or its person has come back, while the bot thought."""
    table = change.table
    if seat not in table.bots_to_act or decision != table.decision(seat):
        return
    undoable = table.progress.undoable
    if undoable and undoable.seat != seat and table.setup.seats[seat].standin:
        # It plays another person's cards, so its move counts as theirs.
        undoable = None
    if move is None:
        legal = table.view(seat).moves
        simple = next((move for move in legal if move in (DECLINE, PASS, DONE)), legal[0])
        _play(change, "move", seat, [str(simple)], undoable, BotFailed(seat))
    else:
        _play(change, "move", seat, [move], undoable)
    _answer_forced(change)


def legal_notation(view: View, move: str) -> str:
    parsed = parse_move(move)
    if parsed not in view.moves:
        raise IllegalMove("unknown_move", move="")
    return str(parsed)


def is_too_long(table: Table) -> bool:
    return table.step >= MOST_STEPS


def check_length(table: Table) -> None:
    if is_too_long(table):
        raise Conflict("table_too_long")


def _tidied(move: str) -> str | None:
    try:
        return str(parse_move(move))
    except Problem:
        return None


def _answer_forced(change: Change) -> None:
    """A challenge's rival is answered for too, since it follows a script, and so is whoever has a plan."""
    challenge = change.table.setup.challenge
    while any(change.table.progress.questions):
        game = change.table.started_game()
        forced = [(seat, move) for seat in game.to_act if (move := game.forced_move(seat))]
        undoable = change.table.progress.undoable
        if forced:
            seat, move = forced[0]
            _play(change, "automatic", seat, [str(move)], undoable)
        elif challenge and RIVAL in game.to_act:
            _play(change, "move", RIVAL, [challenge.reply(game.view(RIVAL))], undoable)
        elif due := plans.due_answer(change.table):
            _play(change, "move", due.seat, due.way, Undoable(due.seat, change.table.step + 1), by_plan=due)
        else:
            return


def _play(
    change: Change,
    kind: StepKind,
    seat: int,
    moves: Sequence[str],
    undoable: Undoable | None,
    *notices: Notice,
    by_plan: plans.DueAnswer | None = None,
) -> None:
    table = change.table
    game = table.started_game().copy()
    events: list[Event] = []
    revealed = False
    for move in moves:
        # Before the next move is even looked at, or its refusal would tell what was revealed.
        if revealed:
            raise Problem("sequence_reveals")
        played = game.play(seat, move)
        events += played.events
        revealed = played.irreversible
    if table.setup.seats[seat].played_by:
        revealed |= any(isinstance(event, _TELLING) for event in events)
    old, questions = table.progress, questions_of(change, game, seat)
    progress = replace(
        old,
        questions=questions,
        moves_made=old.moves_made + len(moves),
        undoable=None if revealed or not any(questions) else undoable,
    )
    if kind == "move" and not by_plan and not table.setup.seats[seat].played_by:
        progress = replace(progress, last_moves=with_item(old.last_moves, seat, table.step + 1))
    heard = [*((None, notice) for notice in notices), *((event.audience, event) for event in events)]
    if by_plan:
        heard.insert(0, (seat, YouPlanned(seat, by_plan.question)))
    notation = [str(parse_move(move)) for move in moves]
    what = Happening(kind, seat, heard)
    setup = by_plan.setup if by_plan else None
    change.add(what, setup=setup, progress=progress, game=game, decision=table.decision(seat), moves=notation)
