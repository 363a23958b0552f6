"""The prodigy is the magister without a search: an adept whose worths the learned policy corrects."""

from __future__ import annotations

import numpy as np

from alchemists.bots.adept import Adept, Taste
from alchemists.bots.belief import FloatArray
from alchemists.bots.learned.menus import Menu, layout_menu, move_menu, policy_inputs
from alchemists.bots.learned.model import Model, shipped
from alchemists.bots.learned.network import Inputs
from alchemists.bots.learned.traits import MOVE_TRAITS
from alchemists.bots.outlook import Candidate, Outlook
from alchemists.bots.publishing import resealed
from alchemists.bots.trust import Witness, testimony
from alchemists.bots.weights import Weights
from alchemists.game import Move, View
from alchemists.game.questions import DeclareQuestion

_ROOM_FOR_VARIATION = 4
# A taste is sized for the adept, which loses little by it. Better judgment has more to lose.
_TASTE_SHARE = 0.4


class Prodigy(Adept):
    def __init__(
        self,
        seed: int | None = None,
        weights: Weights | None = None,
        taste: Taste | None = None,
        model: Model | None = None,
    ) -> None:
        super().__init__(seed, weights, taste)
        self._model = model or shipped()

    def testimony(self, view: View) -> tuple[Witness, ...]:
        return testimony(view, self.weights, self._model.credulity(view))

    def options(self, view: View, layouts: int) -> list[Candidate]:
        outlook = self.outlook(view)
        menu = self.menu(outlook)
        if menu is None:
            return self.candidates(view)
        worths = menu.worths
        if len(worths) > 1:
            worths = self.corrected(menu, policy_inputs(outlook))
        rows = np.argsort(-worths, kind="stable").tolist()
        if isinstance(view.question, DeclareQuestion):
            rows = _varied(rows, menu, layouts)
        found = [Candidate(float(worths[row]), menu.moves(row)) for row in rows]
        for each in found:
            each.worth += self.liking(view, each.moves)
        return found

    def liking(self, view: View, moves: tuple[Move, ...]) -> float:
        return _TASTE_SHARE * self.taste(view, moves) if self.taste else 0.0

    def menu(self, outlook: Outlook) -> Menu | None:
        """None for a question of which the policy knows nothing."""
        question = outlook.view.question
        assert question
        if isinstance(question, DeclareQuestion):
            return layout_menu(outlook)
        if question.kind not in MOVE_TRAITS:
            return None
        candidates = self.candidates(outlook.view)
        if question.kind == "publish":
            candidates += resealed(outlook, candidates)
        return move_menu(outlook, question.kind, candidates)

    def corrected(self, menu: Menu, inputs: Inputs) -> FloatArray:
        # Rounded, so that equals tie on any machine.
        return (menu.worths + menu.traits @ self._model.policy(inputs)[menu.columns]).round(6)


def _varied(rows: list[int], menu: Menu, count: int) -> list[int]:
    """The best so many. Only a long list has room for a variation of an idea."""
    chosen: list[int] = []
    most = 1 + count // _ROOM_FOR_VARIATION
    for row in rows:
        if len(chosen) == count:
            break
        if [menu.ideas[each] for each in chosen].count(menu.ideas[row]) < most:
            chosen.append(row)
    return chosen
