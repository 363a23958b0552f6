import pytest
from msgspec.structs import replace

from alchemists.game.components import Favor
from alchemists.tables import play
from alchemists.tables.model import Undoable
from alchemists.tables.undo import undoable_step
from tests.tables.making import BOT, PERSON, new_table

pytestmark = pytest.mark.usefixtures("same_deal")


@pytest.mark.parametrize(
    ("others", "bot_plays", "undoable"),
    [
        ([BOT], ["place forage", "done"], True),
        ([BOT], ["assistant"], False),
        ([PERSON, BOT], ["place forage"], False),
    ],
)
def test_bots_moves_go_too_for_a_person_alone_unless_they_showed_a_card(others, bot_plays, undoable):
    change = new_table(PERSON, *others)
    game, bot = change.table.game, len(others)
    while game.view(None).question.kind != "declare":
        game.play(game.to_act[0], game.legal_moves(game.to_act[0])[0])
    assert game.to_act == [bot]
    game._state.players[bot].favors = (Favor.ASSISTANT,)
    asked = play.questions_of(change, game)
    change.table.progress = replace(change.table.progress, questions=asked, undoable=Undoable(0, 1))
    for move in bot_plays:
        play.bot_answers(change, bot, change.table.decision(bot), move)
    assert (undoable_step(change.table, 0) == 1) == undoable
