"""The exhibition of the last round."""

from __future__ import annotations

from alchemists.alchemy.elements import COLORED_POTIONS
from alchemists.alchemy.exhibits import MISSED_EXHIBIT_LOSS, prizes
from alchemists.game.components import Space
from alchemists.game.events import ExhibitAnnounced, Exhibited, Lack, Reason
from alchemists.game.hooks import owned
from alchemists.game.ledger import change_reputation
from alchemists.game.mixing import mix, mixes, use_up
from alchemists.game.moves import AnyMove, Exhibit, IllegalMove, Mix
from alchemists.game.questions import ExhibitMixQuestion, ExhibitQuestion, Question
from alchemists.game.state import Player, State
from alchemists.game.steps.asking import Action, PromisedMix


class Exhibiting(Action, frozen=True, tag="exhibit"):
    space = Space.EXHIBIT
    asked = ExhibitQuestion

    def ways(self, state: State, player: Player) -> tuple[AnyMove, ...]:
        if not mixes(player.ingredients):
            return ()
        return tuple([Exhibit(potion) for potion in COLORED_POTIONS if potion not in player.exhibited])

    def seems_possible(self, state: State, player: Player) -> bool:
        return len(player.ingredients) >= 2 and len(player.exhibited) < len(COLORED_POTIONS)

    def lack(self, state: State, player: Player) -> Lack:
        return "cards" if len(player.exhibited) < len(COLORED_POTIONS) else "potion"

    def carry_out(self, state: State, player: Player, move: AnyMove) -> None:
        assert isinstance(move, Exhibit)
        state.events.append(ExhibitAnnounced(self.seat, move.potion))
        state.then(MixingForExhibit(self.seat, move.potion))

    def objection(self, state: State, seat: int, move: AnyMove) -> IllegalMove | None:
        if not isinstance(move, Exhibit):
            return None
        if move.potion not in COLORED_POTIONS:
            return IllegalMove("colored_potion_needed")
        if move.potion in state.players[seat].exhibited:
            return IllegalMove("already_exhibited", potion=move.potion)
        return IllegalMove("two_ingredients_needed")


class MixingForExhibit(PromisedMix, frozen=True, tag="exhibit_mix"):
    def resolve(self, state: State, seat: int, move: AnyMove) -> None:
        assert isinstance(move, Mix)
        player = state.players[seat]
        success = mix(state, seat, move, Space.EXHIBIT).potion is self.potion
        cards = use_up(state, seat)
        state.events.append(Exhibited(seat, self.potion, success))
        if not success:
            state.ingredient_discards += cards
            change_reputation(state, seat, Reason("missed_exhibit", -MISSED_EXHIBIT_LOSS))
            return
        shown = [potion for other in state.players for potion in other.exhibited]
        gains = [Reason(*prize) for prize in prizes(self.potion, player.exhibited, shown).items()]
        player.exhibited += (self.potion,)
        change_reputation(state, seat, *gains)
        if not any(artifact.keep_exhibit(state, seat, cards) for artifact in owned(player)):
            state.ingredient_discards += cards

    def question(self) -> Question:
        return ExhibitMixQuestion(self.potion, space=Space.EXHIBIT)
