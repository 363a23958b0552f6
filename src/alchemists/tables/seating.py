"""Making a table, and who plays each of its seats."""

import hmac
import time
from collections.abc import Sequence

from msgspec.structs import replace

from alchemists.bots import BOT_STYLES, STYLED_BOTS
from alchemists.errors import Problem, excerpt
from alchemists.game import Game
from alchemists.game.components import STAND_IN_GRANTS
from alchemists.game.options import are_stand_ins
from alchemists.refusals import Conflict, Forbidden, NotFound, Unauthorized
from alchemists.replay.origins import Origin
from alchemists.tables import play, tokens
from alchemists.tables.events import CameBack, HandedOver, LinkReissued, RematchMade, SeatTaken
from alchemists.tables.model import (
    Change,
    Happening,
    OpenQuestion,
    Progress,
    Seat,
    Setup,
    Table,
    with_item,
)
from alchemists.tables.options import TableOptions

# Asked for in place of a style, and never stored.
RANDOM_STYLE = "random"


def new_table(options: TableOptions, seats: Sequence[Seat], key: str, request: str) -> Change:
    """`key` is the request's own secret. Its tokens follow from that, so a retry gets them again."""
    return _opened(*_new_setup(options, seats, key, request))


def table_at(position: Game, origin: Origin, seats: Sequence[Seat], key: str, request: str) -> Change:
    """A table at which this game goes on. Whoever chose it may know its secrets, so it seats one person."""
    assert sum(seat.bot is None for seat in seats) == 1
    view = position.view(None)
    options = TableOptions(view.variant, view.first, view.grant_tiles, None, False, promos=view.sets[1:])
    seats = [replace(seat, handicap=board.handicap) for seat, board in zip(seats, view.players, strict=True)]
    table_id, setup = _new_setup(options, seats, key, request)
    return _opened(table_id, replace(setup, origin=origin), position.copy())


def _new_setup(options: TableOptions, seats: Sequence[Seat], key: str, request: str) -> tuple[str, Setup]:
    salt = tokens.new_secret()
    keyed = tuple(
        replace(seat, key=tokens.hashed(first_token(salt, key, number))) if seat.name else seat
        for number, seat in enumerate(_styles_drawn(seats, salt))
    )
    host_key = tokens.hashed(first_token(salt, key, "host"))
    return tokens.derive_id(salt, "table"), Setup(options, keyed, host_key, salt, request, int(time.time()))


def _styles_drawn(seats: Sequence[Seat], salt: str) -> list[Seat]:
    """A bot that asks for a random style gets one that no other seat has, if it can have any."""
    taken = {seat.style for seat in seats}
    free = [style for style in BOT_STYLES if style not in taken]
    free.sort(key=lambda style: tokens.derive_number(salt, "style", style))
    return [
        replace(seat, style=free.pop() if seat.bot in STYLED_BOTS else None)
        if seat.style == RANDOM_STYLE
        else seat
        for seat in seats
    ]


def first_token(salt: str, key: str, holder: int | str) -> str:
    return tokens.derive(salt, "created", holder, key)


def _opened(table_id: str, setup: Setup, position: Game | None = None) -> Change:
    change = Change(Table(table_id, -1, setup, 0, Progress.at_start(len(setup.seats)), None))
    if any(seat.is_open for seat in setup.seats):
        change.add(Happening())
    else:
        play.start(change, position)
    return change


def claimed_token(table: Table, key: str) -> str:
    return tokens.derive(table.setup.salt, "claimed", key)


def claim(change: Change, name: str, key: str, invitation: str | None = None) -> None:
    seats = change.table.setup.seats
    token_hash = tokens.hashed(claimed_token(change.table, key))
    if token_hash in change.table.setup.freed:
        raise Conflict("seat_freed")
    for seat in seats:
        if seat.key == token_hash:
            if seat.name != name:
                raise Conflict("key_reused")
            return
    number = _first_open(change.table) if invitation is None else _invited(change.table, invitation)
    _fill(change, number, replace(seats[number], name=name, key=token_hash))


def _first_open(table: Table) -> int:
    for number, seat in enumerate(table.setup.seats):
        if seat.is_open and seat.kept_for is None:
            return number
    raise Conflict("seats_kept" if table.game is None else "table_full")


def _invited(table: Table, invitation: str) -> int:
    for number, each in enumerate(_invitations(table)):
        if each and hmac.compare_digest(tokens.hashed(each), tokens.hashed(invitation)):
            return number
    raise Conflict("invitation_void")


def _invitations(table: Table) -> list[str | None]:
    return [
        seat.kept_for and tokens.derive(table.setup.salt, "invitation", number, seat.kept_for)
        for number, seat in enumerate(table.setup.seats)
    ]


def invitations(table: Table, token: str | None) -> list[str | None]:
    """For the table's creator: the secret that takes each kept seat."""
    _check_host(table, token)
    return _invitations(table)


def keep(change: Change, token: str | None, number: int, friend: str | None) -> None:
    """Without a friend, the seat is open to anyone again."""
    table = change.table
    _check_host(table, token)
    seat = _own_or_hosted(table, token, number)
    if seat.kept_for != friend:
        if not seat.is_open:
            raise Conflict("seat_taken")
        play.check_length(table)
        change.add(Happening(), setup=_reseated(table, number, replace(seat, kept_for=friend)))


