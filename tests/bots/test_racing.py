from alchemists.bots.outlook import Candidate
from alchemists.bots.racing import Race, Runner


def winner(games, worths=(0.5, 0.0), trust=0.75, liking=0.0):
    runners = [Runner(Candidate(worths[0], ("favored",)), liking), Runner(Candidate(worths[1], ("other",)))]
    race = Race(runners, trust)
    for leads in games:
        if len(race.runners) > 1:
            race.record([leads[runners.index(each)] for each in race.runners])
    return race.leader.moves[0], len(runners[0].leads)


def test_one_game_does_not_outweigh_the_policy():
    assert winner([(0, 2)]) == ("favored", 1)


def test_steady_playouts_do_and_end_the_race_early():
    name, games = winner([(0, 2)] * 50)
    assert name == "other"
    assert games < 15


def test_lucky_playouts_count_for_less():
    assert winner([(0, 1.5)] * 6)[0] == "other"
    assert winner([(0, 9), (0, -6)] * 3)[0] == "favored"


def test_luck_that_all_share_changes_nothing():
    assert winner([(luck, luck + 2) for luck in (30, -20) * 25]) == winner([(0, 2)] * 50)


def test_distrusted_playouts_never_have_the_whole_say():
    assert winner([(0, 0.9)] * 99, trust=0.9)[0] == "other"
    assert winner([(0, 0.9)] * 99, trust=0.3)[0] == "favored"


def test_a_taste_is_not_searched_away():
    assert winner([(0, 1)] * 99, worths=(2, 0), liking=2)[0] == "favored"
