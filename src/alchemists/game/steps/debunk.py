"""Debunk a theory, the apprentice's way or the master's."""

from __future__ import annotations

from alchemists.alchemy.elements import COLORS, PAIRS, POTIONS, Color
from alchemists.alchemy.facts import Fact, Has, Makes
from alchemists.alchemy.theories import hedges, judge
from alchemists.game.components import DEBUNK_GAIN, FAILED_DEBUNK_LOSS, FALLEN_SEAL_LOSS, Space, Variant
from alchemists.game.events import AspectShown, ConflictEnded, Lack, MixAnswered, Reason, TheoryFell
from alchemists.game.ledger import change_reputation
from alchemists.game.mixing import learn
from alchemists.game.moves import AnyMove, DebunkAspect, DebunkMix, IllegalMove
from alchemists.game.questions import DebunkQuestion
from alchemists.game.records import FallenTheory, Theory
from alchemists.game.state import Player, State
from alchemists.game.steps.asking import Action
from alchemists.game.steps.grants import WinningGrants
from alchemists.game.steps.publish import IMMEDIATE, Publishing, has_action_left
from alchemists.game.steps.revise import Revision, objection_to_revising, revisions, start_revising
from alchemists.game.theories import theory_of

DEMONSTRATIONS = tuple(DebunkMix(*pair, potion) for pair in PAIRS for potion in POTIONS)

_SUCCESS = Reason("debunk", DEBUNK_GAIN)
_FAILURE = Reason("failed_debunk", -FAILED_DEBUNK_LOSS)
_FALLEN_SEAL = Reason("fallen_seal", -FALLEN_SEAL_LOSS)


class Debunking(Action, frozen=True, tag="debunk"):
    space = Space.DEBUNK
    asked = DebunkQuestion

    def ways(self, state: State, player: Player) -> tuple[AnyMove, ...]:
        questions: tuple[AnyMove, ...]
        if player.handicap.debunk is Variant.MASTER:
            questions = DEMONSTRATIONS if state.theories else ()
        else:
            questions = tuple(
                [DebunkAspect(each.ingredient, color) for each in state.theories for color in COLORS]
            )
        return questions + revisions(state, self.seat)

    def seems_possible(self, state: State, player: Player) -> bool:
        return bool(state.theories)

    def lack(self, state: State, player: Player) -> Lack:
        return "theory"

    def carry_out(self, state: State, player: Player, move: AnyMove) -> None:
        if isinstance(move, Revision):
            start_revising(state, self.seat, move, self.extra)
            return
        state.irreversible = True
        if isinstance(move, DebunkAspect):
            self._show_aspect(state, move)
        else:
            assert isinstance(move, DebunkMix)
            self._demonstrate(state, move)

    def _show_aspect(self, state: State, move: DebunkAspect) -> None:
        theory = theory_of(state, move.ingredient)
        assert theory
        aspect = state.solution[move.ingredient].aspect(move.color)
        holds = theory.alchemical.has(aspect)
        _announce(state, Has(move.ingredient, (aspect,)))
        state.events.append(AspectShown(self.seat, move.ingredient, aspect, "failure" if holds else "falls"))
        if holds:
            change_reputation(state, self.seat, _FAILURE)
        else:
            self._fell(state, [theory], move.color)

    def _demonstrate(self, state: State, move: DebunkMix) -> None:
        answer = state.solution.mix(move.first, move.second) is move.potion
        pair = move.first, move.second
        claims = {each.ingredient: each.alchemical for each in state.theories if each.ingredient in pair}
        verdict, falling = judge(claims, move.potion, answer, pair in state.conflicts)
        potions = tuple([each for each in POTIONS if (each is move.potion) == answer])
        _announce(state, Makes(move.first, move.second, potions))
        state.events.append(MixAnswered(self.seat, move.first, move.second, move.potion, answer, verdict))
        if verdict == "falls":
            assert move.potion.color
            self._fell(
                state, [each for each in state.theories if each.ingredient in falling], move.potion.color
            )
        elif verdict == "conflict":
            state.conflicts += (pair,)
            change_reputation(state, self.seat, _SUCCESS)
        else:
            change_reputation(state, self.seat, _FAILURE)

    def _fell(self, state: State, theories: list[Theory], color: Color) -> None:
        reasons: dict[int, list[Reason]] = {self.seat: [_SUCCESS]}
        for theory in theories:
            fallen = FallenTheory(theory.ingredient, theory.alchemical, theory.seals, color, state.round)
            state.fallen += (fallen,)
            state.events.append(TheoryFell(fallen))
            for seal in theory.seals:
                if not hedges(seal.kind, color):
                    reasons.setdefault(seal.seat, []).append(_FALLEN_SEAL)
        state.theories = tuple([theory for theory in state.theories if theory not in theories])
        for seat, own in reasons.items():
            change_reputation(state, seat, *own)

        if has_action_left(state, self.seat):
            pairings = tuple([(theory.ingredient, theory.alchemical) for theory in theories])
            state.then(Publishing(self.seat, IMMEDIATE, pairings))
        ended = [each for each in state.conflicts if any(theory.ingredient in each for theory in theories)]
        if ended:
            state.conflicts = tuple([each for each in state.conflicts if each not in ended])
            state.events += [ConflictEnded(*each) for each in ended]
            state.then(*map(WinningGrants, state.order))

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        if isinstance(move, Revision):
            return objection_to_revising(state, seat, move)
        if not isinstance(move, DebunkAspect | DebunkMix):
            return None
        if not state.theories:
            return IllegalMove("nothing_to_debunk")
        if isinstance(move, DebunkMix):
            return IllegalMove("debunk_by_aspect")
        if state.players[seat].handicap.debunk is Variant.MASTER:
            return IllegalMove("debunk_by_mix")
        return IllegalMove("no_theory", ingredient=move.ingredient)


def _announce(state: State, fact: Fact) -> None:
    if fact not in state.public_facts:
        state.public_facts += (fact,)
    for player in state.players:
        learn(player, fact)
