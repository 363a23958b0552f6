"""What to publish or endorse, and under which seal: a star when sure, a hedge when one sign is open."""

from __future__ import annotations

from functools import lru_cache
from math import exp

from msgspec import Struct
from msgspec.structs import replace

from alchemists.alchemy import ALCHEMICALS, COLORS, INGREDIENTS, Alchemical, Ingredient
from alchemists.alchemy.theories import STAR_POINTS, WRONG_SEAL_POINTS, Seal, hedges
from alchemists.bots.outlook import Candidate, Outlook
from alchemists.bots.trust import NEAR
from alchemists.game import Move
from alchemists.game.components import (
    CONFERENCES,
    GRANT_GOLD,
    ROUNDS,
    TOP_ALCHEMIST_AWARD,
    Space,
)
from alchemists.game.ledger import total
from alchemists.game.moves import Endorse, Grant, Publish, PutSeal
from alchemists.game.questions import SealQuestion
from alchemists.game.state import without
from alchemists.game.steps.grants import open_tiles, seals_missing
from alchemists.game.steps.publish import closed_to, fee_for, seal_gains
from alchemists.game.steps.rounds import conference_change
from alchemists.game.theories import standing_seals

# Per hedge, the position of its color.
_HEDGED = {seal: color.position for seal in Seal for color in COLORS if hedges(seal, color)}
_GOLD, _SILVER = Seal.GOLD, Seal.SILVER
# A theory less likely than this is not worth weighing.
_WILD_GUESS = 0.3
# Nor is one that has less than this share of the likeliest's chance.
_RUNNER_UP = 0.6
# A star is for a theory at least this likely. Below that, the odds rest mostly on a rival's word.
_SURE = 0.75
_RASH_STAR = 5
# A grant that lacks more seals than this is out of sight.
_GRANT_IN_SIGHT = 2
# Taken off the points of a tile that is fully sealed, so that it is left for a later grant.
_WON_ANYWAY = 3
_PAPERS_OFFERED = 4


class SealWorth(Struct, order=True, gc=False):
    worth: float
    seal: Seal


class Thesis(Struct, gc=False):
    """A theory to publish or endorse. Its `worth` leaves out the `price` in gold."""

    worth: float
    price: int
    ingredient: Ingredient
    alchemical: Alchemical
    is_new: bool


class Paper(Thesis, gc=False):
    """A thesis under a seal. Its `worth` includes what the seal brings."""

    seal: Seal

    @property
    def move(self) -> Move:
        return Publish(self.ingredient, self.alchemical) if self.is_new else Endorse(self.ingredient)


