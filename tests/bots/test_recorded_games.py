import pytest

from tests.bots.recorded import play, recorded


@pytest.mark.parametrize("game", recorded(), ids=lambda game: f"{game['seed']}-{'-'.join(game['bots'])}")
def test_a_seeded_game_is_played_as_it_was_recorded(game):
    assert list(play(game["bots"], game["variant"], game["seed"])) == game["moves"]
