"""A table that is arranged by hand and then played in notation, so that tests read like the rules.

The solution is that of DEMO, unless a test says otherwise:
mushroom ++-, fern --+, toad +-+, bird_claw -+-, flower ---, mandrake +--, scorpion -++, raven_feather +++.
"""

import pytest

from alchemists import Game, IllegalMove
from alchemists.alchemy import Alchemical, Ingredient, Solution
from alchemists.alchemy.theories import Seal
from alchemists.game.components import Adventurer, Favor
from alchemists.game.records import PlacedSeal, Theory
from alchemists.game.state import in_order, without
from alchemists.game.steps.rounds import DeclareAndResolve, EndRound, StartRound, prepare_round

# Under DEMO. No pair here shares a card with that of the opposite potion.
RECIPES = {
    "red+": "mushroom toad",
    "red-": "fern bird_claw",
    "green+": "bird_claw scorpion",
    "green-": "fern mandrake",
    "blue+": "toad scorpion",
    "blue-": "mushroom bird_claw",
    "neutral": "flower raven_feather",
}


class Table:
    """Starts at the beginning of a round, with empty hands and no Herbalist near the top of the deck."""

    def __init__(self, players=2, variant="apprentice", round=2, adventurer="barbarian", **options):
        self.state = state = Game.new(players, variant, seed=1, code="DEMO", **options)._state
        state.ingredient_deck += state.ingredient_row
        for player in state.players:
            state.ingredient_deck += player.ingredients
            state.favor_deck += player.favors
            player.ingredients = player.favors = ()
        state.favor_deck = tuple(sorted(state.favor_deck, key=lambda favor: favor == "herbalist"))
        state.round = round
        others = [each for each in Adventurer if each != adventurer][:4]
        others.insert(max(round - 2, 0), Adventurer(adventurer))
        state.adventurers = tuple(others)
        prepare_round(state)
        state.stack = [StartRound()]
        self.events = []

    def __getitem__(self, seat):
        return self.state.players[seat]

    def give(self, seat, cards="", **fields):
        """Ingredients, favors and artifacts by name, and fields such as gold and reputation."""
        state, player = self.state, self[seat]
        for name in cards.split():
            if name in list(Ingredient):
                self._take_ingredient(Ingredient(name))
                player.ingredients = in_order((*player.ingredients, Ingredient(name)))
            elif name in list(Favor):
                state.favor_deck = without(state.favor_deck, Favor(name))
                player.favors = in_order((*player.favors, Favor(name)))
            else:
                state.artifacts = tuple(tuple(a for a in level if a != name) for level in state.artifacts)
                player.artifacts += (name,)
        for field, value in fields.items():
            setattr(player, field, value)
        return self

    def _take_ingredient(self, card):
        pile = "ingredient_deck" if card in self.state.ingredient_deck else "ingredient_row"
        setattr(self.state, pile, without(getattr(self.state, pile), card))

    def stack_favors(self, names):
        top, rest = tuple(map(Favor, names.split())), self.state.favor_deck
        for favor in top:
            rest = without(rest, favor)
        self.state.favor_deck = top + rest
        return self

    def sell(self, artifacts):
        """Puts just these artifacts on sale."""
        level = {1: 0, 2: 0, 3: 0, 4: 1, 5: 1, 6: 2}[self.state.round]
        levels = list(self.state.artifacts)
        levels[level] = tuple(artifacts.split())
        self.state.artifacts = tuple(levels)
        return self

    def theory(self, ingredient, alchemical, *seals):
        """Each seal is like "0 gold"."""
        placed = tuple(PlacedSeal(int(seal.split()[0]), Seal(seal.split()[1])) for seal in seals)
        for seal in placed:
            self[seal.seat].seals = without(self[seal.seat].seals, seal.kind)
        self.state.theories += (Theory(Ingredient(ingredient), Alchemical(alchemical), placed),)
        return self

    def conflict(self, first, second):
        self.state.conflicts += ((Ingredient(first), Ingredient(second)),)
        return self

    def truly(self, **alchemicals):
        answers = self.state.solution.answers()
        for ingredient, alchemical in alchemicals.items():
            holder = next(each for each in answers if answers[each] == alchemical)
            answers[holder], answers[ingredient] = answers[ingredient], alchemical
        self.state.solution = Solution.of(answers)
        return self

    def skip_order(self):
        """Play order is seat order, and nobody pays or draws for it."""
        self.state.order = tuple(range(len(self.state.players)))
        self.state.stack = [EndRound(), DeclareAndResolve()]
        return self

    def declare(self, *plans):
        """One plan per seat, like "sell, assistant, associate sell": a bare space is a placement."""
        self.skip_order()
        for seat in reversed(self.state.order):
            for item in filter(None, (plans[seat] if seat < len(plans) else "").split(", ")):
                self.play(seat, item if item.startswith("ass") else f"place {item}")
            self.play(seat, "done")
        return self

    @property
    def game(self):
        return Game(self.state)

    def play(self, seat, *moves):
        for move in moves:
            self.events += self.game.play(seat, move).events
        return self

    def refusal(self, seat, move):
        before = self.game.to_dict()
        with pytest.raises(IllegalMove) as refused:
            self.game.play(seat, move)
        assert self.game.to_dict() == before
        assert refused.value.message
        return refused.value.code

    def moves(self, seat):
        return [str(move) for move in self.game.legal_moves(seat)]

    def view(self, seat=None):
        return self.game.view(seat).to_dict()

    @property
    def asked(self):
        """The seats to act, then the kind of question."""
        return (*self.game.to_act, self.view()["question"]["kind"])

    def told(self, kind):
        return [event.to_dict() for event in self.events if event.to_dict()["type"] == kind]

    def changes(self, seat, what="reputation"):
        """Each change so far, leaving out the end of the round."""
        closing = {"conference", "top_alchemist"}
        told = self.told(f"{what}_changed")
        return [e["amount"] for e in told if e["seat"] == seat and e["reasons"][0]["cause"] not in closing]

    def score(self, seat):
        return self.view()["revelation"]["scores"][seat]
