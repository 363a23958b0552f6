"""What to publish or endorse, and under which seal: a star when sure, a hedge when one sign is open."""

from __future__ import annotations

from functools import lru_cache
from math import exp, inf
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, Alchemical, Ingredient
from alchemists.alchemy.theories import STAR_POINTS, WRONG_SEAL_POINTS, Seal
from alchemists.bots.outlook import Candidate, Outlook
from alchemists.bots.trust import NEAR
from alchemists.bots.weights import Weights
from alchemists.game import Move
from alchemists.game.components import (
    CONFERENCES,
    GRANT_GOLD,
    ROUNDS,
    TOP_ALCHEMIST_AWARD,
    GrantTile,
    Handicap,
    Space,
)
from alchemists.game.ledger import total
from alchemists.game.moves import Endorse, Grant, Publish, PutSeal
from alchemists.game.public import PublicPlayer
from alchemists.game.questions import SealQuestion
from alchemists.game.state import without
from alchemists.game.steps.grants import open_tiles, seals_missing
from alchemists.game.steps.publish import closed_to, fee_for, seal_gains
from alchemists.game.steps.rounds import conference_change
from alchemists.game.theories import seals_by_seat

_NEXT_CONFERENCE = {
    now: min(each for each in CONFERENCES if each >= now) for now in range(max(CONFERENCES) + 1)
}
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


class Shadow(Struct, gc=False):
    """What later stars lose if a seal is used now, and an ingredient with it."""

    worth: float
    seal: Seal
    position: int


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


class ScoredThesis(Thesis, gc=False):
    """A thesis, with what each kind of seal would score on it."""

    scores: tuple[float, ...]


