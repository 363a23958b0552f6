"""All that one seat may know, built from what is public and what is its own: never by taking things out."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from msgspec.structs import astuple, replace

from alchemists.alchemy.elements import Alchemical, Ingredient, Potion
from alchemists.alchemy.facts import Fact
from alchemists.alchemy.theories import Seal
from alchemists.game.components import (
    LEVEL_ON_SALE,
    WANTED,
    Adventurer,
    Favor,
    Space,
    zone_of,
)
from alchemists.game.events import as_json
from alchemists.game.moves import AnyMove
from alchemists.game.public import PublicPlayer, PublicState
from alchemists.game.questions import Question
from alchemists.game.records import Frozen, Placement, Score, Theory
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


class PlayerView(PublicPlayer, frozen=True):  # type: ignore[misc]
    """A player's public board. `ingredients`, `favors`, `seals` and `set_aside` are counts."""

    zone: str = ""
    ingredients: int = 0
    favors: int = 0
    seals: int = 0
    set_aside: int = 0


class SealView(Frozen, frozen=True):
    seat: int
    kind: Seal | None


class TheoryView(Frozen, frozen=True, cache_hash=True):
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


class View(PublicState, frozen=True, kw_only=True):  # type: ignore[misc]
    seat: int | None
    to_act: tuple[int, ...]
    is_over: bool
    question: Question | None
    moves: tuple[AnyMove, ...]
    hand: Hand | None
    # `public_facts` are among them.
    facts: tuple[Fact, ...]
    players: tuple[PlayerView, ...]
    # The actions not yet finished, in resolution order. The one being taken is first on its space.
    placements: dict[Space, tuple[Placement, ...]]
    level_on_sale: int
    adventurer: tuple[Potion, ...] | None
    next_adventurer: tuple[Potion, ...] | None
    # All that have been shown: the first is that of round 2.
    adventurers: tuple[Adventurer, ...]
    theories: tuple[TheoryView, ...]
    piles: Piles
    solution: dict[Ingredient, Alchemical] | None
    revelation: Revelation | None
    # What is still to happen, for `Game.sample`. It is not part of `to_dict`.
    _steps: tuple[GameStep, ...]

    def to_dict(self) -> dict[str, Any]:
        """As JSON, with moves in notation and facts as lines of a notes file."""
        return as_json(view_json(self))


AS_TEXT = ("moves", "facts", "public_facts")
_SENT = [name for name in View.__struct_fields__ if not name.startswith("_")]
# Moves and facts are immutable, and the same ones are sent again and again.
_line = lru_cache(maxsize=4096, typed=True)(str)


def view_json(view: View) -> dict[str, Any]:
    """What `to_dict` gives, as far as a JSON encoder cannot make it by itself."""
    fields = {name: getattr(view, name) for name in _SENT}
    fields |= {name: list(map(_line, fields[name])) for name in AS_TEXT}
    return fields | {"question": view.question and view.question.to_dict(), "typed_facts": view.facts}


def own_json(view: View) -> dict[str, Any]:
    """The part of `view_json` in which a seat's view differs from a spectator's."""
    return {
        "seat": view.seat,
        "moves": list(map(_line, view.moves)),
        "hand": view.hand,
        "facts": list(map(_line, view.facts)),
        "typed_facts": view.facts,
        "theories": view.theories,
    }


_OF_STATE, _OF_PLAYER = len(PublicState.__struct_fields__), len(PublicPlayer.__struct_fields__)
_FACE_DOWN = [SealView(seat, None) for seat in range(4)]


def public_state(table: PublicState) -> tuple[Any, ...]:
    """The values of the shared fields, which come first in both the state and a view."""
    return astuple(table)[:_OF_STATE]


def public_player(player: PublicPlayer) -> tuple[Any, ...]:
    return astuple(player)[:_OF_PLAYER]


def view_of(state: State, seat: int | None, asking: Choice | None, moves: tuple[AnyMove, ...]) -> View:
    is_over = asking is None
    own = None if seat is None else state.players[seat]
    adventurer, coming = state.adventurer(state.round), state.adventurer(state.round + 1)
    return View(
        *public_state(state),
        seat=seat,
        to_act=tuple(asking.seats(state)) if asking else (),
        is_over=is_over,
        question=asking.question() if asking else None,
        moves=moves,
        hand=_hand(own) if own else None,
        facts=own.facts if own else state.public_facts,
        players=tuple(map(_board, state.players)),
        placements=state.placements.copy(),
        level_on_sale=LEVEL_ON_SALE[state.round],
        adventurer=WANTED[adventurer] if adventurer else None,
        next_adventurer=WANTED[coming] if coming else None,
        adventurers=state.adventurers[: state.round],
        theories=_theories(state.theories, seat, is_over),
        piles=Piles(
            len(state.ingredient_deck),
            len(state.ingredient_discards),
            len(state.favor_deck),
            len(state.favor_discards),
        ),
        solution=state.solution.answers() if is_over else None,
        revelation=_revelation(state) if is_over else None,
        _steps=tuple(state.stack),
    )


def seated_view(public: View, state: State, seat: int, moves: tuple[AnyMove, ...]) -> View:
    """Any view of this state, with all that is a seat's own put in."""
    own, theories = state.players[seat], _theories(state.theories, seat, public.is_over)
    return replace(public, seat=seat, moves=moves, hand=_hand(own), facts=own.facts, theories=theories)


def _hand(own: Player) -> Hand:
    return Hand(own.ingredients, own.favors, own.seals, own.set_aside, own.bid, own.last_mix, own.returned)


def _board(player: Player) -> PlayerView:
    zone = zone_of(player.reputation).name
    counts = zone, len(player.ingredients), len(player.favors), len(player.seals), len(player.set_aside)
    return PlayerView(*astuple(player)[:_OF_PLAYER] + counts)


@lru_cache(maxsize=256)
def _theories(theories: tuple[Theory, ...], seat: int | None, is_over: bool) -> tuple[TheoryView, ...]:
    return tuple([_theory(each, seat, is_over) for each in theories])


@lru_cache(maxsize=1024)
def _theory(theory: Theory, seat: int | None, is_over: bool) -> TheoryView:
    seals = [
        SealView(seal.seat, seal.kind) if is_over or seal.seat == seat else _FACE_DOWN[seal.seat]
        for seal in theory.seals
    ]
    return TheoryView(theory.ingredient, theory.alchemical, tuple(seals))


def _revelation(state: State) -> Revelation:
    scores = final_scores(state)
    return Revelation(scores, winners(scores), tuple(player.set_aside for player in state.players))
