"""What to publish or endorse, and under which seal: a star when sure, a hedge when one sign is open."""

from __future__ import annotations

from functools import lru_cache
from math import exp

from msgspec import Struct

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, Alchemical, Ingredient
from alchemists.alchemy.theories import STAR_POINTS, WRONG_SEAL_POINTS, Seal
from alchemists.bots.outlook import Option, Outlook
from alchemists.bots.trust import NEAR
from alchemists.game import Move
from alchemists.game.components import (
    BANK_FEE,
    CONFERENCES,
    ENDORSEMENT_FEE,
    FIRST_GRANT_SEALS,
    GRANT_GOLD,
    LATER_GRANT_SEALS,
    PUBLICATION_GAIN,
    ROUNDS,
    SEALS_PER_THEORY,
    Space,
)
from alchemists.game.moves import Endorse, Publish, PutSeal
from alchemists.game.questions import (
    SealQuestion,
)

HEDGES = (Seal.RED, Seal.GREEN, Seal.BLUE)
_GOLD, _SILVER = Seal.GOLD, Seal.SILVER
# A theory less likely than this is not worth weighing.
_WILD_GUESS = 0.3
# A star is for a theory at least this likely. Below that, the odds rest mostly on a rival's word.
_SURE = 0.75
_RASH_STAR = 5


class Paper(Struct):
    """A seal that could go on the board. Its `worth` leaves out the `price` in gold."""

    worth: float
    price: int
    ingredient: Ingredient
    alchemical: Alchemical
    is_new: bool
    seal: Seal

    @property
    def move(self) -> Move:
        return Publish(self.ingredient, self.alchemical) if self.is_new else Endorse(self.ingredient)


class Desk:
    """The theory board from one seat, on which seals can be tried out one after another."""

    def __init__(self, outlook: Outlook, felled: Ingredient | None = None) -> None:
        self.outlook, view = outlook, outlook.view
        self.seals = list(outlook.hand.seals)
        self.theories = {each.ingredient: each for each in view.theories if each.ingredient is not felled}
        self.taken = {each.alchemical.position for each in self.theories.values()}
        self.disputed = {each for conflict in view.conflicts if felled not in conflict for each in conflict}
        self.sealed: set[Ingredient] = set()
        counts = [0] * len(view.players)
        for ingredient, theory in self.theories.items():
            for seal in theory.seals:
                counts[seal.seat] += ingredient not in self.disputed
                if seal.seat == outlook.seat:
                    self.sealed.add(ingredient)
        self.count = counts.pop(outlook.seat)
        self.rival_count = max(counts)
        claimed = [number for player in view.players for number in player.grants]
        self.tiles = [tile for number, tile in enumerate(view.grant_tiles, 1) if number not in claimed]
        self.needed = LATER_GRANT_SEALS if outlook.me.grants else FIRST_GRANT_SEALS
        self.fee = 0 if "printing_press" in outlook.me.artifacts else BANK_FEE

    def papers(self) -> list[Paper]:
        """The best seal on each theory that is open to the seat."""
        outlook, weights = self.outlook, self.outlook.weights
        if not self.seals:
            return []
        authority = 2 * ("seal_of_authority" in outlook.me.artifacts)
        standing, grants, shadows = self._standing(), self._grants(), self._shadows()
        papers = []
        for ingredient, chances in zip(INGREDIENTS, outlook.belief.cells, strict=True):
            theory = self.theories.get(ingredient)
            if ingredient in self.sealed:
                continue
            if theory is None:
                floor = max(max(chances) * 0.6, _WILD_GUESS)
                claims = [a for a, chance in enumerate(chances) if chance >= floor and a not in self.taken]
                worth, price = outlook.change(PUBLICATION_GAIN + authority) + weights.publication, self.fee
            elif len(theory.seals) < SEALS_PER_THEORY and ingredient not in self.disputed:
                claims = [theory.alchemical.position]
                worth = outlook.change(authority) + weights.endorsing
                price = self.fee + ENDORSEMENT_FEE * len(theory.seals)
            else:
                continue
            worth += standing + grants.get(ingredient, 0.0)
            for claim in claims:
                points, seal = max(self._seal_worths(chances, claim, shadows))
                papers.append(Paper(worth + points, price, ingredient, ALCHEMICALS[claim], not theory, seal))
        return papers

    def series(self, count: int) -> list[Paper]:
        """The best papers to write one after another. It leaves them on the desk."""
        series: list[Paper] = []
        coin = self.outlook.coin
        while len(series) < count:
            best = max(self.papers(), key=lambda paper: paper.worth - paper.price * coin, default=None)
            if best is None or best.worth <= 0:
                break
            series.append(best)
            self.write(best)
        return series

    def write(self, paper: Paper) -> None:
        self.seals.remove(paper.seal)
        self.sealed.add(paper.ingredient)
        self.taken.add(paper.alchemical.position)
        self.count += 1
        standing = self.sealed - self.disputed
        for tile in self.tiles.copy():
            if len(standing.intersection(tile.ingredients)) >= self.needed:
                self.tiles.remove(tile)
                self.needed = LATER_GRANT_SEALS

    def seal_worths(self, ingredient: Ingredient, alchemical: Alchemical) -> list[tuple[float, Seal]]:
        chances = self.outlook.belief.cells[ingredient.position]
        return self._seal_worths(chances, alchemical.position, self._shadows())

    def _seal_worths(
        self, chances: list[float], claim: int, shadows: dict[Seal, float]
    ) -> list[tuple[float, Seal]]:
        weights, right = self.outlook.weights, chances[claim]
        is_last = self.outlook.is_last_round
        # Until the last round, a wrong theory can also be debunked.
        loss = (
            -WRONG_SEAL_POINTS
            if is_last
            else weights.wrong_seal + weights.wrong_in_zone * self.outlook.zone.extra_loss
        )
        exposure = 0.0 if is_last else weights.wrong_hedge
        worths = []
        for seal, shadow in shadows.items():
            if seal in STAR_POINTS:
                risk = (1 - right) * loss + _RASH_STAR * (right < _SURE)
                worths.append((right * STAR_POINTS[seal] - risk - shadow, seal))
            else:
                near = chances[NEAR[claim][HEDGES.index(seal)]]
                worths.append((-near * exposure - (1 - right - near) * loss - shadow, seal))
        return worths

    def _shadows(self) -> dict[Seal, float]:
        """Per seal in hand, what later stars lose if it is used now, and an ingredient with it."""
        outlook = self.outlook
        later = 0.0 if outlook.is_last_round else outlook.weights.stars_later[outlook.round - 1]
        room = len(INGREDIENTS) - len(self.sealed)
        return _shadows(tuple(self.seals), room, later, outlook.weights.star_room)

    def _standing(self) -> float:
        """What one more seal does for conferences and the top alchemist award."""
        outlook, weights = self.outlook, self.outlook.weights
        lead = self.count - self.rival_count
        rounds = 1 + (ROUNDS - outlook.round) / 2
        worth = weights.top_alchemist * rounds * outlook.change(1) / (1 + (lead + 0.3) ** 2)
        coming = next((each for each in CONFERENCES if each >= outlook.round), None)
        if coming:
            terms = CONFERENCES[coming][outlook.me.handicap.conference]
            now, then = (terms[min(count, len(terms) - 1)] for count in (self.count, self.count + 1))
            share = 1 if coming == outlook.round else weights.conference_ahead
            worth += share * (outlook.change(then) - outlook.change(now))
        return worth

    def _grants(self) -> dict[Ingredient, float]:
        """Per ingredient, the grant that a seal on it wins or brings nearer."""
        outlook, weights = self.outlook, self.outlook.weights
        standing = self.sealed - self.disputed
        worths: dict[Ingredient, float] = {}
        for tile in self.tiles:
            missing = self.needed - len(standing.intersection(tile.ingredients))
            if missing > 2:
                continue
            prize = tile.points + GRANT_GOLD * outlook.coin
            worth = prize * (weights.grant if missing <= 1 else weights.grant_progress)
            for ingredient in tile.ingredients:
                if worth > worths.get(ingredient, 0):
                    worths[ingredient] = worth
        return worths


