"""What seat 0 knows at an arranged table, and what a bot does there."""

from alchemists.alchemy import INGREDIENTS, Ingredient, Is
from alchemists.bots import make_bot
from alchemists.deduction import Notebook

EVERYTHING = " ".join(INGREDIENTS)


def knowing(table, ingredients=EVERYTHING):
    solution = table.state.solution
    facts = [Is(each, (solution[each],)) for each in map(Ingredient, ingredients.split())]
    return table.give(0, facts=tuple(facts))


def noting(table, notes):
    return table.give(0, facts=tuple(Notebook.parse(notes).facts))


def plan(table, bot="adept"):
    return [str(move) for move in make_bot(bot, 1, playouts=60).plan(table.game.view(0))]
