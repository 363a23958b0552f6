"""Plans at a table. They lie in its set-up, where no undo reaches, and saving one adds no step."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from alchemists.errors import Problem
from alchemists.game import View
from alchemists.game.components import Space
from alchemists.game.moves import Bid
from alchemists.game.notation import parse_move
from alchemists.game.state import State
from alchemists.preview.foresight import BID, ActionSlot, asked_now, coming, foresee
from alchemists.preview.plans import PLANNED_WITH, Entry, Plan, Way, read_ways, terms_of, verdict_on
from alchemists.preview.trying import asking, sampled
from alchemists.tables.model import Setup, Table

_NO_PLAN = Plan()


class DueAnswer(NamedTuple):
    """In `setup`, the entry is spent. It is stored with the move, so that none is played twice."""

    seat: int
    question: str
    way: Way
    setup: Setup


def entries_of(table: Table, seat: int) -> dict[ActionSlot, Entry]:
    """Those whose action is still to come."""
    plan = table.setup.plans.get(seat, _NO_PLAN)
    if not plan.entries or plan.round != table.view(seat).round:
        return {}
    slots = coming(sampled(table.view(seat)), seat)
    return {slot: entry for entry in plan.entries if (slot := ActionSlot(entry.space, entry.nth)) in slots}


def ways_of(entries: dict[ActionSlot, Entry]) -> dict[ActionSlot, list[Way]]:
    return {slot: [way for way, _ in entry.ways] for slot, entry in entries.items()}


def version_of(table: Table, seat: int) -> str:
    """Changes with the plan, and whenever one of the seat's actions has passed."""
    view = table.view(seat)
    return f"{view.round}.{table.setup.plans.get(seat, _NO_PLAN).changes}.{len(coming(sampled(view), seat))}"


def planned(table: Table, seat: int, given: Sequence[tuple[Space, Sequence[str]]]) -> list[Entry]:
    """A space's entries go to its coming actions in order. That of a sale holds its bid too."""
    now = sampled(table.view(seat))
    free, plan = coming(now, seat), {}
    for space, moves in given:
        if space not in PLANNED_WITH:
            raise Problem("plan_not_for_space", space=space)
        ways = read_ways(space, moves)
        bids = [way for way in ways if isinstance(parse_move(way[0]), Bid)]
        if BID in free and bids:
            plan[BID] = bids
        ways = [way for way in ways if way not in bids]
        slot = next((slot for slot in free if slot.space is space and slot != BID), None)
        if slot is None:
            raise Problem("plan_no_action", space=space)
        free.remove(slot)
        plan[slot] = ways
    return _priced(table, seat, now, plan)


def _priced(table: Table, seat: int, now: State, plan: dict[ActionSlot, list[Way]]) -> list[Entry]:
    """A way that was there before keeps its terms, so that saving again agrees to no new price."""
    old, entries = entries_of(table, seat), []
    for slot, state in foresee(now, seat, plan):
        agreed = dict(old[slot].ways) if slot in old else {}
        if ways := tuple((way, agreed.get(way) or terms_of(state, seat, way)) for way in plan.get(slot, ())):
            entries.append(Entry(*slot, ways))
    return entries


def with_plan(table: Table, seat: int, entries: Sequence[Entry]) -> Setup:
    plans = table.setup.plans
    plan = Plan(table.view(seat).round, plans.get(seat, _NO_PLAN).changes + 1, tuple(entries))
    return replace(table.setup, plans={**plans, seat: plan})


def due_answer(table: Table) -> DueAnswer | None:
    for seat in table.setup.plans:
        if table.progress.questions[seat] and (entries := entries_of(table, seat)):
            state = sampled(table.view(seat))
            slot = asked_now(state, seat)
            entry = entries.pop(slot, None) if slot else None
            if entry and isinstance(way := verdict_on(state, seat, entry), tuple):
                return DueAnswer(
                    seat, asking(state).question().kind, way, with_plan(table, seat, [*entries.values()])
                )
    return None


def after_undo(table: Table, back: View) -> Setup:
    """Taking back one's declaration takes back the plan for it. `back` is what the seat will see."""
    seat = back.seat
    assert seat is not None
    if table.setup.plans.get(seat, _NO_PLAN).entries and not coming(sampled(back), seat):
        return with_plan(table, seat, ())
    return table.setup