class Desk:
    """The theory board from one seat, on which seals can be tried out one after another."""

    def __init__(self, outlook: Outlook, felled: Ingredient | None = None) -> None:
        self.outlook, board = outlook, outlook.view
        if felled:
            theories = tuple([each for each in board.theories if each.ingredient is not felled])
            conflicts = tuple([each for each in board.conflicts if felled not in each])
            board = replace(board, theories=theories, conflicts=conflicts)
        self._board = board
        self.seals = outlook.hand.seals
        self.theories = {each.ingredient: each for each in board.theories}
        self.taken = {each.alchemical.position for each in board.theories}
        standing = [standing_seals(board, seat) for seat in range(len(board.players))]
        # The ingredients that bear the seat's seals: outside conflicts, and all.
        self.standing = set(standing.pop(outlook.seat))
        self.sealed = {
            each.ingredient for each in board.theories for seal in each.seals if seal.seat == outlook.seat
        }
        self.rival_count = max(map(len, standing))
        self.tiles = list(open_tiles(board).values())
        self.has_grant = bool(outlook.me.grants)
        self._theses = self._find_theses()
        # What a wrong theory costs, unhedged and hedged. Until the last round, it can also be debunked.
        self._loss, self._exposure = float(-WRONG_SEAL_POINTS), 0.0
        if not outlook.is_last_round:
            weights = outlook.weights
            self._loss = weights.wrong_seal + weights.wrong_in_zone * outlook.zone.extra_loss
            self._exposure = weights.wrong_hedge

    def papers(self) -> list[Paper]:
        """The best seal on each theory that is open to the seat."""
        if not self.seals:
            return []
        theses = [
            each
            for each in self._theses
            if each.ingredient not in self.sealed
            and not (each.is_new and each.alchemical.position in self.taken)
        ]
        if not theses:
            return []
        renown, grants, shadows = self._renown(), self._grants(), self._shadows()
        cells, papers = self.outlook.belief.cells, []
        for thesis in theses:
            ingredient, alchemical = thesis.ingredient, thesis.alchemical
            best = max(self._seal_worths(cells[ingredient.position], alchemical.position, shadows))
            worth = thesis.worth + (renown + grants.get(ingredient, 0.0)) + best.worth
            papers.append(Paper(worth, thesis.price, ingredient, alchemical, thesis.is_new, best.seal))
        return papers

    def _find_theses(self) -> list[Thesis]:
        """What the seat could plausibly publish or endorse, whichever seals it places first."""
        outlook, weights, me = self.outlook, self.outlook.weights, self.outlook.me
        publishing = outlook.change(total(seal_gains(me, is_new=True))) + weights.publication
        endorsing = outlook.change(total(seal_gains(me, is_new=False))) + weights.endorsing
        fee, theses = fee_for(me, None), []
        for ingredient, chances in zip(INGREDIENTS, outlook.belief.cells, strict=True):
            if theory := self.theories.get(ingredient):
                if not closed_to(self._board, outlook.seat, theory):
                    theses.append(
                        Thesis(endorsing, fee_for(me, theory), ingredient, theory.alchemical, False)
                    )
            elif (likeliest := max(chances)) >= _WILD_GUESS:
                floor = max(likeliest * _RUNNER_UP, _WILD_GUESS)
                for alchemical, chance in zip(ALCHEMICALS, chances, strict=True):
                    if chance >= floor:
                        theses.append(Thesis(publishing, fee, ingredient, alchemical, True))
        return theses

    def series(self, count: int) -> list[Paper]:
        """The best papers to write one after another."""
        series: list[Paper] = []
        desk, coin = self, self.outlook.coin
        while len(series) < count:
            desk = desk.after(series[-1]) if series else desk
            best = max(desk.papers(), key=lambda paper: paper.worth - paper.price * coin, default=None)
            if best is None or best.worth <= 0:
                break
            series.append(best)
        return series

    def after(self, paper: Paper) -> Desk:
        """The desk as it would be with this paper written, and its grants taken."""
        desk = Desk.__new__(Desk)
        # Several times faster than `copy.copy`.
        desk.__dict__.update(self.__dict__)
        desk.seals = without(self.seals, paper.seal)
        desk.sealed = self.sealed | {paper.ingredient}
        desk.standing = self.standing | {paper.ingredient}
        desk.taken = self.taken | {paper.alchemical.position}
        desk.tiles = []
        for tile in self.tiles:
            if seals_missing(tile, desk.standing, desk.has_grant) > 0:
                desk.tiles.append(tile)
            else:
                desk.has_grant = True
        return desk

    def seal_worths(self, ingredient: Ingredient, alchemical: Alchemical) -> list[SealWorth]:
        chances = self.outlook.belief.cells[ingredient.position]
        return self._seal_worths(chances, alchemical.position, self._shadows())

    def _seal_worths(
        self, chances: list[float], claim: int, shadows: tuple[SealWorth, ...]
    ) -> list[SealWorth]:
        right, loss, exposure = chances[claim], self._loss, self._exposure
        worths = []
        for each in shadows:
            seal, shadow = each.seal, each.worth
            if seal in STAR_POINTS:
                risk = (1 - right) * loss + rashness(seal, right)
                worths.append(SealWorth(right * STAR_POINTS[seal] - risk - shadow, seal))
            else:
                near = chances[NEAR[claim][_HEDGED[seal]]]
                worths.append(SealWorth(-near * exposure - (1 - right - near) * loss - shadow, seal))
        return worths

    def _shadows(self) -> tuple[SealWorth, ...]:
        """Per seal in hand, what later stars lose if it is used now, and an ingredient with it."""
        outlook = self.outlook
        later = 0.0 if outlook.is_last_round else outlook.weights.stars_later[outlook.round - 1]
        room = len(INGREDIENTS) - len(self.sealed)
        return _shadows(self.seals, room, later, outlook.weights.star_room)

    def _renown(self) -> float:
        """What one more seal does for conferences and the top alchemist award."""
        outlook, weights, count = self.outlook, self.outlook.weights, len(self.standing)
        lead = count - self.rival_count
        rounds = 1 + (ROUNDS - outlook.round) / 2
        # A seal matters most in a tie, and a little more when one behind than when one ahead.
        worth = weights.top_alchemist * rounds * outlook.change(TOP_ALCHEMIST_AWARD) / (1 + (lead + 0.3) ** 2)
        if coming := min([each for each in CONFERENCES if each >= outlook.round], default=None):
            now = outlook.change(conference_change(outlook.me, coming, count))
            then = outlook.change(conference_change(outlook.me, coming, count + 1))
            worth += (1 if coming == outlook.round else weights.conference_ahead) * (then - now)
        return worth

    def _grants(self) -> dict[Ingredient, float]:
        """Per ingredient, the grant that a seal on it wins or brings nearer."""
        outlook, weights = self.outlook, self.outlook.weights
        worths: dict[Ingredient, float] = {}
        for tile in self.tiles:
            missing = seals_missing(tile, self.standing, self.has_grant)
            if missing > _GRANT_IN_SIGHT:
                continue
            prize = tile.points + GRANT_GOLD * outlook.coin
            worth = prize * (weights.grant if missing <= 1 else weights.grant_progress)
            for ingredient in tile.ingredients:
                if worth > worths.get(ingredient, 0):
                    worths[ingredient] = worth
        return worths


