"""A view as a vector of one size, for whatever learns. `slices` names its parts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alchemists.alchemy import ALCHEMICALS, POTIONS, Fact, Makes, Potion
from alchemists.bots.chances import chances_of
from alchemists.bots.slices import INDEX, OTHER, PER_SEAT, PRIVATE_SIZE, SEATS, SHAPES, SIZE, SLICES, UNITS
from alchemists.game import View
from alchemists.game.components import Adventurer, GrantTile, Variant
from alchemists.game.questions import Question
from alchemists.game.steps.sell import MixingForSale
from alchemists.game.view import PlayerView

__all__ = ["HIGHEST", "SHAPES", "SIZE", "SLICES", "Vector", "encode", "encode_private", "tally"]

Vector = NDArray[np.float32]
# One seat's row of each part that has a row per seat.
_Chair = dict[str, Any]

# Everything is first counted in bytes, which Python writes several times faster than an array's items.
_MOST = 255
HIGHEST: Vector = np.divide(_MOST, UNITS, dtype=np.float32)
_DEDUCED = slice(SLICES["chances"].start, SLICES["mix_chances"].stop)
HIGHEST[_DEDUCED] = 1
_MASTER = Variant.MASTER
_BYTE, _FLOAT = np.dtype(np.uint8), np.dtype(np.float32)


def encode(view: View) -> Vector:
    """The chances are exactly those of the view's facts. A spectator sits at seat 0."""
    row, chairs = tally(view), _chairs(len(view.players), view.seat or 0)
    _own_details(row, view)
    if view.question:
        _question(row, view, view.question, chairs)
    _table(row, view)
    _past(row, view, chairs)
    _turns(row, view, chairs)
    for player, chair in zip(view.players, chairs, strict=True):
        _record(row, player, chair)
        _this_round(row, player, chair)
    return _scaled(row, view)


def tally(view: View) -> bytearray:
    """The first pass of `encode`, not yet divided by the `UNITS`: what each seat has, and what lies ready."""
    row, chairs = bytearray(_scenery(_scenery_of(view))), _chairs(len(view.players), view.seat or 0)
    _own(row, view)
    _count(row, INDEX["ingredient_row"], view.ingredient_row)
    row[INDEX["student_ill"]] = view.student_ill
    if view.question and view.question.extra:
        row[INDEX["question_extra"]] = 1
    _theories(row, view, chairs)
    row[chairs[view.first]["first"]] = 1
    for seat in view.paralyzed:
        row[chairs[seat]["paralyzed"]] = 1
    for space, line in view.placements.items():
        for placement in line:
            row[chairs[placement.seat]["placements"][space]] += 1
    for player, chair in zip(view.players, chairs, strict=True):
        _board(row, player, chair)
    return row


def encode_private(view: View) -> Vector:
    """The start of `encode(view)`, which only this seat knows."""
    row = bytearray(SIZE)
    _own(row, view)
    _own_details(row, view)
    return _scaled(row, view)[:PRIVATE_SIZE]


def _scaled(row: bytearray, view: View) -> Vector:
    vector = np.frombuffer(row, _BYTE).astype(_FLOAT)
    vector /= UNITS
    vector[_DEDUCED] = _deduced(view.facts)
    return vector


@cache
def _chairs(players: int, observer: int) -> Sequence[_Chair]:
    names = (*PER_SEAT, "question_mixer")
    return [{name: INDEX[name][(seat - observer) % players] for name in names} for seat in SEATS[:players]]


_deduced = lru_cache(maxsize=1024)(chances_of)


def _count(row: bytearray, places: dict[Any, int], things: Sequence[object]) -> None:
    for thing in things:
        row[places[thing]] += 1


def _count_artifacts(row: bytearray, places: dict[str, int], names: Sequence[str]) -> None:
    for name in names:
        row[places.get(name) or places[OTHER]] += 1


def _own(row: bytearray, view: View) -> None:
    if not (hand := view.hand):
        return
    _count(row, INDEX["hand_ingredients"], hand.ingredients)
    _count(row, INDEX["hand_favors"], hand.favors)
    _count(row, INDEX["hand_seals"], hand.seals)
    for theory in view.theories:
        for seal in theory.seals:
            if seal.seat == view.seat:
                row[INDEX["own_seals"][theory.ingredient][seal.kind]] += 1


