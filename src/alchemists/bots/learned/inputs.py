"""What the networks are shown: the encoded view, less whatever tells ingredients or rivals apart by name."""

from __future__ import annotations

import numpy as np

from alchemists.alchemy import INGREDIENTS, PAIRS, Potion
from alchemists.bots.belief import Belief
from alchemists.bots.cards import sale_in_hand
from alchemists.bots.encoding import SHAPES, SIZE, SLICES, encode
from alchemists.bots.layouts import Counts
from alchemists.bots.learned.network import Inputs
from alchemists.bots.outlook import Outlook
from alchemists.game.view import PlayerView


def _places(name: str) -> Counts:
    return np.arange(SIZE)[SLICES[name]].reshape(SHAPES[name])


_TABLE = np.concatenate(
    [
        _places(name).ravel()
        for name in (
            *("hand_favors", "hand_seals", "master", "round", "student_ill", "question_extra"),
            *("artifacts_on_sale", "artifacts_to_come"),
        )
    ]
)
_SEATS = np.column_stack(
    [
        _places(name)
        for name in (
            *("gold", "reputation", "zone", "ingredient_count", "favor_count", "seal_count", "artifacts"),
            *("result_count", "first", "order_space", "paralyzed", "cubes", "hospital"),
            *("placements", "associates"),
        )
    ]
)
_CHANCES, _THEORIES, _GRANT_TILES = map(_places, ("chances", "theories", "grant_tiles"))
_SEALS, _GRANTS = _places("seals"), _places("grants")
_PER_INGREDIENT = np.vstack([_places("hand_ingredients"), _places("ingredient_row"), _places("own_seals").T])
_IN_PAIR = np.array([[each in pair for pair in PAIRS] for each in INGREDIENTS], float)
# One coin or card more often decides whether an action can be taken at all.
_STEPS = np.arange(1, 8)


def inputs_of(outlook: Outlook, judge: Belief) -> Inputs:
    """The seat's own view, and what `judge` thinks of the ingredients."""
    view, me = outlook.view, outlook.me
    vector = encode(view, outlook.belief).astype(float)
    chances, theories, seals, seats = vector[_CHANCES], vector[_THEORIES], vector[_SEALS], vector[_SEATS]
    judged = chances if judge is outlook.belief else np.array(judge.cells)
    tiles, grants = vector[_GRANT_TILES], vector[_GRANTS].sum(axis=0)
    open_tiles = tiles * (1 - grants)[:, None]
    rival_seals = seals[1:].sum(axis=0)
    ranked = np.sort(chances)
    rows = [
        ranked[:, -1],
        ranked[:, -2],
        (chances * (1 - theories.sum(axis=0))).max(axis=1),
        judged.max(axis=1),
        theories.sum(axis=1),
        (chances * theories).sum(axis=1),
        (judged * theories).sum(axis=1),
        seals[0],
        rival_seals,
        _IN_PAIR @ vector[SLICES["conflicts"]],
        open_tiles.sum(axis=0),
        (open_tiles @ seals[0]) @ open_tiles,
        (open_tiles @ rival_seals) @ open_tiles / outlook.rivals,
        *vector[_PER_INGREDIENT],
    ]
    rivals = [player for seat, player in enumerate(view.players) if seat != outlook.seat]
    counts = np.array([me.gold, me.ingredients, max([each.gold for each in rivals])])
    summary = [
        outlook.rivals == 1,
        outlook.rivals == 2,
        len(outlook.ahead()),
        outlook.belief.doubt,
        judge is outlook.belief,
        len(me.grants),
        grants.sum(),
        max([each.reputation for each in rivals]) - me.reputation,
        min([each.ingredients for each in rivals]),
        max([each.seals for each in rivals]) - me.seals,
        min([each.seals for each in rivals]) - me.seals,
        sale_in_hand(outlook),
        *[_has_made([me], potions) for potions in (view.adventurer, view.next_adventurer)],
        *[_has_made(rivals, potions) for potions in (view.adventurer, view.next_adventurer)],
        len(me.made),
        sum([len(each.made) for each in rivals]) / len(rivals),
        sum([seal.seat != outlook.seat for fallen in view.fallen for seal in fallen.seals]) / len(rivals),
    ]
    plain = [vector[_TABLE], seats[0], seats[1:].sum(axis=0) / outlook.rivals, summary]
    return Inputs(np.concatenate([*plain, (counts[:, None] >= _STEPS).ravel()]), np.array(rows).T)


def _has_made(players: list[PlayerView], potions: tuple[Potion, ...] | None) -> float:
    """How many of an adventurer's potions each of these players has mixed before, on average."""
    return sum([potion in each.made for each in players for potion in potions or ()]) / len(players)