def rashness(seal: Seal, right: float) -> float:
    """What is held against a star on a theory that has this chance of being right."""
    return _RASH_STAR if right < _SURE and seal in STAR_POINTS else 0


@lru_cache(maxsize=4096)
def _shadows(seals: tuple[Seal, ...], room: int, later: float, share: float) -> tuple[SealWorth, ...]:
    def prospects(golds: int, silvers: int, room: int) -> float:
        stars = [STAR_POINTS[_GOLD]] * golds + [STAR_POINTS[_SILVER]] * silvers
        placed = min(later, room * share)
        chances = (1 / (1 + exp(1.5 * (nth + 0.5 - placed))) for nth in range(room)) if later else ()
        return sum([points * chance for points, chance in zip(stars, chances, strict=False)])

    golds, silvers = seals.count(_GOLD), seals.count(_SILVER)
    now = prospects(golds, silvers, room)
    return tuple(
        SealWorth(now - prospects(golds - (seal is _GOLD), silvers - (seal is _SILVER), room - 1), seal)
        for seal in Seal
        if seal in seals
    )


def publish(outlook: Outlook) -> list[Candidate]:
    legal, gold = outlook.view.moves, outlook.me.gold
    candidates = [outlook.forgo()]
    desk = Desk(outlook)
    papers = [paper for paper in desk.papers() if paper.worth > 0 and paper.move in legal]
    papers.sort(key=lambda paper: paper.price * outlook.coin - paper.worth)
    for paper in papers[:_PAPERS_OFFERED]:
        left = gold - paper.price
        worth = paper.worth + outlook.gold[left] - outlook.gold[gold]
        candidates.append(Candidate(worth + _sequel(desk, paper, left), (paper.move, PutSeal(paper.seal))))
    return candidates


def _sequel(desk: Desk, paper: Paper, gold: int) -> float:
    """What a second action of this round can still make after this paper."""
    outlook = desk.outlook
    if outlook.pending(Space.PUBLISH) < 2:
        return 0.0
    later = desk.after(paper)
    gold += GRANT_GOLD * (len(desk.tiles) - len(later.tiles))
    worths = [each.worth - each.price * outlook.coin for each in later.papers() if each.price <= gold]
    return outlook.weights.second_paper * max([0.0, *worths])


def seal(outlook: Outlook, question: SealQuestion) -> list[Candidate]:
    desk = Desk(outlook)
    claim = question.alchemical or desk.theories[question.ingredient].alchemical
    return [
        Candidate(each.worth, (PutSeal(each.seal),)) for each in desk.seal_worths(question.ingredient, claim)
    ]


def grant(outlook: Outlook) -> list[Candidate]:
    """Takes the tile with most points; of equals, the one that a third seal is least likely to win later."""
    sealed, cells, tiles = Desk(outlook).sealed, outlook.belief.cells, open_tiles(outlook.view)
    candidates = []
    for move in outlook.view.moves:
        assert isinstance(move, Grant)
        tile = tiles[move.tile]
        known = [max(cells[each.position]) for each in tile.ingredients if each not in sealed]
        candidates.append(Candidate(tile.points - max(known, default=_WON_ANYWAY), (move,)))
    return candidates
