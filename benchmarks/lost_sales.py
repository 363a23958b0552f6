"""How often the adept's cubes depend on a sale that is then lost, and how it fares against an earlier one.

    python -m benchmarks.lost_sales [--earlier REVISION] [--games N] [--matches N]

Each adept plays `--games` against itself, for each number of players. A sale is lost if its price is not
paid: the seat was outbid, its potion was taken, or its mix was bad. An action is stranded if the seat then
declines it, and would have taken it with that gold. Then the two play `--matches` two-player games.
"""

import argparse
from collections import Counter
from functools import partial

from alchemists.alchemy import Quality
from alchemists.bots import make_bot
from alchemists.game import Game
from alchemists.game.components import BASE_PRICES, PLAYER_COUNTS, Space
from alchemists.game.events import Declared, SaleSettled
from alchemists.game.moves import DECLINE
from benchmarks.bots import BOTH, play, wins
from benchmarks.rivals import RELEASE, Earlier

PAID_FOR = (Space.BUY, Space.PUBLISH, Space.STUDENT)


def count(game, bot):
    tally, unpaid = Counter(), set()
    while not game.is_over:
        view = game.view(seat := game.to_act[0])
        moves = bot.plan(view)
        if moves[0] == DECLINE and seat in unpaid and view.question.space in PAID_FOR:
            tally["stranded"] += bot.plan(richer(game, seat))[0] != DECLINE
        for event in [event for move in moves for event in game.play(seat, move).events]:
            match event:
                case Declared() if Space.SELL in event.spaces:
                    unpaid.add(seat)
                    tally["sales"] += 1
                case Declared():
                    unpaid.discard(seat)
                case SaleSettled(paid=True):
                    unpaid.discard(seat)
                    tally["paid"] += 1
    return tally


def richer(game, seat):
    save = game.to_dict()
    save["state"]["players"][seat]["gold"] += BASE_PRICES[Quality.EXACT]
    return Game.from_dict(save).view(seat)


def habit(make, players, games):
    return sum([count(Game.new(players, BOTH[n % 2], n), make(n)) for n in range(games)], Counter())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--earlier", metavar="REVISION", default=RELEASE)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--matches", type=int, default=2000)
    given = parser.parse_args()
    adepts = {"today": partial(make_bot, "adept"), given.earlier: partial(Earlier, given.earlier, "adept")}
    for players in PLAYER_COUNTS:
        for name, make in adepts.items():
            tally = habit(make, players, given.games)
            print(
                f"{players} players, {name}: {tally['stranded']} actions stranded; "
                f"{tally['sales'] - tally['paid']} of {tally['sales']} sales lost",
                flush=True,
            )
    games = play("", ["adept", adepts[given.earlier]], given.matches, BOTH, 1, None)
    print(f"today against {given.earlier}, {len(games)} games: {wins(games)}")


if __name__ == "__main__":
    main()
