"""Tables in a browser's ordered map of keys to bytes. The keys and the shape of the rows are a stored format.

table/ID                its last step's number, its set-up, and when a bot is due
step/ID/N, state/ID/N   a step, and the state after it
marks/ID/SEAT/N         a seat's last marks at a step
request/KEY             the table that a request made
analysis/ID             the review of a seat's decisions
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Protocol, TypeVar

from msgspec import DecodeError, Struct, msgpack
from msgspec.structs import replace

from alchemists.refusals import Broken, NotFound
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

T = TypeVar("T")

_LAST_STEP = 10**10 - 1


class KeyValues(Protocol):
    """Each call is one transaction, and other tabs may write between two."""

    async def read(self, first: str, last: str, *, only_last: bool = False) -> dict[str, bytes]:
        """In the order of the keys, both ends included."""

    async def write(self, values: Mapping[str, bytes], expected: Mapping[str, bytes | None]) -> bool:
        """False, with nothing written, unless the `expected` keys hold just those values."""


class _Head(Struct, frozen=True):
    row: TableRow
    bot_due: float | None


class KeyValueStore:
    def __init__(self, values: KeyValues) -> None:
        self._values = values

    async def create(self, write: Write, request_key: str | None) -> str | None:
        assert write.setup is not None
        head = _Head(TableRow(write.step, write.moved_at, write.format, write.setup), write.bot_due)
        made_by = {} if request_key is None else {f"request/{request_key}": write.table_id.encode()}
        free = dict.fromkeys([_head_key(write.table_id), *made_by])
        if await self._values.write(_written(write, head) | made_by, free):
            return None
        earlier = await self._get(f"request/{request_key}") if made_by else None
        return earlier.decode() if earlier else write.table_id

    async def append(self, write: Write) -> bool:
        key = _head_key(write.table_id)
        while packed := await self._get(key):
            row = _read(packed, _Head).row
            if (row.step, row.revision) != (write.before, write.revision):
                break
            row = replace(row, step=write.step, moved_at=write.moved_at)
            if write.setup is not None:
                row = replace(row, format=write.format, setup=write.setup)
            if await self._values.write(_written(write, _Head(row, write.bot_due)), {key: packed}):
                return True
        return False

    async def revise(self, table_id: str, row: TableRow) -> bool:
        key = _head_key(table_id)
        while packed := await self._get(key):
            head = _read(packed, _Head)
            if (head.row.step, head.row.revision) != (row.step, row.revision - 1):
                break
            if await self._values.write({key: msgpack.encode(replace(head, row=row))}, {key: packed}):
                return True
        return False

    async def latest(self, table_id: str, known: int | None = None) -> Latest | None:
        packed = await self._get(_head_key(table_id))
        if packed is None:
            return None
        row = _read(packed, _Head).row
        steps = [] if row.step == known else await self._steps(table_id, row.step, row.step)
        return Latest(row, next(iter(await self._with_states(table_id, steps)), None))

    async def history(self, table_id: str, after: int, upto: int, *, states: bool) -> History:
        later = await self._steps(table_id, after + 1, _LAST_STEP)
        rows = [row for row in later if row.step <= upto]
        undos = [Undo(row.step, row.back_to) for row in later if row.back_to is not None]
        return History(await self._with_states(table_id, rows) if states else rows, undos)

    async def step_answering(self, table_id: str, decision: str) -> int | None:
        rows = await self._steps(table_id, 0, _LAST_STEP)
        return next((row.step for row in rows if row.decision == decision), None)

    async def last_steps(self, table_ids: Sequence[str]) -> dict[str, int]:
        heads = {table_id: await self._get(_head_key(table_id)) for table_id in table_ids}
        return {table_id: _read(packed, _Head).row.step for table_id, packed in heads.items() if packed}

    async def due_for_bots(self, now: float, most: int) -> list[str]:
        due = {}
        for key, packed in (await self._under(_head_key(""))).items():
            if (when := _due_time(packed)) is not None and when <= now:
                due[key.removeprefix(_head_key(""))] = when
        return sorted(due, key=due.__getitem__)[:most]

    async def lease(self, table_ids: Sequence[str], now: float, until: float) -> list[str]:
        taken = []
        for table_id in table_ids:
            key = _head_key(table_id)
            if (packed := await self._get(key)) and (when := _due_time(packed)) is not None and when <= now:
                put_off = msgpack.encode(replace(_read(packed, _Head), bot_due=until))
                if await self._values.write({key: put_off}, {key: packed}):
                    taken.append(table_id)
        return taken

    async def last_marks(self, table_id: str, seat: int) -> MarksRow | None:
        found = await self._under(f"marks/{table_id}/{seat}/", only_last=True)
        return next((_read(packed, MarksRow) for packed in found.values()), None)

    async def all_marks(self, table_id: str) -> list[MarksRow]:
        rows = [_read(packed, MarksRow) for packed in (await self._under(f"marks/{table_id}/")).values()]
        return sorted(rows, key=lambda row: (row.step, row.seat))

    async def change_marks(self, table_id: str, seat: int, edit: MarksEdit) -> None:
        key = _head_key(table_id)
        while packed := await self._get(key):
            step = _read(packed, _Head).row.step
            last = await self._under(f"marks/{table_id}/{seat}/", only_last=True)
            rows = edit(step, next((_read(each, MarksRow) for each in last.values()), None))
            values = {_key("marks", f"{table_id}/{row.seat}", row.step): msgpack.encode(row) for row in rows}
            # A rival edit writes at this step or a later one, so one of these would have changed.
            expected = {key: packed, _key("marks", f"{table_id}/{seat}", step): None} | last
            if await self._values.write(values, expected):
                return
        raise NotFound("no_such_table")

    async def analysis(self, analysis_id: str) -> AnalysisRow | None:
        packed = await self._get(f"analysis/{analysis_id}")
        with suppress(Broken):
            return _read(packed or b"", AnalysisRow)
        return None

    async def save_analysis(self, analysis_id: str, row: AnalysisRow) -> None:
        await self._values.write({f"analysis/{analysis_id}": msgpack.encode(row)}, {})

    async def _get(self, key: str) -> bytes | None:
        return (await self._values.read(key, key)).get(key)

    async def _under(self, prefix: str, *, only_last: bool = False) -> dict[str, bytes]:
        return await self._values.read(prefix, f"{prefix}\uffff", only_last=only_last)

    async def _steps(self, table_id: str, first: int, last: int) -> list[StepRow]:
        found = await self._values.read(_key("step", table_id, first), _key("step", table_id, last))
        return [_read(packed, StepRow) for packed in found.values()]

    async def _with_states(self, table_id: str, rows: list[StepRow]) -> list[StepRow]:
        keys = [_key("state", table_id, row.step) for row in rows]
        states = await self._values.read(keys[0], keys[-1]) if keys else {}
        return [replace(row, state=states.get(key, b"")) for row, key in zip(rows, keys, strict=True)]


def _head_key(table_id: str) -> str:
    return f"table/{table_id}"


def _key(kind: str, whose: str, step: int) -> str:
    return f"{kind}/{whose}/{min(step, _LAST_STEP):010}"


def _written(write: Write, head: _Head) -> dict[str, bytes]:
    values = {_head_key(write.table_id): msgpack.encode(head)}
    for row in write.rows:
        values[_key("step", write.table_id, row.step)] = msgpack.encode(replace(row, state=b""))
        values[_key("state", write.table_id, row.step)] = row.state
    return values


def _read(packed: bytes, kind: type[T]) -> T:
    try:
        return msgpack.decode(packed, type=kind)
    except DecodeError:
        raise Broken("table_damaged") from None


def _due_time(packed: bytes) -> float | None:
    """A damaged table holds up no other."""
    try:
        return _read(packed, _Head).bot_due
    except Broken:
        return None
