import json
import random

import pytest

from alchemists.api.playing import preview_of
from alchemists.api.requests import Draft
from alchemists.tables import play
from alchemists.tables.hall import Hall
from alchemists.tables.memory import MemoryStore
from alchemists.tables.model import Visitor
from alchemists.tables.shown import state_for, step_for
from alchemists.tables.stored import load_steps
from alchemists.tables.wire import encode
from tests.game.playing import random_move
from tests.tables.making import PERSON, new_table, token_of

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("same_deal")]


def plain(record):
    return json.loads(encode(record))


async def test_a_state_has_its_seats_view_and_its_extras_are_what_would_be_asked_for():
    hall, rng, carried = Hall(MemoryStore()), random.Random(1), 0
    table = await hall.create(new_table(PERSON, PERSON, PERSON), None)
    while not table.is_over:
        before, mover = table.step, table.game.to_act[0]
        answer = token_of(table, mover), table.decision(mover), [str(random_move(table.game, mover, rng))]
        table = await hall.change(table.id, lambda c, a=answer: play.person_answers(c, hall.store, *a))
        stored = await load_steps(hall.store, table.id, before, table.step - 1, states=True)
        carried += len(stored)
        for seat in (0, 1, None):
            state = json.loads(state_for(table, Visitor(seat, False), extras=True))
            extras = state.pop("extras")
            assert state == json.loads(state_for(table, Visitor(seat, False)))
            assert state["view"] == table.game.view(seat).to_dict()
            assert extras["earlier"] == [plain(step_for(step, seat, with_view=True)) for step in stored]
            if state["decision"]:
                first = {**extras["first"], "view": state["view"], "draft": []}
                assert first == plain(preview_of(table.view(seat), Draft([], trim=True)))
            else:
                assert extras["first"] is None
    assert carried > 10
