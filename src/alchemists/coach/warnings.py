"""Plain blunders, spotted from the player's own view before a move is made."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from alchemists.alchemy import Has, Makes, Potion
from alchemists.alchemy.theories import STAR_POINTS, WRONG_SEAL_POINTS, Seal
from alchemists.coach.rehearsal import wasted_actions
from alchemists.deduction import Worlds
from alchemists.deduction.advice import seal_advice
from alchemists.errors import Message
from alchemists.game import IllegalMove, Move, View, moves
from alchemists.game.components import CONFERENCES, Space
from alchemists.game.notation import parse_move
from alchemists.game.questions import ExhibitMixQuestion, ResealQuestion, SealQuestion, SellMixQuestion
from alchemists.game.theories import standing_seals
from alchemists.preview.choices import options
from alchemists.preview.drafts import preview


def blunders(view: View, draft: Sequence[Move | str], *, deduce: bool = True) -> list[Message]:
    """What is plainly wrong with playing these moves, as far as they are legal and reveal nothing.

    Without `deduce`, nothing is said that takes a deduction from the player's facts. Each sentence is
    `blunder-CODE` in the catalog.
    """
    worlds = Worlds.of(view.facts) if deduce else None
    found: list[Message] = []
    for move in [each if isinstance(each, Move) else parse_move(each) for each in draft]:
        if move not in view.moves:
            break
        found += _of_move(view, move, worlds)
        try:
            view = preview(view, [move])
        except IllegalMove:
            break
    return found


def _of_move(view: View, move: Move, worlds: Worlds | None) -> Iterator[Message]:
    assert view.question
    assert view.seat is not None
    player, space = view.players[view.seat], view.question.space
    match move:
        case moves.Done():
            if not player.declared and player.cubes:
                yield Message("no_actions")
            for waste in wasted_actions(view):
                yield Message(f"lacks_{waste.lacks}", {"space": waste.space})
            if Space.PUBLISH not in player.declared:
                yield from _unprepared(view)
        case moves.Decline() if space is Space.PUBLISH:
            if sum(each.seat == view.seat for each in view.placements[space]) == 1:
                yield from _unprepared(view)
        case moves.DebunkAspect() | moves.DebunkMix():
            yield from _futile_debunk(view, move, worlds)
        case moves.PutSeal(kind) if worlds:
            yield from _poor_seal(view, kind, worlds)
        case moves.Mix(first, second) if worlds and not isinstance(
            view.question, SellMixQuestion | ExhibitMixQuestion
        ):
            odds = worlds.odds(first, second)
            for potion in Potion:
                if odds[potion.position] == len(worlds):
                    yield Message("known_mix", {"potion": potion})


def _unprepared(view: View) -> Iterator[Message]:
    assert view.seat is not None
    if view.round in CONFERENCES and not standing_seals(view, view.seat):
        yield Message("conference")


def _futile_debunk(
    view: View, move: moves.DebunkAspect | moves.DebunkMix, worlds: Worlds | None
) -> Iterator[Message]:
    outcomes = next(option.outcomes for option in options(view) if option.typed_move == move)
    winning = [outcome.when for outcome in outcomes if outcome.when and outcome.verdict != "failure"]
    if not winning:
        yield Message("hopeless_debunk")
    elif worlds and not any(_cases(worlds, move, answer) for answer in winning):
        yield Message("failing_debunk")


def _cases(worlds: Worlds, move: moves.DebunkAspect | moves.DebunkMix, answer: str) -> int:
    """In how many solutions the reader would give this answer."""
    if isinstance(move, moves.DebunkAspect):
        return worlds.count(Has(move.ingredient, (Potion(answer),)))
    yes = worlds.count(Makes(move.first, move.second, (move.potion,)))
    return yes if answer == "yes" else len(worlds) - yes


def _poor_seal(view: View, kind: Seal, worlds: Worlds) -> Iterator[Message]:
    assert isinstance(view.question, SealQuestion | ResealQuestion)
    seals = [move.kind for move in view.moves if isinstance(move, moves.PutSeal)]
    ingredient = view.question.ingredient
    published = {theory.ingredient: theory.alchemical for theory in view.theories}
    advice = seal_advice(worlds, ingredient, view.question.alchemical or published[ingredient])
    about: dict[str, str | int] = {"ingredient": ingredient, "loss": -WRONG_SEAL_POINTS}
    if advice.chance == 1:
        if kind not in STAR_POINTS and any(seal in STAR_POINTS for seal in seals):
            yield Message("needless_hedge", about)
    elif advice.points[kind] == WRONG_SEAL_POINTS:
        yield Message("false_theory", about)
    elif kind not in advice.safe:
        cover = next((seal for seal in seals if seal in advice.safe), None)
        guess = about | {"left": len(worlds.candidates(ingredient))}
        if kind in STAR_POINTS:
            yield Message("star_on_guess", guess)
        elif not cover:
            yield Message("hedge_on_guess", guess)
        if cover:
            yield Message("safer_hedge", {"seal": cover})
