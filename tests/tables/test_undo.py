import pytest
from msgspec.structs import replace

from alchemists.tables import play
from alchemists.tables.model import Undoable
from alchemists.tables.undo import undoable_step
from tests.game.arranging import Table as Arranged
from tests.tables.making import BOT, PERSON, new_table

STAND_IN = replace(PERSON, standin="random")


def may_undo_after(seats, arranged, moves):
    """Whether seat 0, which moved last, may still undo once the bot in the last seat has played these."""
    change, bot = new_table(*seats), len(seats) - 1
    # Left over from dealing.
    arranged.state.irreversible = False
    change.table.game = arranged.game
    assert change.table.game.to_act == [bot]
    asked = play.questions_of(change, change.table.game)
    change.table.progress = replace(change.table.progress, questions=asked, undoable=Undoable(0, 1))
    for move in moves:
        play.bot_answers(change, bot, change.table.decision(bot), move)
    return undoable_step(change.table, 0) == 1


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize(
    ("round", "plan", "moves", "undoable"),
    [
        (2, None, ["place forage", "done"], True),
        (2, "transmute, student", ["transmute fern"], True),
        (2, "transmute, student", ["decline"], True),
        (2, None, ["assistant"], False),
        (2, "forage, student", ["draw"], False),
        (2, "sell", ["offer red+ exact"], False),
        (2, "publish", ["publish toad +-+", "seal gold"], False),
        (6, "exhibit", ["exhibit red+"], False),
    ],
)
def test_a_bots_moves_go_too_unless_they_showed_what_it_holds_or_knows(people, round, plan, moves, undoable):
    arranged = Arranged(people + 1, round=round).give(people, "assistant fern toad mushroom", gold=5)
    if plan:
        arranged.declare(*[""] * people, plan)
    else:
        arranged.skip_order()
    assert may_undo_after([*[PERSON] * people, BOT], arranged, moves) == undoable


@pytest.mark.parametrize(("other", "undoable"), [(BOT, True), (STAND_IN, False)])
def test_the_move_of_a_bot_that_plays_another_persons_cards_is_that_persons(other, undoable):
    assert may_undo_after([PERSON, other], Arranged().skip_order(), ["place forage"]) == undoable
