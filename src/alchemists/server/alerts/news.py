"""What a device is to be told about a seat, and when. It is made only of what a spectator sees."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from alchemists import locales
from alchemists.server.storage.alerts import Subscription, Told
from alchemists.tables.model import Table
from alchemists.tables.tokens import hashed

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
# A page that is looked at says so every 30 seconds.
LOOK_SECONDS = 40
# Between two alerts with no move of one's own, so that a rival's undoing cannot make a phone ring on.
REST_SECONDS = 10 * MINUTE
# For so long a finished table is followed, in case of a rematch.
AFTERWARDS_SECONDS = 30 * DAY
_KEPT_SECONDS = 7 * DAY
_OVER, _REMATCH = "over", "rematch"


class Alert(Struct, frozen=True):
    """As the service worker gets it. One replaces another of its `tag`, silently if the `id` is the same."""

    title: str
    body: str
    url: str
    tag: str
    id: str
    version: int = 1


class Letter(NamedTuple):
    """A push service keeps it for `seconds` while the device is off, or until the next of its `topic`."""

    alert: Alert
    topic: str
    seconds: int


class Verdict(NamedTuple):
    """`told` holds once the letter, if there is one, has been taken."""

    told: Told
    letter: Letter | None = None


def occasion_of(table: Table, seat: int) -> str | None:
    """Names what the seat should know now: its turn, that a bot has it, the end, or a rematch."""
    if table.is_over:
        return _REMATCH if table.setup.rematch else _OVER
    if table.setup.seats[seat].standin:
        return f"standin {table.progress.last_moves[seat]}"
    return table.decision(seat)


def judge(table: Table, follower: Subscription, now: float, delay: float) -> Verdict | None:
    """None once there will never be anything more to tell."""
    seat, old = follower.seat, follower.told
    ends_at = table.moved_at + AFTERWARDS_SECONDS if table.is_over else None
    if table.setup.seats[seat].key != follower.seat_key or (ends_at and now >= ends_at):
        return None
    told = replace(old, step=table.step, due_at=ends_at, failures=0)
    if (occasion := occasion_of(table, seat)) is None:
        return Verdict(told)

    last_move = table.progress.last_moves[seat]
    is_new = occasion not in (old.occasion, follower.seen)
    left = _reminder(table, seat, now) if occasion != old.reminded else None
    if left and now < left.remind_at:
        told = replace(told, due_at=left.remind_at)
    reminds = left is not None and now >= left.remind_at
    if not (is_new or reminds):
        return Verdict(told)

    earliest = max(table.moved_at + delay, follower.seen_at + LOOK_SECONDS)
    if last_move == old.last_move and not reminds:
        earliest = max(earliest, min(old.sent_at + REST_SECONDS, told.due_at or float("inf")))
    if now < earliest:
        return Verdict(replace(told, due_at=earliest))
    told = replace(told, occasion=occasion, sent_at=now, last_move=last_move)
    if left and reminds:
        return Verdict(
            replace(told, reminded=occasion), _letter(table, follower, occasion, left.deadline - now)
        )
    return Verdict(told, _letter(table, follower, occasion))


class _TimeLeft(NamedTuple):
    remind_at: float
    deadline: float


def _reminder(table: Table, seat: int, now: float) -> _TimeLeft | None:
    """It comes when a quarter of the time is left, but no more than half a day, and no less than a minute."""
    deadline, patience = table.deadline(seat), table.setup.options.patience or 0
    if deadline is None or now >= deadline or patience < 4 * MINUTE:
        return None
    return _TimeLeft(deadline - min(patience / 4, 12 * HOUR), deadline)


def _letter(table: Table, follower: Subscription, occasion: str, left: float | None = None) -> Letter:
    language, seats = follower.language, table.setup.seats
    name = {"name": seats[follower.seat].name}
    if left is not None:
        title = locales.text("alerts-reminder", name | _in_words(left), language)
    elif occasion == _OVER:
        title = locales.text("friends-game-over", None, language)
    elif occasion == _REMATCH:
        title = locales.text("friends-rematch-waiting", None, language)
    elif seats[follower.seat].standin:
        title = locales.text("alerts-standin", name, language)
    else:
        title = locales.text("alerts-turn", name, language)
    rivals = [seat.name for number, seat in enumerate(seats) if seat.name and number != follower.seat]
    about = [
        table.setup.options.title,
        not table.is_over and locales.text("friends-round", {"round": table.view(None).round}, language),
        rivals and locales.text("alerts-rivals", {"names": ", ".join(rivals)}, language),
    ]
    tag, kind = f"{table.id} {follower.seat}", "turn" if left is None else "reminder"
    alert = Alert(
        title=title,
        body=" · ".join(part for part in about if part),
        url=f"table/?id={table.id}&for={follower.seat}",
        tag=tag,
        id=hashed(f"{kind} {occasion}")[:12],
    )
    # The push service can read the topic. It must not learn the table, nor who shares one.
    topic = hashed(f"{follower.auth} {tag} {kind}")[:32]
    return Letter(alert, topic, _KEPT_SECONDS if left is None else int(left))


def _in_words(seconds: float) -> dict[str, str | int | None]:
    unit, length = ("hours", HOUR) if seconds >= 2 * HOUR else ("minutes", MINUTE)
    return {"unit": unit, "count": max(1, round(seconds / length))}


def trial_letter(language: str, nonce: str) -> Letter:
    title, body = (
        locales.text("alerts-test-title", None, language),
        locales.text("alerts-test-body", None, language),
    )
    return Letter(Alert(title, body, url="./", tag="test", id=nonce), "test", MINUTE)
