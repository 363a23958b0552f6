"""All that one seat may know, built field by field: never the state with things taken out."""

from __future__ import annotations

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from alchemists.alchemy.elements import Alchemical, Ingredient, Potion
from alchemists.alchemy.facts import Fact
from alchemists.game.components import (
    LEVEL_ON_SALE,
    STAND_IN_GRANTS,
    WANTED,
    Adventurer,
    Favor,
    GrantTile,
    Handicap,
    Seal,
    Space,
    Variant,
    zone_of,
)
from alchemists.game.events import as_json
from alchemists.game.moves import Move
from alchemists.game.records import FallenTheory, Frozen, Placement, Question, Result, Score
from alchemists.game.scoring import final_scores, winners
from alchemists.game.state import GameStep, Player, State
from alchemists.game.steps.asking import Choice


class Hand(Frozen, frozen=True):
    ingredients: tuple[Ingredient, ...]
    favors: tuple[Favor, ...]
    seals: tuple[Seal, ...]
    set_aside: tuple[Ingredient, ...]
    # Made, and not yet opened.
    bid: int | None
    last_mix: tuple[Ingredient, ...]
    # The card of the last mix that the Mortar gave back.
    returned: Ingredient | None


class PlayerView(Frozen, frozen=True):
    """A player's public board. `ingredients`, `favors`, `seals` and `set_aside` are counts."""

    gold: int
    reputation: int
    zone: str
    ingredients: int
    favors: int
    seals: int
    set_aside: int
    artifacts: tuple[str, ...]
    grants: tuple[int, ...]
    made: tuple[Potion, ...]
    results: tuple[Result, ...]
    exhibited: tuple[Potion, ...]
    # Taken from the row, and certainly still in the hand.
    taken: tuple[Ingredient, ...]
    handicap: Handicap
    order_space: int | None
    # Not placed, or declined.
    cubes: int
    hospital: int
    declared: tuple[Space, ...]
    associates: tuple[Space, ...]
    acted: tuple[Space, ...]
    artifacts_used: tuple[str, ...]
    # The negative potions drunk in this round.
    ailments: tuple[Potion, ...]
    discount: int | None


class SealView(Frozen, frozen=True):
    seat: int
    kind: Seal | None


class TheoryView(Frozen, frozen=True):
    ingredient: Ingredient
    alchemical: Alchemical
    seals: tuple[SealView, ...]


class Piles(Frozen, frozen=True):
    """How many cards lie face down in each pile."""

    ingredient_deck: int
    ingredient_discards: int
    favor_deck: int
    favor_discards: int


class Revelation(Frozen, frozen=True):
    scores: tuple[Score, ...]
    winners: tuple[int, ...]
    set_aside: tuple[tuple[Ingredient, ...], ...]


class View(Struct, frozen=True):
    seat: int | None
    round: int
    to_act: tuple[int, ...]
    is_over: bool
    question: Question | None
    moves: tuple[Move, ...]
    hand: Hand | None
    facts: tuple[Fact, ...]
    # What debunks have shown to everyone. They are among `facts` too.
    public_facts: tuple[Fact, ...]
    players: tuple[PlayerView, ...]
    variant: Variant
    first: int
    # The play order, as far as it has been chosen.
    order: tuple[int, ...]
    paralyzed: tuple[int, ...]
    paralyzed_next: tuple[int, ...]
    # The actions not yet finished, in resolution order. The one being taken is first on its space.
    placements: dict[Space, tuple[Placement, ...]]
    ingredient_row: tuple[Ingredient, ...]
    artifacts: tuple[tuple[str, ...], ...]
    level_on_sale: int
    adventurer: tuple[Potion, ...] | None
    next_adventurer: tuple[Potion, ...] | None
    # All that have been shown: the first is that of round 2.
    adventurers: tuple[Adventurer, ...]
    blocked: tuple[Potion, ...]
    student_ill: bool
    theories: tuple[TheoryView, ...]
    conflicts: tuple[tuple[Ingredient, Ingredient], ...]
    fallen: tuple[FallenTheory, ...]
    grant_tiles: tuple[GrantTile, ...]
    stand_in_grants: bool
    piles: Piles
    # The face-up part of the favors' discard pile.
    favors_played: tuple[Favor, ...]
    solution: dict[Ingredient, Alchemical] | None
    revelation: Revelation | None
    # What is still to happen, for `Game.sample`. It is not part of `to_dict`.
    _steps: tuple[GameStep, ...]

    def to_dict(self) -> dict[str, Any]:
        """As JSON, with moves in notation and facts as lines of a notes file."""
        plain = as_json(replace(self, moves=(), facts=(), public_facts=(), _steps=()))
        del plain["_steps"]
        for name in AS_TEXT:
            plain[name] = list(map(str, getattr(self, name)))
        return plain


