"""The adept's candidates for a question, each described by traits to which the policy gives a worth."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from itertools import accumulate

import numpy as np
from msgspec import Struct

from alchemists.bots.belief import FloatArray
from alchemists.bots.declaring import declaration, weigh_layouts
from alchemists.bots.learned.inputs import inputs_of
from alchemists.bots.learned.network import Inputs
from alchemists.bots.learned.traits import LAYOUT_TRAITS, MOVE_TRAITS, layout_traits, move_traits
from alchemists.bots.outlook import Candidate, Outlook
from alchemists.bots.prospects import FEATURES, describe
from alchemists.game import Move
from alchemists.game.questions import BidQuestion, DeclareQuestion, OrderQuestion

# The policy has no experience of what the adept puts this many points below its best, or of more layouts.
_REACH = 4.0
_MOST_LAYOUTS = 64

_BLOCKS = {"declare": LAYOUT_TRAITS, **MOVE_TRAITS}
# The policy's outputs. The first trait of each question is the adept's own worth.
TRAITS = [f"{kind}: {name}" for kind, names in _BLOCKS.items() for name in ("worth", *names)]
_ENDS = accumulate([len(names) + 1 for names in _BLOCKS.values()])
_COLUMNS = {
    kind: slice(end - len(names) - 1, end) for (kind, names), end in zip(_BLOCKS.items(), _ENDS, strict=True)
}


class Menu(Struct):
    """`traits` has a row per candidate, and its columns are `columns` of `TRAITS`."""

    traits: FloatArray
    columns: slice
    moves: Callable[[int], tuple[Move, ...]]
    # The same for candidates that are variations of each other.
    ideas: Sequence[Hashable]

    @property
    def worths(self) -> FloatArray:
        """The adept's."""
        return self.traits[:, 0]


def policy_inputs(outlook: Outlook) -> Inputs:
    """A choice that shapes the whole round is worth the time to describe the seat's prospects."""
    plain, ingredients = inputs_of(outlook, outlook.belief)
    is_planning = isinstance(outlook.view.question, OrderQuestion | DeclareQuestion | BidQuestion)
    amounts = describe(outlook, outlook.belief).amounts if is_planning else np.zeros(len(FEATURES))
    rivals = [each for seat, each in enumerate(outlook.view.players) if seat != outlook.seat]
    # A rival who has foraged has probably found something to sell.
    market = outlook.me.discount or 0, max([len(each.taken) for each in rivals])
    return Inputs(np.concatenate([plain, amounts, market]), ingredients)


def layout_menu(outlook: Outlook) -> Menu | None:
    """None if no sensible layout completes what is declared."""
    weighed = weigh_layouts(outlook)
    layouts, worths = weighed.layouts, weighed.worths
    near = np.flatnonzero(worths > worths.max(initial=-np.inf) - _REACH)
    if not len(near):
        return None
    near = near[np.argsort(-worths[near], kind="stable")[:_MOST_LAYOUTS]]
    return Menu(
        np.vstack([worths[near], layout_traits(weighed, near)]).T,
        _COLUMNS["declare"],
        lambda row: declaration(outlook, layouts, near[row]),
        layouts.idea[near].tolist(),
    )


def move_menu(outlook: Outlook, kind: str, candidates: list[Candidate]) -> Menu:
    floor = max([each.worth for each in candidates]) - _REACH
    near = [each for each in candidates if each.worth > floor]
    rows = []
    for each in near:
        traits = move_traits(outlook, each.moves)
        rows.append([each.worth, *[traits.get(name, 0) for name in MOVE_TRAITS[kind]]])
    return Menu(np.array(rows, float), _COLUMNS[kind], lambda row: near[row].moves, range(len(near)))