class Desk:
    """The theory board from one seat, on which seals can be tried out one after another."""

    def __init__(self, outlook: Outlook, felled: Ingredient | None = None) -> None:
        self.outlook, board, seat = outlook, outlook.view, outlook.seat
        if felled:
            theories = tuple([each for each in board.theories if each.ingredient is not felled])
            conflicts = tuple([each for each in board.conflicts if felled not in each])
            board = replace(board, theories=theories, conflicts=conflicts)
        self._board = board
        self.seals = outlook.hand.seals
        self.theories = {each.ingredient: each for each in board.theories}
        self.taken = {each.alchemical for each in board.theories}
        standing = seals_by_seat(board)
        # The ingredients that bear the seat's seals: outside conflicts, and all.
        self.standing = frozenset(standing.pop(seat))
        self.sealed = set(self.standing)
        if board.conflicts:
            self.sealed |= {each.ingredient for each in board.theories for s in each.seals if s.seat == seat}
        self.rival_count = max(map(len, standing))
        self.tiles = tuple(open_tiles(board).values())
        self.has_grant = bool(outlook.me.grants)
        # What a wrong theory costs, unhedged and hedged. Until the last round, it can also be debunked.
        self._loss, self._exposure = float(-WRONG_SEAL_POINTS), 0.0
        if not outlook.is_last_round:
            weights = outlook.weights
            self._loss = weights.wrong_seal + weights.wrong_in_zone * outlook.zone.extra_loss
            self._exposure = weights.wrong_hedge
        self._drafts = self._find_drafts()

    def papers(self) -> list[Paper]:
        """The best seal on each theory that is open to the seat."""
        sealed, taken = self.sealed, self.taken
        drafts = [
            each
            for each in self._drafts
            if each.ingredient not in sealed and not (each.is_new and each.alchemical in taken)
        ]
        if not drafts or not self.seals:
            return []
        outlook, papers = self.outlook, []
        renown, shadows = self._renown(), self._shadows()
        grants = _grants(self.tiles, self.standing, self.has_grant, outlook.coin, outlook.weights)
        for draft in drafts:
            best, scores = -inf, draft.scores
            for shadow in shadows:
                if (score := scores[shadow.position] - shadow.worth) >= best:
                    best, kind = score, shadow.seal
            worth = draft.worth + (renown + grants[draft.ingredient]) + best
            papers.append(Paper(worth, draft.price, draft.ingredient, draft.alchemical, draft.is_new, kind))
        return papers

    def _find_drafts(self) -> list[ScoredThesis]:
        """What the seat could plausibly publish or endorse, whichever seals it places first."""
        outlook, weights, me = self.outlook, self.outlook.weights, self.outlook.me
        drafts: list[ScoredThesis] = []
        publishing, endorsing = _seal_gains(me.handicap, me.artifacts)
        fee, belief = fee_for(me, None), outlook.belief
        for_new = outlook.change(publishing) + weights.publication
        for_old = outlook.change(endorsing) + weights.endorsing
        for ingredient, chances, likeliest in zip(INGREDIENTS, belief.cells, belief.best, strict=True):
            if ingredient in self.sealed:
                continue
            if theory := self.theories.get(ingredient):
                if not closed_to(self._board, outlook.seat, theory):
                    claim = theory.alchemical
                    scores = self._scores(chances, claim.position)
                    drafts.append(
                        ScoredThesis(for_old, fee_for(me, theory), ingredient, claim, False, scores)
                    )
            elif likeliest >= _WILD_GUESS:
                floor = max(likeliest * _RUNNER_UP, _WILD_GUESS)
                for place, chance in enumerate(chances):
                    if chance >= floor and (claim := ALCHEMICALS[place]) not in self.taken:
                        drafts.append(
                            ScoredThesis(for_new, fee, ingredient, claim, True, self._scores(chances, place))
                        )
        return drafts

    def series(self, count: int) -> list[Paper]:
        """The best papers to write one after another."""
        series: list[Paper] = []
        desk, coin = self, self.outlook.coin
        while len(series) < min(count, len(self._drafts)):
            desk = desk.after(series[-1]) if series else desk
            best, most = None, -inf
            for paper in desk.papers():
                if (gain := paper.worth - paper.price * coin) > most:
                    best, most = paper, gain
            if best is None or best.worth <= 0:
                break
            series.append(best)
        return series

    def after(self, paper: Paper) -> Desk:
        """The desk as it would be with this paper written, and its grants taken."""
        desk = Desk.__new__(Desk)
        # Several times faster than `copy.copy`.
        desk.__dict__ = self.__dict__.copy()
        desk.seals = without(self.seals, paper.seal)
        desk.sealed = self.sealed | {paper.ingredient}
        desk.standing = self.standing | {paper.ingredient}
        desk.taken = self.taken | {paper.alchemical}
        desk.tiles = _tiles_left(self.tiles, desk.standing, self.has_grant)
        desk.has_grant = self.has_grant or len(desk.tiles) < len(self.tiles)
        return desk

    def seal_worths(self, ingredient: Ingredient, alchemical: Alchemical) -> list[SealWorth]:
        scores = self._scores(self.outlook.belief.cells[ingredient.position], alchemical.position)
        shadows = sorted(self._shadows(), key=attrgetter("position"))
        return [SealWorth(scores[each.position] - each.worth, each.seal) for each in shadows]

    def _scores(self, chances: list[float], claim: int) -> tuple[float, ...]:
        """Of each kind of seal, in their order."""
        right, loss, exposure = chances[claim], self._loss, self._exposure
        wrong, (red, green, blue) = 1 - right, NEAR[claim]
        risk = wrong * loss + rashness(_GOLD, right)
        return (
            right * STAR_POINTS[_GOLD] - risk,
            right * STAR_POINTS[_SILVER] - risk,
            -chances[red] * exposure - (wrong - chances[red]) * loss,
            -chances[green] * exposure - (wrong - chances[green]) * loss,
            -chances[blue] * exposure - (wrong - chances[blue]) * loss,
        )

    def _shadows(self) -> tuple[Shadow, ...]:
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
        if coming := _NEXT_CONFERENCE.get(outlook.round):
            now = outlook.change(conference_change(outlook.me, coming, count))
            then = outlook.change(conference_change(outlook.me, coming, count + 1))
            worth += (1 if coming == outlook.round else weights.conference_ahead) * (then - now)
        return worth


@lru_cache(maxsize=256)
def _seal_gains(handicap: Handicap, artifacts: tuple[str, ...]) -> tuple[int, int]:
    """The printed reputation for a publication and for an endorsement."""
    player = PublicPlayer(handicap, artifacts=artifacts)
    return total(seal_gains(player, is_new=True)), total(seal_gains(player, is_new=False))


