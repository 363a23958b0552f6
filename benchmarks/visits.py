"""How often a game changes hands, with plans and without.

    python -m benchmarks.visits [--games 100] [--players 4] [--seed 1]

Adepts sit at a table as people would, and use its routes. A visit is one seat coming to answer, for as long
as it is the one asked. A planner ends each visit by setting out its coming actions anew, from the previews
that the page shows: its three best ways for each, but none that it likes less than declining.
Each deal is played both ways, and the variants alternate.
"""

import argparse
import asyncio
from collections import Counter
from statistics import fmean, stdev
from unittest import mock

import msgspec

from alchemists import Game
from alchemists.api.dispatch import dispatch
from alchemists.api.services import Services
from alchemists.arena.seeds import game_seed
from alchemists.bots import make_bot
from alchemists.game.moves import DECLINE, DRAW
from alchemists.preview.foresight import BID, coming, foresee, view_at
from alchemists.preview.trying import sampled
from alchemists.tables.hall import Hall
from alchemists.tables.memory import MemoryStore

MOST_WAYS = 3


def preferences(bot, view):
    if len(view.moves) == 1:
        return []
    ways = []
    for candidate in sorted(bot.candidates(view), key=lambda each: -each.worth)[:MOST_WAYS]:
        if candidate.moves == (DECLINE,):
            break
        ways.append(tuple(map(str, candidate.moves)))
    # "The toad, else the fern, else draw."
    return [*ways[: MOST_WAYS - 1], (str(DRAW),)] if DRAW in view.moves and (str(DRAW),) not in ways else ways


def plan_of(bot, view):
    now, plan = sampled(view), {}
    for slot in coming(now, view.seat):
        plan[slot] = preferences(bot, view_at(dict(foresee(now, view.seat, plan))[slot], view.seat))
    if bids := plan.pop(BID, None):
        plan[BID._replace(nth=1)] += bids
    return [
        {"space": slot.space, "moves": [move for way in ways for move in way]} for slot, ways in plan.items()
    ]


async def play(game, seed, *, planning):
    """Gives the question with which each visit began, and the scores."""
    services = Services(Hall(MemoryStore()), bots=())

    async def call(method, path, token, body):
        reply = await dispatch(
            services, method, f"/api/tables{path}", token=token, body=msgspec.json.encode(body)
        )
        assert reply.status < 300, reply.body
        return msgspec.json.decode(reply.body)

    seats = range(len(game.view(None).players))
    with mock.patch.object(Game, "new", return_value=game.copy()):
        made = await call("POST", "", None, {"seats": [{"name": f"Seat {seat}"} for seat in seats]})
    bots, visits = [make_bot("adept", seed=seed + seat) for seat in seats], []
    while not (table := await services.hall.get(made["id"])).is_over:
        seat = table.game.to_act[0]
        token = made["tokens"][seat]
        visits.append(table.view(seat).question.kind)
        while decision := table.decision(seat):
            move = str(bots[seat].choose(table.view(seat)))
            await call("POST", f"/{table.id}/moves", token, {"decision": decision, "move": move})
            table = await services.hall.get(table.id)
        if planning:
            await call("PUT", f"/{table.id}/plan", token, {"plan": plan_of(bots[seat], table.view(seat))})
    return visits, table.game.scores


def mean(values):
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    seeds = [game_seed(given.seed, number, 1) for number in range(given.games)]
    deals = [Game.new(given.players, ("apprentice", "master")[n % 2], seed) for n, seed in enumerate(seeds)]
    for name, planning in (("without plans", False), ("with plans", True)):
        games = [asyncio.run(play(*deal, planning=planning)) for deal in zip(deals, seeds, strict=True)]
        counts = [len(visits) for visits, _ in games]
        kinds = Counter(kind for visits, _ in games for kind in visits)
        print(f"{name}: {mean(counts)} visits a game, from {min(counts)} to {max(counts)}")
        print(f"  {mean([fmean(scores) for _, scores in games])} points a player")
        print("  " + ", ".join(f"{kind} {count / len(games):.1f}" for kind, count in kinds.most_common()))


if __name__ == "__main__":
    main()
