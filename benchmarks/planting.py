"""An adept that makes one bad decision. A kind gives the bad moves, or None where it does not fit."""

from random import Random

from msgspec import Struct

from alchemists.alchemy import PAIRS, Quality
from alchemists.alchemy.theories import STAR_POINTS
from alchemists.arena import Outcome
from alchemists.arena.match import play_match
from alchemists.bots.adept import Adept
from alchemists.game.components import Space
from alchemists.game.mixing import mixes
from alchemists.game.moves import DECLINE, DONE, Associate, Endorse, Exhibit, Offer, Place, Publish, PutSeal


def idle_round(view, moves, belief):
    """Declares nothing."""
    return (DONE,) if view.question.kind == "declare" and len(moves) > 1 else None


def no_publishing(view, moves, belief):
    """Leaves publishing out of a declaration."""
    rest = tuple(move for move in moves if move not in (Place(Space.PUBLISH), Associate(Space.PUBLISH)))
    return rest if rest != moves else None


def wrong_star(view, moves, belief):
    """Puts its star on an alchemical that its own results rule out."""
    if isinstance(moves[0], Publish) and _is_starred(moves):
        chances = belief.cells[moves[0].ingredient.position]
        for move in view.moves:
            is_same = isinstance(move, Publish) and move.ingredient is moves[0].ingredient
            if is_same and not chances[move.alchemical.position]:
                return move, moves[1]
    return None


def declined_theory(view, moves, belief):
    """Declines to publish a new theory under a star."""
    is_new = isinstance(moves[0], Publish) and _is_starred(moves)
    return (DECLINE,) if is_new and DECLINE in view.moves else None


def wrong_endorsement(view, moves, belief):
    """Puts its star on a rival's theory that its own results rule out."""
    if _is_starred(moves):
        for theory in view.theories:
            move = Endorse(theory.ingredient)
            if (
                move in view.moves
                and not belief.cells[theory.ingredient.position][theory.alchemical.position]
            ):
                return move, moves[1]
    return None


def spoiled_sale(view, moves, belief):
    """Guarantees the exact potion, and mixes a pair that cannot make it."""
    is_exact = isinstance(moves[0], Offer) and moves[0].guarantee is Quality.EXACT
    return _spoiled(view, moves, belief) if is_exact else None


def spoiled_exhibit(view, moves, belief):
    """For an exhibit, mixes a pair that cannot make the potion."""
    return _spoiled(view, moves, belief) if isinstance(moves[0], Exhibit) else None


KINDS = [
    idle_round,
    no_publishing,
    wrong_star,
    declined_theory,
    wrong_endorsement,
    spoiled_sale,
    spoiled_exhibit,
]


def _is_starred(moves):
    return len(moves) == 2 and isinstance(moves[1], PutSeal) and moves[1].kind in STAR_POINTS


def _spoiled(view, moves, belief):
    for mix in mixes(view.hand.ingredients):
        if not belief.odds[PAIRS.index((mix.first, mix.second))][moves[0].potion.position]:
            return moves[0], mix
    return None


class Blunderer(Adept):
    """Notes at which of its moves the mistake would fit, and makes it at the one numbered `when`."""

    def __init__(self, kind, when=None):
        super().__init__(0)
        self.kind, self.when, self.made, self.openings = kind, when, 0, []

    def choose(self, view):
        self.made += 1
        return super().choose(view)

    def plan(self, view):
        moves = super().plan(view)
        if bad := self.kind(view, moves, self.belief(view)):
            self.openings.append(self.made)
        return bad if self.made == self.when else moves


class Planted(Struct):
    """The same deal with and without the mistake, which is the move numbered `step`."""

    spoiled: Outcome
    control: Outcome
    step: int


def plant(kind, variant, seed):
    """At one of the places where the mistake fits, picked at random. None if the game has no such place."""
    watcher = Blunderer(kind)
    control = play_match((lambda seed: watcher, "adept"), variant, seed)
    if not watcher.openings:
        return None
    when = Random(seed).choice(watcher.openings)
    spoiled = play_match((lambda seed: Blunderer(kind, when), "adept"), variant, seed)
    own = [step for step, (seat, _) in enumerate(spoiled.moves, 1) if seat == spoiled.seats[0]]
    return Planted(spoiled, control, own[when - 1])
