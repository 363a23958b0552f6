"""Publish or endorse a theory, and the immediate publication after a debunk."""

from __future__ import annotations

from functools import lru_cache

from msgspec.structs import replace

from alchemists.alchemy.elements import ALCHEMICALS, INGREDIENTS, Alchemical, Ingredient
from alchemists.game.components import BANK_FEE, ENDORSEMENT_FEE, PUBLICATION_GAIN, SEALS_PER_THEORY, Space
from alchemists.game.events import Endorsed, Lack, Published, Reason, YouSealed
from alchemists.game.hooks import ARTIFACTS, owned
from alchemists.game.ledger import change_gold, change_reputation
from alchemists.game.moves import AnyMove, Endorse, IllegalMove, Publish, PutSeal
from alchemists.game.public import PublicPlayer, PublicTheory, TheoryBoard
from alchemists.game.questions import PublishQuestion, Question, SealQuestion
from alchemists.game.records import PlacedSeal, Theory
from alchemists.game.state import Player, State, without
from alchemists.game.steps.asking import Action, Turn, count_as_taken, too_dear
from alchemists.game.steps.grants import WinningGrants
from alchemists.game.theories import in_conflict, theory_of

IMMEDIATE = "immediate_publication"

_PUBLISH = {
    ingredient: {each: Publish(ingredient, each) for each in ALCHEMICALS} for ingredient in INGREDIENTS
}


@lru_cache(maxsize=256)
def _unpublished(*theories: tuple[Ingredient, Alchemical]) -> tuple[Publish, ...]:
    published = dict(theories)
    free = [each for each in ALCHEMICALS if each not in published.values()]
    return tuple([_PUBLISH[card][each] for card in INGREDIENTS if card not in published for each in free])


def bank_fee(player: PublicPlayer) -> int:
    fee = BANK_FEE
    for name in player.artifacts:
        fee = ARTIFACTS[name].bank_fee(fee)
    return fee


def fee_for(player: PublicPlayer, theory: PublicTheory | None) -> int:
    """All the gold that it takes to endorse this theory, or with None to publish a new one."""
    return bank_fee(player) + (ENDORSEMENT_FEE * len(theory.seals) if theory else 0)


def seal_gains(player: PublicPlayer, is_new: bool) -> tuple[Reason, ...]:
    """The reputation for a publication or an endorsement."""
    gains = [Reason("publication", PUBLICATION_GAIN)] if is_new else []
    gains += [Reason("artifact", bonus, card.name) for card in owned(player) if (bonus := card.seal_bonus())]
    return tuple(gains)


def closed_to(board: TheoryBoard, seat: int, theory: PublicTheory) -> str | None:
    """The code of the rule that keeps a seat from endorsing a theory, gold aside."""
    for seal in theory.seals:
        if seal.seat == seat:
            return "already_sealed"
    if len(theory.seals) >= SEALS_PER_THEORY:
        return "theory_full"
    return "theory_in_conflict" if in_conflict(board, theory.ingredient) else None


