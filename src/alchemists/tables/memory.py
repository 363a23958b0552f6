"""The plainest store: it lasts as long as the program."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from alchemists.refusals import NotFound
from alchemists.tables.store import (
    AnalysisRow,
    History,
    Latest,
    MarksEdit,
    MarksRow,
    StepRow,
    TableRow,
    Undo,
    Write,
)


@dataclass
class _KeptTable:
    row: TableRow
    bot_due: float | None
    steps: list[StepRow]
    # By step and seat.
    marks: dict[tuple[int, int], MarksRow] = field(default_factory=dict)


class MemoryStore:
    """No call waits for anything, so each is a transaction by itself."""

    def __init__(self) -> None:
        self._tables: dict[str, _KeptTable] = {}
        self._made_by: dict[str, str] = {}
        self._analyses: dict[str, AnalysisRow] = {}

    async def create(self, write: Write, request_key: str | None) -> str | None:
        if request_key in self._made_by:
            return self._made_by[request_key]
        if write.table_id in self._tables:
            return write.table_id
        assert write.setup is not None
        row = TableRow(write.step, write.moved_at, write.format, write.setup)
        self._tables[write.table_id] = _KeptTable(row, write.bot_due, list(write.rows))
        if request_key is not None:
            self._made_by[request_key] = write.table_id
        return None

    async def append(self, write: Write) -> bool:
        kept = self._tables.get(write.table_id)
        if kept is None or (kept.row.step, kept.row.revision) != (write.before, write.revision):
            return False
        kept.row = replace(kept.row, step=write.step, moved_at=write.moved_at)
        if write.setup is not None:
            kept.row = replace(kept.row, format=write.format, setup=write.setup)
        kept.bot_due = write.bot_due
        kept.steps += write.rows
        return True

    async def revise(self, table_id: str, row: TableRow) -> bool:
        kept = self._tables.get(table_id)
        if kept is None or (kept.row.step, kept.row.revision) != (row.step, row.revision - 1):
            return False
        kept.row = row
        return True

    async def latest(self, table_id: str, known: int | None = None) -> Latest | None:
        kept = self._tables.get(table_id)
        return None if kept is None else Latest(kept.row, None if kept.row.step == known else kept.steps[-1])

    async def history(self, table_id: str, after: int, upto: int, *, states: bool) -> History:
        later = [row for row in self._steps(table_id) if row.step > after]
        return History(
            [row if states else replace(row, state=b"") for row in later if row.step <= upto],
            [Undo(row.step, row.back_to) for row in later if row.back_to is not None],
        )

    async def step_answering(self, table_id: str, decision: str) -> int | None:
        return next((row.step for row in self._steps(table_id) if row.decision == decision), None)

    async def last_steps(self, table_ids: Sequence[str]) -> dict[str, int]:
        return {each: self._tables[each].row.step for each in table_ids if each in self._tables}

    async def due_for_bots(self, now: float, most: int) -> list[str]:
        due = self._due(now)
        return sorted(due, key=due.__getitem__)[:most]

    async def lease(self, table_ids: Sequence[str], now: float, until: float) -> list[str]:
        taken = [table_id for table_id in self._due(now) if table_id in table_ids]
        for table_id in taken:
            self._tables[table_id].bot_due = until
        return taken

    async def last_marks(self, table_id: str, seat: int) -> MarksRow | None:
        return next((row for row in reversed(await self.all_marks(table_id)) if row.seat == seat), None)

    async def all_marks(self, table_id: str) -> list[MarksRow]:
        marks = self._tables[table_id].marks if table_id in self._tables else {}
        return [marks[place] for place in sorted(marks)]

    async def change_marks(self, table_id: str, seat: int, edit: MarksEdit) -> None:
        kept = self._tables.get(table_id)
        if kept is None:
            raise NotFound("no_such_table")
        rows = edit(kept.row.step, await self.last_marks(table_id, seat))
        kept.marks |= {(row.step, row.seat): row for row in rows}

    async def analysis(self, analysis_id: str) -> AnalysisRow | None:
        return self._analyses.get(analysis_id)

    async def save_analysis(self, analysis_id: str, row: AnalysisRow) -> None:
        self._analyses[analysis_id] = row

    def _steps(self, table_id: str) -> list[StepRow]:
        return self._tables[table_id].steps if table_id in self._tables else []

    def _due(self, now: float) -> dict[str, float]:
        times = ((table_id, kept.bot_due) for table_id, kept in self._tables.items())
        return {table_id: due for table_id, due in times if due is not None and due <= now}
