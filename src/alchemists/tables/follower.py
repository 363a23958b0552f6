"""What someone who follows a table is sent, and when, whatever carries it."""

from collections.abc import Awaitable, Callable
from typing import NoReturn

from alchemists.tables.hall import Hall, Watch
from alchemists.tables.marks import Marks, load_marks
from alchemists.tables.shown import state_for
from alchemists.tables.tokens import checked_id
from alchemists.tables.wire import encode

Send = Callable[[bytes], Awaitable[object]]


class Follower:
    """Gets the table's state at once and after each change.

    With `marks`, a seat also gets `{"marks": …, "notes": …}`: after its first state, and after each change.
    """

    def __init__(
        self, hall: Hall, table_id: str, token: str | None, *, marks: bool = False, extras: bool = False
    ) -> None:
        self._hall = hall
        self._table_id = checked_id(table_id)
        self._token = token
        self._wants_marks = marks
        self._wants_extras = extras
        self._watch: Watch | None = None
        self._sent_step: int | None = None
        self._sent_marks: Marks | None = None

    async def run(self, send: Send) -> NoReturn:
        """Sends JSON until it is cancelled, or raises the `Problem` that refuses the follower."""
        with self._hall.watching(await self._hall.get(self._table_id)) as watch:
            self._watch, checked = watch, None
            while True:
                watch.changed.clear()
                table = watch.table
                # The token is checked at each change of the seats, so a replaced link stops seeing at once.
                if table.setup is not checked:
                    visitor, checked = table.visitor(self._token), table.setup
                if table.step != self._sent_step:
                    self._sent_step = table.step
                    await send(state_for(table, visitor, self._wants_extras))
                if self._wants_marks and table.game and watch.seat != visitor.seat:
                    watch.seat, watch.marked = visitor.seat, True
                if watch.marked and watch.seat is not None:
                    watch.marked = False
                    await self._send_marks(watch.seat, send)
                await watch.changed.wait()

    def ask_again(self) -> None:
        """Has the state sent once more."""
        self._sent_step = None
        if self._watch:
            self._watch.changed.set()

    async def _send_marks(self, seat: int, send: Send) -> None:
        marks = await load_marks(self._hall.store, self._table_id, seat)
        if marks != self._sent_marks:
            # Another process may have replaced the link just before these were made.
            (await self._hall.get(self._table_id)).seat_of(self._token)
            self._sent_marks = marks
            await send(encode(marks))
