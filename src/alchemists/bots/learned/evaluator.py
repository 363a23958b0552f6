"""The learned evaluator: the table's prospects, and a network for what a table cannot see."""

from __future__ import annotations

import numpy as np

from alchemists.bots.belief import Belief
from alchemists.bots.learned.inputs import inputs_of
from alchemists.bots.learned.model import Model, shipped
from alchemists.bots.learned.network import Inputs
from alchemists.bots.outlook import Outlook
from alchemists.bots.prospects import Description, describe, seal_tally
from alchemists.bots.sources import Source


def learned_prospects(outlook: Outlook, judge: Belief) -> float:
    """The magister's `Evaluator`."""
    return prospects_by(shipped(), outlook, judge)


def prospects_by(model: Model, outlook: Outlook, judge: Belief) -> float:
    return _points(model, outlook, judge, describe(outlook, judge))


def prospects_with_sources(outlook: Outlook, judge: Belief) -> tuple[float, dict[Source, float]]:
    """The same, and the part of it that the table can name."""
    seen = describe(outlook, judge)
    return _points(shipped(), outlook, judge, seen), seen.by_source(shipped().table[outlook.round - 2])


def _points(model: Model, outlook: Outlook, judge: Belief, seen: Description) -> float:
    missed = model.value(value_inputs(outlook, judge, seen))
    return seen.points(model.table[outlook.round - 2]) + float(missed[0])


def value_inputs(outlook: Outlook, judge: Belief, seen: Description) -> Inputs:
    plain, ingredients = inputs_of(outlook, judge)
    # A seat knows its own seals better than a rival who judges them.
    own = seal_tally(outlook, outlook.belief)
    points = np.fromiter([*seen.banked.values(), own.points, own.wrong, own.unhedged], float)
    return Inputs(np.concatenate([plain, seen.amounts, points]), ingredients)