AS_TEXT = ("moves", "facts", "public_facts")
_FACE_DOWN = [SealView(seat, None) for seat in range(4)]


def view_of(state: State, seat: int | None, moves: tuple[Move, ...]) -> View:
    step = state.stack[-1] if state.stack else None
    asking = step if isinstance(step, Choice) else None
    is_over = asking is None
    own = None if seat is None else state.players[seat]
    adventurer, coming = state.adventurer(state.round), state.adventurer(state.round + 1)
    return View(
        seat=seat,
        round=state.round,
        to_act=tuple(asking.seats(state)) if asking else (),
        is_over=is_over,
        question=asking.question() if asking else None,
        moves=moves,
        hand=_hand(own) if own else None,
        facts=own.facts if own else state.public_facts,
        public_facts=state.public_facts,
        players=tuple(map(_board, state.players)),
        variant=state.variant,
        first=state.first,
        order=state.order,
        paralyzed=state.paralyzed,
        paralyzed_next=state.paralyzed_next,
        placements=state.placements.copy(),
        ingredient_row=state.ingredient_row,
        artifacts=state.artifacts,
        level_on_sale=LEVEL_ON_SALE[state.round],
        adventurer=WANTED[adventurer] if adventurer else None,
        next_adventurer=WANTED[coming] if coming else None,
        adventurers=state.adventurers[: state.round],
        blocked=state.blocked,
        student_ill=state.student_ill,
        theories=_theories(state, seat, is_over),
        conflicts=state.conflicts,
        fallen=state.fallen,
        grant_tiles=state.grant_tiles,
        stand_in_grants=state.grant_tiles == STAND_IN_GRANTS,
        piles=Piles(
            len(state.ingredient_deck),
            len(state.ingredient_discards),
            len(state.favor_deck),
            len(state.favor_discards),
        ),
        favors_played=state.favors_played,
        solution=state.solution.answers() if is_over else None,
        revelation=_revelation(state) if is_over else None,
        _steps=tuple(state.stack),
    )


def _hand(own: Player) -> Hand:
    return Hand(own.ingredients, own.favors, own.seals, own.set_aside, own.bid, own.last_mix, own.returned)


def _board(player: Player) -> PlayerView:
    # By position, in the order of the fields: names would double the cost of a view.
    return PlayerView(
        player.gold,
        player.reputation,
        zone_of(player.reputation).name,
        len(player.ingredients),
        len(player.favors),
        len(player.seals),
        len(player.set_aside),
        player.artifacts,
        player.grants,
        player.made,
        player.results,
        player.exhibited,
        player.taken,
        player.handicap,
        player.order_space,
        player.cubes,
        player.hospital,
        player.declared,
        player.associates,
        player.acted,
        player.artifacts_used,
        player.ailments,
        player.discount,
    )


def _theories(state: State, seat: int | None, is_over: bool) -> tuple[TheoryView, ...]:
    theories = []
    for theory in state.theories:
        seals: tuple[SealView, ...] = ()
        for seal in theory.seals:
            seals += (
                SealView(seal.seat, seal.kind) if is_over or seal.seat == seat else _FACE_DOWN[seal.seat],
            )
        theories.append(TheoryView(theory.ingredient, theory.alchemical, seals))
    return tuple(theories)


def _revelation(state: State) -> Revelation:
    scores = final_scores(state)
    return Revelation(scores, winners(scores), tuple(player.set_aside for player in state.players))