def _own_details(row: bytearray, view: View) -> None:
    if not (hand := view.hand):
        return
    if hand.set_aside:
        _count(row, INDEX["hand_set_aside"], hand.set_aside)
    if hand.last_mix:
        _count(row, INDEX["last_mix"], hand.last_mix)
    if hand.bid is not None:
        row[INDEX["bid"][hand.bid]] = 1
    if hand.returned:
        row[INDEX["returned"][hand.returned]] = 1


_PARTICULARS = [
    (name, INDEX[f"question_{name}"]) for name in ("space", "potion", "guarantee", "ingredient", "alchemical")
]


def _question(row: bytearray, view: View, question: Question, chairs: Sequence[_Chair]) -> None:
    row[INDEX["question"][type(question)]] = 1
    row[INDEX["question_left"]] = getattr(question, "left", None) or 0
    for name, places in _PARTICULARS:
        if value := getattr(question, name):
            row[places[value]] = 1
    if (mixer := getattr(question, "mixer", None)) is not None:
        row[chairs[mixer]["question_mixer"]] = 1
    # They were played in the open, but only the step remembers them.
    if type(step := view._steps[-1]) is MixingForSale:
        row[INDEX["question_barmaids"]] = step.barmaids


class _Scenery(NamedTuple):
    """The fields of a view that change only a few times in a game."""

    variant: Variant
    sets: tuple[str, ...]
    round: int
    artifacts: tuple[tuple[str, ...], ...]
    level_on_sale: int
    adventurer: tuple[Potion, ...] | None
    next_adventurer: tuple[Potion, ...] | None
    adventurers: tuple[Adventurer, ...]
    grant_tiles: tuple[GrantTile, ...]


_scenery_of = attrgetter(*_Scenery._fields)


@lru_cache(maxsize=512)
def _scenery(fields: tuple[Any, ...]) -> bytes:
    row, view = bytearray(SIZE), _Scenery(*fields)
    row[INDEX["master"]] = view.variant is _MASTER
    for name, place in INDEX["promos"].items():
        row[place] = name in view.sets
    row[INDEX["round"][view.round]] = 1
    _count(row, INDEX["adventurers_seen"], view.adventurers)
    for level, names in enumerate(view.artifacts, 1):
        _count_artifacts(
            row, INDEX["artifacts_on_sale" if level == view.level_on_sale else "artifacts_to_come"], names
        )
    for name, potions in (("adventurer", view.adventurer), ("next_adventurer", view.next_adventurer)):
        if potions:
            left, middle, right = INDEX[name].values()
            row[left[potions[0]]] = row[middle[potions[1]]] = row[right[potions[2]]] = 1
    for number, tile in enumerate(view.grant_tiles, 1):
        _count(row, INDEX["grant_tiles"][number], tile.ingredients)
        row[INDEX["grant_points"][number]] = tile.points
    return bytes(row)


def _table(row: bytearray, view: View) -> None:
    row[INDEX["is_over"]] = view.is_over
    piles, ingredients, favors = view.piles, INDEX["ingredient_piles"], INDEX["favor_piles"]
    row[ingredients["deck"]], row[ingredients["discards"]] = piles.ingredient_deck, piles.ingredient_discards
    row[favors["deck"]], row[favors["discards"]] = piles.favor_deck, piles.favor_discards
    _count(row, INDEX["favors_played"], view.favors_played)
    _count(row, INDEX["blocked"], view.blocked)


def _theories(row: bytearray, view: View, chairs: Sequence[_Chair]) -> None:
    for theory in view.theories:
        ingredient = theory.ingredient
        row[INDEX["theories"][ingredient][theory.alchemical]] = 1
        for seal in theory.seals:
            row[chairs[seal.seat]["seals"][ingredient]] += 1
    if view.conflicts:
        _count(row, INDEX["conflicts"], view.conflicts)


