"""Each character's strength against the plain bot of its kind, and how differently it plays.

    python -m benchmarks.styles [STYLE…] [--bot adept] [--games 1200] [--players 2] [--playouts 30]

Seats rotate, the variants alternate, and intervals are 95%. Counts are per game. The last column tells in
how many games a character does more of its habit than its first rival, and in how many less.
"""

import argparse
from collections import Counter
from functools import partial
from statistics import fmean, stdev

from alchemists.bots import BOT_STYLES, STYLED_BOTS, make_bot
from alchemists.bots.styles import EARLY, doubt
from alchemists.game import Game
from alchemists.game.moves import DebunkAspect, DebunkMix, Endorse, Offer, Publish
from alchemists.game.notation import parse_move
from benchmarks.bots import BOTH, play, share

PLAIN = "plain"
# A seal is doubted if its theory is at least this likely to be wrong.
DOUBTED = 0.4
HABITS = {"bold": "Early theories", "merchant": "Sales", "skeptic": "Debunks", "bluffer": "Doubted seals"}
DEEDS = ["Early theories", "Sales", "Gold from sales", "Debunks", "Doubted seals", "Wrong seals"]


def deeds(outcome, variant):
    """What each entrant did."""
    game = Game.new(len(outcome.seats), variant, outcome.seed)
    done, claims = {seat: Counter() for seat in outcome.seats}, []
    for seat, notation in outcome.moves:
        move, view = parse_move(notation), game.view(seat)
        done[seat]["Early theories"] += isinstance(move, Publish) and view.round <= EARLY
        done[seat]["Sales"] += isinstance(move, Offer)
        done[seat]["Debunks"] += isinstance(move, DebunkAspect | DebunkMix)
        done[seat]["Doubted seals"] += doubt(view, move) >= DOUBTED
        game.play(seat, move)
        if view.question.kind == "sell_mix":
            done[seat]["Gold from sales"] += game.view(seat).players[seat].gold - view.players[seat].gold
        if isinstance(move, Publish | Endorse):
            theory = next((each for each in view.theories if each.ingredient is move.ingredient), move)
            claims.append((seat, theory))
    truth = game.view(None).solution
    for seat, theory in claims:
        done[seat]["Wrong seals"] += truth[theory.ingredient] != theory.alchemical
    return list(done.values())


def row(style, games):
    players = len(games[0].seats)
    done = [deeds(outcome, BOTH[number // players % len(BOTH)]) for number, outcome in enumerate(games)]

    def mean(deed):
        counts = [own[deed] for own, *_ in done]
        return f"{fmean(counts):.2f} ± {1.96 * stdev(counts) / len(counts) ** 0.5:.2f}"

    gaps = [own[HABITS.get(style)] - rival[HABITS.get(style)] for own, rival, *_ in done]
    more, less = fmean(gap > 0 for gap in gaps), fmean(gap < 0 for gap in gaps)
    wins = share(sum(outcome.wins[0] for outcome in games), len(games))
    return [style, wins, *map(mean, DEEDS), f"{more:.0%}, {less:.0%}" if style in HABITS else ""]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("styles", nargs="*", metavar="STYLE", help=", ".join([PLAIN, *BOT_STYLES]))
    parser.add_argument("--bot", choices=STYLED_BOTS, default="adept")
    parser.add_argument("--games", type=int, default=1200)
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--playouts", type=int, default=30, help="the magister's, for one decision")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if unknown := set(given.styles) - {PLAIN, *BOT_STYLES}:
        parser.error(f"no such style: {', '.join(sorted(unknown))}")
    plain = partial(make_bot, given.bot, playouts=given.playouts)
    print("|", " | ".join(["Style", "Wins", *DEEDS, "More, less"]), "|")
    for style in given.styles or [PLAIN, *BOT_STYLES]:
        entrants = [plain if style == PLAIN else partial(plain, style=style), *[plain] * (given.players - 1)]
        games = play(style, entrants, max(given.games, 2), BOTH, given.seed, None)
        print("|", " | ".join(row(style, games)), "|", flush=True)


if __name__ == "__main__":
    main()
