"""What tables ask of the place where they are kept. A store holds packed rows, and never looks inside."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct

from alchemists.tables.model import StepKind

# How the id of a review begins if its game came as a file.
OF_A_FILE = "file-"


class TableRow(Struct, frozen=True):
    """`step` is the table's last, and `format` that of `setup`. `revision` counts each `revise`."""

    step: int
    moved_at: float
    format: int
    setup: bytes
    revision: int = 0


class StepRow(Struct, frozen=True):
    """`moves` has one on each line. `state` is the one after the step, and empty unless it was asked for."""

    step: int
    kind: StepKind
    seat: int | None
    decision: str | None
    moves: str | None
    back_to: int | None
    format: int
    events: bytes
    state: bytes = b""


class MarksRow(Struct, frozen=True):
    """A seat's last marks while the table was at `step`."""

    seat: int
    step: int
    format: int
    marks: bytes


class AnalysisRow(Struct, frozen=True):
    """The review of a seat's decisions, as far as it has come."""

    saved_at: float
    format: int
    analysis: bytes


class Write(Struct, frozen=True):
    """The steps that follow `before`. `setup` is None if it stays, and `bot_due` if no bot is awaited."""

    table_id: str
    before: int
    rows: Sequence[StepRow]
    is_over: bool
    moved_at: float
    bot_due: float | None
    format: int
    setup: bytes | None
    revision: int = 0

    @property
    def step(self) -> int:
        return self.rows[-1].step


class Latest(NamedTuple):
    table: TableRow
    step: StepRow | None


class Undo(NamedTuple):
    step: int
    back_to: int


class History(NamedTuple):
    """Some steps, and every undo from the first of them to the table's last. Both are oldest first."""

    rows: Sequence[StepRow]
    undos: Sequence[Undo]


# From the table's step and the seat's last row, the rows to store.
MarksEdit = Callable[[int, MarksRow | None], Sequence[MarksRow]]


class Store(Protocol):
    """Each call is one transaction, kept for good once it returns. Others may use the same rows meanwhile.

    A store that cannot answer raises `Unavailable`.
    """

    async def create(self, write: Write, request_key: str | None) -> str | None:
        """Stores a new table. If its id or its request's key is taken, gives that table's id instead."""

    async def append(self, write: Write) -> bool:
        """False, with nothing stored, if the table does not stand at `write.before` and `write.revision`."""

    async def revise(self, table_id: str, row: TableRow) -> bool:
        """Stores a set-up without a step, if the table stands at `row.step` and the revision before."""

    async def latest(self, table_id: str, known: int | None = None) -> Latest | None:
        """The table with its last step, which is left out if it is the `known` one, or lost."""

    async def history(self, table_id: str, after: int, upto: int, *, states: bool) -> History:
        """The steps past `after`, up to and with `upto`."""

    async def step_answering(self, table_id: str, decision: str) -> int | None: ...

    async def last_steps(self, table_ids: Sequence[str]) -> dict[str, int]: ...

    async def due_for_bots(self, now: float, most: int) -> list[str]:
        """The tables whose `bot_due` has come, those that have waited longest first."""

    async def lease(self, table_ids: Sequence[str], now: float, until: float) -> list[str]:
        """Puts off those that are still due, and gives them. Nobody else gets the same ones."""

    async def last_marks(self, table_id: str, seat: int) -> MarksRow | None: ...

    async def all_marks(self, table_id: str) -> list[MarksRow]:
        """By step, then by seat."""

    async def change_marks(self, table_id: str, seat: int, edit: MarksEdit) -> None:
        """Each row replaces that of its seat and step. Two edits take turns, and one that raises is lost."""

    async def analysis(self, analysis_id: str) -> AnalysisRow | None: ...

    async def save_analysis(self, analysis_id: str, row: AnalysisRow) -> None:
        """Replaces any of that id."""