class Publishing(Action, frozen=True, tag="publish"):
    space = Space.PUBLISH
    asked = PublishQuestion
    # For an immediate publication: the pairings that just fell.
    fallen: tuple[tuple[Ingredient, Alchemical], ...] = ()

    def ways(self, state: State, player: Player) -> tuple[AnyMove, ...]:
        if not player.seals or bank_fee(player) > player.gold:
            return ()
        new = _unpublished(*[(theory.ingredient, theory.alchemical) for theory in state.theories])
        if self.fallen:
            return tuple(filter(self._follows_debunk, new))
        return (
            *new,
            *[
                Endorse(theory.ingredient)
                for theory in state.theories
                if not closed_to(state, self.seat, theory) and fee_for(player, theory) <= player.gold
            ],
        )

    def _follows_debunk(self, move: Publish) -> bool:
        return (move.ingredient, move.alchemical) not in self.fallen and any(
            move.ingredient is ingredient or move.alchemical is alchemical
            for ingredient, alchemical in self.fallen
        )

    def seems_possible(self, state: State, player: Player) -> bool:
        return bool(self.ways(state, player))

    def start(self, state: State, player: Player) -> None:
        """Nothing changes until the seal."""

    def lack(self, state: State, player: Player) -> Lack:
        if not player.seals:
            return "seal"
        closed = [theory for theory in state.theories if closed_to(state, self.seat, theory)]
        return "subject" if len(closed) == len(INGREDIENTS) else "gold"

    def carry_out(self, state: State, player: Player, move: AnyMove) -> None:
        assert isinstance(move, Publish | Endorse)
        alchemical = move.alchemical if isinstance(move, Publish) else None
        state.then(Sealing(self.seat, move.ingredient, alchemical, self.extra))

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        if not isinstance(move, Publish | Endorse):
            return None
        player, theory = state.players[seat], theory_of(state, move.ingredient)
        if not player.seals:
            return IllegalMove("no_seals_left")
        if isinstance(move, Endorse):
            if self.fallen:
                return IllegalMove("new_theory_needed")
            if not theory:
                return IllegalMove("no_theory", ingredient=move.ingredient)
            code = closed_to(state, seat, theory)
            return IllegalMove(code) if code else too_dear(player, fee_for(player, theory))
        if theory:
            return IllegalMove("has_theory", ingredient=move.ingredient)
        for other in state.theories:
            if other.alchemical is move.alchemical:
                return IllegalMove("alchemical_taken", ingredient=other.ingredient)
        if (move.ingredient, move.alchemical) in self.fallen:
            return IllegalMove("just_fell")
        if self.fallen and not self._follows_debunk(move):
            return IllegalMove("new_theory_needed")
        return too_dear(player, bank_fee(player))


class Sealing(Turn, frozen=True, tag="seal"):
    ingredient: Ingredient
    # None for an endorsement.
    alchemical: Alchemical | None
    extra: str | None

    def moves(self, state: State, seat: int) -> tuple[AnyMove, ...]:
        return tuple(map(PutSeal, dict.fromkeys(state.players[seat].seals)))

    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        assert isinstance(move, PutSeal)
        player, seal = state.players[seat], PlacedSeal(seat, move.kind)
        player.seals = without(player.seals, move.kind)
        if self.extra == IMMEDIATE:
            _lift_earliest_action(state, seat)
        count_as_taken(state, seat, Space.PUBLISH, None if self.extra == IMMEDIATE else self.extra)

        costs = [Reason("bank_fee", -fee)] if (fee := bank_fee(player)) else []
        earlier: tuple[PlacedSeal, ...] = ()
        if self.alchemical:
            state.theories += (Theory(self.ingredient, self.alchemical, (seal,)),)
            state.events.append(Published(seat, self.ingredient, self.alchemical, self.extra == IMMEDIATE))
        else:
            theory = theory_of(state, self.ingredient)
            assert theory
            earlier = theory.seals
            endorsed = replace(theory, seals=(*earlier, seal))
            state.theories = tuple([endorsed if each is theory else each for each in state.theories])
            state.events.append(Endorsed(seat, self.ingredient, theory.alchemical))
            costs.append(Reason("endorsement", -ENDORSEMENT_FEE * len(earlier)))
        state.events.append(YouSealed(seat, self.ingredient, move.kind))

        change_gold(state, seat, *costs)
        for other in earlier:
            change_gold(state, other.seat, Reason("endorsement", ENDORSEMENT_FEE))
        change_reputation(state, seat, *seal_gains(player, is_new=not earlier))
        state.then(WinningGrants(seat))

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        return IllegalMove("seal_missing") if isinstance(move, PutSeal) else None

    def is_forced(self, state: State, seat: int) -> bool:
        return len(state.players[seat].seals) == 1

    def question(self) -> Question:
        return SealQuestion(self.ingredient, self.alchemical, space=Space.PUBLISH, extra=self.extra)


def has_action_left(state: State, seat: int) -> bool:
    return any(each.seat == seat for each in state.placements.get(Space.PUBLISH, ()))


def _lift_earliest_action(state: State, seat: int) -> None:
    placements = state.placements[Space.PUBLISH]
    earliest = next(each for each in placements if each.seat == seat)
    state.placements[Space.PUBLISH] = tuple(each for each in placements if each is not earliest)
