"""What each choice would cost and give, or why it is blocked."""

from __future__ import annotations

from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from alchemists.alchemy import ALCHEMICALS, POTIONS, QUALITIES, Ingredient, Potion, Solution
from alchemists.alchemy.elements import potions_of
from alchemists.alchemy.theories import Verdict
from alchemists.errors import Message
from alchemists.game import Event, View, events, moves
from alchemists.game.moves import AnyMove
from alchemists.game.notation import parse_move
from alchemists.game.questions import ExhibitMixQuestion, SellMixQuestion
from alchemists.game.state import State
from alchemists.game.steps.grants import grants_within_reach
from alchemists.game.steps.rounds import favors_for_unused
from alchemists.game.steps.sell import smileys
from alchemists.preview.candidates import candidates
from alchemists.preview.trying import after, asking, sampled, solution_making, solution_with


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
    # For the cubes that stay unused, at the end of the round.
    favors_later: int = 0


class NotatedMove(Struct, frozen=True):
    """A move both as the notation that is sent back, and in its parts."""

    move: str
    typed_move: AnyMove


class Option(NotatedMove, frozen=True):
    """`effect` is certain. One of `outcomes` comes on top of it, once the reader has answered.

    The sentence of `blocked` is `error-CODE` in the catalog.
    """

    blocked: Message | None
    effect: Effect
    outcomes: tuple[Effect, ...]


Price = tuple[Effect, tuple[Effect, ...]]


def notated(given: AnyMove | str) -> NotatedMove:
    move = parse_move(given) if isinstance(given, str) else given
    return NotatedMove(str(move), move)


def options(view: View, state: State | None = None) -> tuple[Option, ...]:
    """`state` is a sampled game for the view, if one is at hand."""
    if not view.moves or view.seat is None:
        return ()
    state, seat, legal = state or sampled(view), view.seat, set(view.moves)
    prices: dict[object, Price] = {}

    def priced(move: AnyMove) -> Option:
        kind = _priced_as(move)
        if kind not in prices:
            prices[kind] = price(state, seat, move)
        return Option(str(move), move, None, *prices[kind])

    return tuple(priced(move) if move in legal else _blocked(state, seat, move) for move in candidates(view))


def _priced_as(move: AnyMove) -> object:
    """A price depends neither on the cards that are mixed nor on the alchemical that is published."""
    match move:
        case moves.Mix():
            return moves.Mix
        case moves.Publish(ingredient):
            return moves.Publish, ingredient
    return move


def _blocked(state: State, seat: int, move: AnyMove) -> Option:
    objection = asking(state).objection(state, seat, move)
    assert objection, move
    return Option(str(move), move, Message(objection.code, objection.params), Effect(), ())


def price(state: State, seat: int, move: AnyMove) -> Price:
    player = state.players[seat]
    match move:
        case moves.Bid(discount):
            return Effect(smileys=smileys(player, discount)), ()
        case moves.Done():
            return Effect(favors_later=favors_for_unused(player, player.cubes)), ()
        case moves.Mix():
            return _price_of_mix(state, seat, move)
        case moves.Offer() | moves.Exhibit():
            promised = after(state, seat, move)
            certain, promised.events = _effect(state, promised, seat), []
            return certain, price(promised, seat, asking(promised).moves(promised, seat)[0])[1]
        case moves.Publish() | moves.Endorse():
            chosen = after(state, seat, move)
            return _effect(state, after(chosen, seat, asking(chosen).moves(chosen, seat)[0]), seat), ()
        case moves.DebunkAspect(ingredient, color):
            # The first two columns neutralize each other, so between them they show both signs.
            signs = {str(each.aspect(color)): solution_with({ingredient: each}) for each in ALCHEMICALS[:2]}
            return Effect(), _outcomes(state, seat, move, signs)
        case moves.DebunkMix(first, second, potion):
            answers = {"yes": potion, "no": Potion.HEALING if potion is Potion.NEUTRAL else Potion.NEUTRAL}
            cases = {answer: solution_making(first, second, made) for answer, made in answers.items()}
            return Effect(), _outcomes(state, seat, move, cases)
        case (
            moves.Keep()
            | moves.Discard()
            | moves.Order()
            | moves.Place()
            | moves.Assistant()
            | moves.Associate()
            | moves.Take()
            | moves.Draw()
            | moves.Transmute()
            | moves.Buy()
            | moves.Revise()
            | moves.ReviseAlchemical()
            | moves.PutSeal()
            | moves.Grant()
            | moves.Pay()
            | moves.Peek()
            | moves.SetAside()
            | moves.Decline()
            | moves.Pass()
        ):
            return _effect(state, after(state, seat, move), seat), ()
        case _:
            assert_never(move)


def _price_of_mix(state: State, seat: int, move: moves.Mix) -> Price:
    def outcomes(potions: dict[str, Potion]) -> tuple[Effect, ...]:
        cases = {when: solution_making(move.first, move.second, made) for when, made in potions.items()}
        return _outcomes(state, seat, move, cases)

    question = asking(state).question()
    if isinstance(question, SellMixQuestion):
        return Effect(), outcomes({str(each): potions_of(each, question.potion)[0] for each in QUALITIES})
    if isinstance(question, ExhibitMixQuestion):
        return Effect(), outcomes({"success": question.potion, "miss": Potion.NEUTRAL})
    harmless = solution_making(move.first, move.second, Potion.NEUTRAL)
    certain = _effect(state, after(state, seat, move, harmless), seat)
    harms = outcomes({str(each): each for each in POTIONS if each.sign == "-" and question.space})
    # A fee is paid whatever the potion, so it is told once, as certain.
    return certain, tuple(replace(harm, gold=harm.gold - certain.gold) for harm in harms)


def _outcomes(state: State, seat: int, move: AnyMove, cases: dict[str, Solution]) -> tuple[Effect, ...]:
    return tuple(_effect(state, after(state, seat, move, each), seat, when) for when, each in cases.items())


def _effect(before: State, then: State, seat: int, when: str | None = None) -> Effect:
    was, now = before.players[seat], then.players[seat]
    happened: list[Event] = then.events
    drawn = [event for event in happened if isinstance(event, events.Drew)]
    verdicts = [e.verdict for e in happened if isinstance(e, events.AspectShown | events.MixAnswered)]
    mishaps = [
        e for e in happened if isinstance(e, events.StudentFellIll | events.Paralyzed | events.Poisoned)
    ]
    sealed = len(now.seals) < len(was.seals)
    return Effect(
        when=when,
        gold=now.gold - was.gold,
        reputation=now.reputation - was.reputation,
        cubes=now.cubes - was.cubes,
        ingredients=sum(event.ingredients for event in drawn),
        favors=sum(event.favors for event in drawn),
        grants=tuple(grants_within_reach(then, seat)) if sealed else (),
        verdict=verdicts[0] if verdicts else None,
        falls=tuple(theory.ingredient for theory in then.fallen[len(before.fallen) :]),
        mishap=mishaps[0].to_dict()["type"] if mishaps else None,
    )
