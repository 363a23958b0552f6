"""What each choice would cost and give, or why it is blocked.

Moves are tried on a game made up from the view, so the rules stay in the engine and no secret is at hand.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from alchemists.alchemy import (
    ALCHEMICALS,
    INGREDIENTS,
    POTIONS,
    QUALITIES,
    Alchemical,
    Ingredient,
    Potion,
    Solution,
    react,
)
from alchemists.alchemy.elements import potions_of
from alchemists.errors import Message, excerpt
from alchemists.game import Event, Game, IllegalMove, Move, View, events, moves
from alchemists.game.components import Space
from alchemists.game.notation import parse_move
from alchemists.game.records import Verdict
from alchemists.game.sample import make_up
from alchemists.game.state import State
from alchemists.game.steps.asking import Choice
from alchemists.game.steps.grants import qualifying_tiles
from alchemists.game.steps.sell import smileys
from alchemists.preview.candidates import candidates

_ANY_SOLUTION = Solution(ALCHEMICALS)
# These show nothing new and leave the turn with the player, so they may be taken back in a draft.
_DRAFTS = (
    moves.Place,
    moves.Assistant,
    moves.Associate,
    moves.Offer,
    moves.Exhibit,
    moves.Publish,
    moves.Endorse,
)


class Effect(Struct, frozen=True, omit_defaults=True):
    """What a move does to its player. `when` names the answer on which this depends, if it does."""

    when: str | None = None
    gold: int = 0
    reputation: int = 0
    cubes: int = 0
    # Cards drawn from the decks.
    ingredients: int = 0
    favors: int = 0
    smileys: int = 0
    # The tiles for which the player would qualify.
    grants: tuple[int, ...] = ()
    verdict: Verdict | None = None
    falls: tuple[Ingredient, ...] = ()
    # The event that a negative potion would bring: student_fell_ill, paralyzed or poisoned.
    mishap: str | None = None


class Option(Struct, frozen=True):
    """`effect` is certain. One of `outcomes` comes on top of it, once the reader has answered.

    The sentence of `blocked` is `error-CODE` in the catalog.
    """

    move: str
    blocked: Message | None
    effect: Effect
    outcomes: tuple[Effect, ...]


def options(view: View) -> tuple[Option, ...]:
    if not view.moves or view.seat is None:
        return ()
    state = make_up(view, _ANY_SOLUTION, bytes(16))
    return tuple(_option(state, view.seat, move, move in view.moves) for move in candidates(view))


def preview(view: View, draft: Sequence[Move | str]) -> View:
    """The view after some cubes, an offer, an announced exhibit or a publication that lacks its seal."""
    if not draft:
        return view
    if view.seat is None:
        raise IllegalMove("not_your_turn")
    game = Game.sample(view, _ANY_SOLUTION, seed=0)
    for each in draft:
        move = each if isinstance(each, Move) else parse_move(each)
        if not isinstance(move, _DRAFTS):
            raise IllegalMove("not_a_draft", move=excerpt(move))
        game.play(view.seat, move)
    return game.view(view.seat)


def _option(state: State, seat: int, move: Move, legal: bool) -> Option:
    if not legal:
        objection = _asking(state).objection(state, seat, move)
        assert objection, move
        return Option(str(move), Message(objection.code, objection.params), Effect(), ())
    outcomes = tuple(_outcomes(state, seat, move))
    if isinstance(move, moves.Bid):
        effect = Effect(smileys=smileys(state.players[seat], move.discount))
    elif isinstance(move, moves.DebunkAspect | moves.DebunkMix):
        effect = Effect()
    elif isinstance(move, moves.Mix):
        promised = _asking(state).question().potion is not None
        harmless = _making(move.first, move.second, Potion.NEUTRAL)
        effect = Effect() if promised else _effect(state, _after(state, seat, move, harmless), seat)
    else:
        after = _after(state, seat, move)
        if isinstance(move, moves.Publish | moves.Endorse):
            after = _after(after, seat, moves.PutSeal(state.players[seat].seals[0]))
        effect = _effect(state, after, seat)
    return Option(str(move), None, effect, outcomes)


def _outcomes(state: State, seat: int, move: Move) -> Iterator[Effect]:
    question = _asking(state).question()
    if isinstance(move, moves.Offer | moves.Exhibit):
        promised = _after(state, seat, move)
        promised.events = []
        yield from _outcomes(promised, seat, _asking(promised).moves(promised, seat)[0])
        return
    cases: dict[str, Solution] = {}
    if isinstance(move, moves.DebunkAspect):
        # The first two columns neutralize each other, so between them they show both signs.
        for alchemical in ALCHEMICALS[:2]:
            cases[alchemical.aspect(move.color)] = _with({move.ingredient: alchemical})
    elif isinstance(move, moves.DebunkMix):
        other = Potion.HEALING if move.potion is Potion.NEUTRAL else Potion.NEUTRAL
        cases = {
            "yes": _making(move.first, move.second, move.potion),
            "no": _making(move.first, move.second, other),
        }
    elif isinstance(move, moves.Mix):
        potions: dict[str, Potion] = {}
        if question.space is Space.SELL and question.potion:
            potions = {quality: potions_of(quality, question.potion)[0] for quality in QUALITIES}
        elif question.potion:
            potions = {"success": question.potion, "miss": Potion.NEUTRAL}
        elif question.space:
            potions = {potion: potion for potion in POTIONS if potion.sign == "-"}
        cases = {when: _making(move.first, move.second, potion) for when, potion in potions.items()}
    for when, solution in cases.items():
        effect = _effect(state, _after(state, seat, move, solution), seat, when)
        # The student's fee is paid whatever the potion, so it is part of the certain effect.
        yield replace(effect, gold=0) if question.space is Space.STUDENT else effect


def _asking(state: State) -> Choice:
    step = state.stack[-1]
    assert isinstance(step, Choice)
    return step


def _after(state: State, seat: int, move: Move, solution: Solution = _ANY_SOLUTION) -> State:
    """Just this move, without the steps that would follow it."""
    after = state.copy()
    after.solution, after.events = solution, state.events.copy()
    after.stack.pop()
    _asking(state).resolve(after, seat, move)
    return after


def _effect(before: State, after: State, seat: int, when: str | None = None) -> Effect:
    was, now = before.players[seat], after.players[seat]
    happened: list[Event] = after.events
    drawn = [event for event in happened if isinstance(event, events.Drew)]
    verdicts = [e.verdict for e in happened if isinstance(e, events.AspectShown | events.MixAnswered)]
    mishaps = [
        e for e in happened if isinstance(e, events.StudentFellIll | events.Paralyzed | events.Poisoned)
    ]
    sealed = len(now.seals) < len(was.seals)
    return Effect(
        when=when and str(when),
        gold=now.gold - was.gold,
        reputation=now.reputation - was.reputation,
        cubes=now.cubes - was.cubes,
        ingredients=sum(event.ingredients for event in drawn),
        favors=sum(event.favors for event in drawn),
        grants=tuple(qualifying_tiles(after, seat)) if sealed else (),
        verdict=verdicts[0] if verdicts else None,
        falls=tuple(theory.ingredient for theory in after.fallen[len(before.fallen) :]),
        mishap=mishaps[0].to_dict()["type"] if mishaps else None,
    )


@cache
def _making(first: Ingredient, second: Ingredient, potion: Potion) -> Solution:
    """Some solution in which two ingredients make this potion."""
    a, b = next((a, b) for a in ALCHEMICALS for b in ALCHEMICALS if a is not b and react(a, b) is potion)
    return _with({first: a, second: b})


def _with(fixed: dict[Ingredient, Alchemical]) -> Solution:
    rest = (each for each in ALCHEMICALS if each not in fixed.values())
    return Solution(tuple(fixed.get(ingredient) or next(rest) for ingredient in INGREDIENTS))