def _past(row: bytearray, view: View, chairs: Sequence[_Chair]) -> None:
    for theory in view.theories:
        if theory.seals:
            row[chairs[theory.seals[0].seat]["authored"][theory.ingredient]] = 1
    for fallen in view.fallen:
        ingredient = fallen.ingredient
        row[INDEX["fallen"][ingredient][fallen.alchemical]] = 1
        row[INDEX["fallen_colors"][ingredient][fallen.color]] = 1
        for shown in fallen.seals:
            row[chairs[shown.seat]["fallen_seals"][ingredient]] = 1
            row[chairs[shown.seat]["fallen_faces"][shown.kind]] += 1
    for fact in view.public_facts:
        for place in _ruled_out(fact):
            row[place] = 1


@cache
def _ruled_out(fact: Fact) -> Sequence[int]:
    if isinstance(fact, Makes):
        places = INDEX["disproved_mixes"][fact.first, fact.second]
        return [places[potion] for potion in POTIONS if potion not in fact.potions]
    return [INDEX["disproved"][fact.ingredient][each] for each in ALCHEMICALS if not fact.admits(each)]


def _turns(row: bytearray, view: View, chairs: Sequence[_Chair]) -> None:
    for seat in view.to_act:
        row[chairs[seat]["to_act"]] = 1
    for place, seat in enumerate(view.order):
        row[chairs[seat]["order"][place]] = 1
    if view.paralyzed or view.paralyzed_next:
        _paralyzed(row, view, chairs)
    for space, line in view.placements.items():
        for place, placement in enumerate(line, 1):
            chair = chairs[placement.seat]
            cubes, first = chair["placed_cubes"][space], chair["place_in_line"][space]
            row[cubes] += placement.cubes
            row[first] = row[first] or place


def _paralyzed(row: bytearray, view: View, chairs: Sequence[_Chair]) -> None:
    for seat in view.paralyzed_next:
        row[chairs[seat]["paralyzed_next"]] = 1
    for when, seats in (("now", view.paralyzed), ("next", view.paralyzed_next)):
        for place, seat in enumerate(seats, 1):
            row[chairs[seat]["paralysis_line"][when]] = place


def _board(row: bytearray, player: PlayerView, chair: _Chair) -> None:
    row[chair["zone"][player.zone]] = 1
    row[chair["gold"]] = player.gold if player.gold < _MOST else _MOST
    row[chair["reputation"]] = player.reputation if player.reputation < _MOST else _MOST
    row[chair["ingredient_count"]] = player.ingredients
    row[chair["favor_count"]] = player.favors
    row[chair["seal_count"]] = player.seals
    row[chair["result_count"]] = len(player.results)
    row[chair["cubes"]] = player.cubes
    row[chair["hospital"]] = player.hospital
    # Most are empty, and asking is faster than calling.
    if player.artifacts:
        _count_artifacts(row, chair["artifacts"], player.artifacts)
    if player.grants:
        _count(row, chair["grants"], player.grants)
    if player.order_space:
        row[chair["order_space"][player.order_space]] = 1
    if player.associates:
        _count(row, chair["associates"], player.associates)


def _record(row: bytearray, player: PlayerView, chair: _Chair) -> None:
    row[chair["seated"]] = 1
    handicap, places = player.handicap, chair["handicap"]
    row[places["hand"]] = handicap.hand is _MASTER
    row[places["conference"]] = handicap.conference is _MASTER
    row[places["debunk"]] = handicap.debunk is _MASTER
    row[chair["set_aside_count"]] = player.set_aside
    if player.taken:
        _count(row, chair["taken"], player.taken)
    if player.exhibited:
        _count(row, chair["exhibited"], player.exhibited)
    _count(row, chair["made"], player.made)
    if results := player.results:
        potions, sales = chair["results"], chair["sales"]
        for result in results:
            row[potions[result.potion] if result.potion else sales[result.offered][result.quality]] += 1
        _count(row, chair["last_result"], results[-1].potions)


def _this_round(row: bytearray, player: PlayerView, chair: _Chair) -> None:
    if player.discount is not None:
        row[chair["discount"][player.discount]] = 1
    if player.declared:
        _count(row, chair["declared"], player.declared)
    if player.acted:
        _count(row, chair["acted"], player.acted)
    if player.ailments:
        _count(row, chair["ailments"], player.ailments)
    if player.artifacts_used:
        _count_artifacts(row, chair["artifacts_used"], player.artifacts_used)