def _check_host(table: Table, token: str | None) -> None:
    if not table.visitor(token).is_host:
        raise Unauthorized("host_needed") if token is None else Forbidden("host_needed")


def _fill(change: Change, number: int, seat: Seat) -> None:
    change.announce(SeatTaken(number), _reseated(change.table, number, replace(seat, kept_for=None)))
    if not any(seat.is_open for seat in change.table.setup.seats):
        play.start(change)


def free(change: Change, token: str | None, number: int) -> None:
    table = change.table
    seat = _own_or_hosted(table, token, number)
    _check_lobby(table)
    if not seat.is_open:
        play.check_length(table)
        setup = _reseated(table, number, Seat(seat.help, seat.handicap))
        freed = (*setup.freed, seat.key) if seat.key else setup.freed
        change.add(Happening(), setup=replace(setup, freed=freed))


def rename(change: Change, token: str | None, number: int, name: str) -> None:
    table = change.table
    seat = _own(table, token, number)
    if seat.name != name:
        _check_lobby(table)
        play.check_length(table)
        change.add(Happening(), setup=_reseated(table, number, replace(seat, name=name)))


def _check_lobby(table: Table) -> None:
    if table.game is not None:
        raise Conflict("game_started")


def hand_over(change: Change, token: str | None, number: int, bot: str, style: str | None = None) -> None:
    table = change.table
    visitor, seat = table.visitor(token), _own_or_hosted(table, token, number)
    if seat.played_by == bot:
        return
    if seat.is_open:
        seats = with_item(table.setup.seats, number, replace(seat, bot=bot, style=style))
        _fill(change, number, _styles_drawn(seats, table.setup.salt)[number])
        return
    if table.is_over:
        raise Conflict("table_finished")
    if table.setup.challenge:
        raise Conflict("own_challenge")
    if visitor.is_host:
        _check_absent(table, number, change.now)
    if style not in (None, RANDOM_STYLE):
        raise Problem("style_needs_bot")
    play.check_length(table)
    notice = HandedOver(number, bot, "host" if visitor.is_host else "player")
    change.announce(notice, _reseated(table, number, replace(seat, standin=bot)))


def _check_absent(table: Table, number: int, now: float) -> None:
    if table.setup.options.patience is None:
        raise Forbidden("nobody_replaceable")
    deadline = table.deadline(number)
    if deadline is None or now < deadline:
        raise Conflict("not_absent")


def overdue(table: Table, now: float) -> list[int]:
    """The seats that the table's own stand-in is to take."""
    return [number for number, deadline in table.standins_due.items() if deadline <= now]


def replace_overdue(change: Change) -> None:
    bot = change.table.setup.options.standin
    for number in overdue(change.table, change.now):
        assert bot is not None
        play.check_length(change.table)
        seat = replace(change.table.setup.seats[number], standin=bot)
        change.announce(HandedOver(number, bot, "clock"), _reseated(change.table, number, seat))


def come_back(change: Change, token: str | None, number: int) -> None:
    table = change.table
    if _own(table, token, number).standin is None:
        return
    progress = table.progress
    if question := progress.questions[number]:
        # Their time starts anew, or they could be replaced again at once.
        asked_again = OpenQuestion(question.decision, int(change.now))
        progress = replace(progress, questions=with_item(progress.questions, number, asked_again))
    seat = replace(table.setup.seats[number], standin=None)
    change.announce(CameBack(number), _reseated(table, number, seat), progress)


def reissue(change: Change, number: int, token: str) -> None:
    seat = replace(change.table.setup.seats[number], key=tokens.hashed(token))
    change.announce(LinkReissued(number), _reseated(change.table, number, seat))


def rematch_of(table: Table) -> Change:
    """The same people keep their tokens, so nobody ever holds a friend's. Asked twice, it has one id."""
    if not table.is_over:
        raise Conflict("table_unfinished")
    old = table.setup
    seats = tuple(replace(seat, standin=None) for seat in old.seats)
    grants = STAND_IN_GRANTS if are_stand_ins(old.options.grants) else old.options.grants
    options = replace(old.options, guided=False, grants=grants)
    setup = Setup(options, seats, old.host_key, tokens.new_secret(), "", int(time.time()))
    return _opened(tokens.derive_id(old.salt, "rematch"), setup)


def announce_rematch(change: Change, seat: int | None, table_id: str) -> None:
    """`seat` is None for the table's creator."""
    if change.table.setup.rematch is None:
        events = [] if seat is None else [(None, RematchMade(seat, table_id))]
        change.add(Happening("table", seat, events), setup=replace(change.table.setup, rematch=table_id))


def _own(table: Table, token: str | None, number: int) -> Seat:
    if table.seat_of(token) != number:
        raise Forbidden("not_your_seat")
    return table.setup.seats[number]


def _own_or_hosted(table: Table, token: str | None, number: int) -> Seat:
    visitor = table.visitor(token)
    if not 0 <= number < len(table.setup.seats):
        raise NotFound("no_such_seat", seat=excerpt(number), highest=len(table.setup.seats) - 1)
    if visitor.seat != number and not visitor.is_host:
        raise Unauthorized("seat_needed") if token is None else Forbidden("not_your_seat")
    return table.setup.seats[number]


def _reseated(table: Table, number: int, seat: Seat) -> Setup:
    return replace(table.setup, seats=with_item(table.setup.seats, number, seat))