@lru_cache(maxsize=4096)
def _shadows(seals: tuple[Seal, ...], room: int, later: float, share: float) -> dict[Seal, float]:
    def prospects(golds: int, silvers: int, room: int) -> float:
        stars = [STAR_POINTS[_GOLD]] * golds + [STAR_POINTS[_SILVER]] * silvers
        placed = min(later, room * share)
        chances = (1 / (1 + exp(1.5 * (nth + 0.5 - placed))) for nth in range(room)) if later else ()
        return sum([points * chance for points, chance in zip(stars, chances, strict=False)])

    golds, silvers = seals.count(_GOLD), seals.count(_SILVER)
    now = prospects(golds, silvers, room)
    return {
        seal: now - prospects(golds - (seal is _GOLD), silvers - (seal is _SILVER), room - 1)
        for seal in seals
    }


def publish(outlook: Outlook) -> list[Option]:
    legal, gold = outlook.view.moves, outlook.me.gold
    options = [outlook.forgo()]
    papers = [paper for paper in Desk(outlook).papers() if paper.worth > 0 and paper.move in legal]
    papers.sort(key=lambda paper: paper.price * outlook.coin - paper.worth)
    for paper in papers[:4]:
        left = gold - paper.price
        worth = paper.worth + outlook.gold[left] - outlook.gold[gold]
        options.append((worth + _sequel(outlook, paper, left), (paper.move, PutSeal(paper.seal))))
    return options


def _sequel(outlook: Outlook, paper: Paper, gold: int) -> float:
    """What a second action of this round can still make after this paper."""
    if outlook.pending(Space.PUBLISH) < 2:
        return 0.0
    desk = Desk(outlook)
    tiles = len(desk.tiles)
    desk.write(paper)
    gold += GRANT_GOLD * (tiles - len(desk.tiles))
    worths = [each.worth - each.price * outlook.coin for each in desk.papers() if each.price <= gold]
    # Less than in full, so that the better paper comes first, before a rival can take it.
    return 0.8 * max([0.0, *worths])


def seal(outlook: Outlook) -> list[Option]:
    question, desk = outlook.view.question, Desk(outlook)
    assert isinstance(question, SealQuestion)
    claim = question.alchemical or desk.theories[question.ingredient].alchemical
    return [(worth, (PutSeal(kind),)) for worth, kind in desk.seal_worths(question.ingredient, claim)]