@lru_cache(maxsize=1024)
def _tiles_left(
    tiles: tuple[GrantTile, ...], standing: frozenset[Ingredient], has_grant: bool
) -> tuple[GrantTile, ...]:
    """Once these seals have won their grants."""
    left = []
    for tile in tiles:
        if seals_missing(tile, standing, has_grant) > 0:
            left.append(tile)
        else:
            has_grant = True
    return tuple(left)


@lru_cache(maxsize=1024)
def _grants(
    tiles: tuple[GrantTile, ...],
    standing: frozenset[Ingredient],
    has_grant: bool,
    coin: float,
    weights: Weights,
) -> dict[Ingredient, float]:
    """Per ingredient, the grant that a seal on it wins or brings nearer."""
    worths = dict.fromkeys(INGREDIENTS, 0.0)
    for tile in tiles:
        missing = seals_missing(tile, standing, has_grant)
        if missing > _GRANT_IN_SIGHT:
            continue
        worth = (tile.points + GRANT_GOLD * coin) * (
            weights.grant if missing <= 1 else weights.grant_progress
        )
        for ingredient in tile.ingredients:
            if worth > worths[ingredient]:
                worths[ingredient] = worth
    return worths


def rashness(seal: Seal, right: float) -> float:
    """What is held against a star on a theory that has this chance of being right."""
    return _RASH_STAR if right < _SURE and seal in STAR_POINTS else 0


@lru_cache(maxsize=4096)
def _shadows(seals: tuple[Seal, ...], room: int, later: float, share: float) -> tuple[Shadow, ...]:
    """For each kind of seal in hand. Between equals, the later of these is used."""

    def prospects(golds: int, silvers: int, room: int) -> float:
        stars = [STAR_POINTS[_GOLD]] * golds + [STAR_POINTS[_SILVER]] * silvers
        placed = min(later, room * share)
        chances = (1 / (1 + exp(1.5 * (nth + 0.5 - placed))) for nth in range(room)) if later else ()
        return sum([points * chance for points, chance in zip(stars, chances, strict=False)])

    golds, silvers = seals.count(_GOLD), seals.count(_SILVER)
    now = prospects(golds, silvers, room)
    return tuple(
        Shadow(
            now - prospects(golds - (seal is _GOLD), silvers - (seal is _SILVER), room - 1),
            seal,
            seal.position,
        )
        for seal in sorted(set(seals))
    )


def publish(outlook: Outlook) -> list[Candidate]:
    legal, gold = outlook.view.moves, outlook.me.gold
    candidates = [outlook.forgo()]
    desk = Desk(outlook)
    papers = [paper for paper in desk.papers() if paper.worth > 0 and paper.move in legal]
    papers.sort(key=lambda paper: paper.price * outlook.coin - paper.worth)
    has_sequel = outlook.pending(Space.PUBLISH) > 1
    for paper in papers[:_PAPERS_OFFERED]:
        left = gold - paper.price
        worth = paper.worth + outlook.gold[left] - outlook.gold[gold]
        worth += _sequel(desk, paper, left) if has_sequel else 0.0
        candidates.append(Candidate(worth, (paper.move, PutSeal(paper.seal))))
    return candidates


def resealed(outlook: Outlook, candidates: list[Candidate]) -> list[Candidate]:
    """The same papers under the other stars, and under the best hedge."""
    desk, found = Desk(outlook), []
    for each in candidates:
        match each.moves:
            case (Publish(ingredient, claim) as paper, PutSeal(chosen)):
                pass
            case (Endorse(ingredient) as paper, PutSeal(chosen)):
                claim = desk.theories[ingredient].alchemical
            case _:
                continue
        worths = {one.seal: one.worth for one in desk.seal_worths(ingredient, claim)}
        hedge = max(
            [seal for seal in worths if seal not in STAR_POINTS], key=worths.__getitem__, default=None
        )
        found += [
            Candidate(each.worth + worth - worths[chosen], (paper, PutSeal(seal)))
            for seal, worth in worths.items()
            if seal is not chosen and (seal in STAR_POINTS or seal is hedge)
        ]
    return found


def _sequel(desk: Desk, paper: Paper, gold: int) -> float:
    """What a second action of this round can still make after this paper."""
    outlook, later = desk.outlook, desk.after(paper)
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
