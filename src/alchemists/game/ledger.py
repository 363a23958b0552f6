"""Every change of gold or reputation goes through here, with its reasons."""

from __future__ import annotations

from alchemists.game.components import LOWEST_REPUTATION, zone_of
from alchemists.game.events import GoldChanged, Reason, ReputationChanged
from alchemists.game.hooks import owned
from alchemists.game.state import State


def change_gold(state: State, seat: int, *reasons: Reason) -> None:
    amount = 0
    for reason in reasons:
        amount += reason.amount
    if amount:
        state.players[seat].gold += amount
        state.emit(GoldChanged(seat, amount, reasons))


def change_reputation(state: State, seat: int, *reasons: Reason) -> None:
    """All that one action gives and takes is one change: it is summed before zones and artifacts apply."""
    if not reasons:
        return
    player = state.players[seat]
    amount = sum([reason.amount for reason in reasons])
    if amount > 0:
        for artifact in owned(player):
            if bonus := artifact.gain_bonus(state.round):
                reasons += (Reason("artifact", bonus, artifact.name),)
                amount += bonus
    elif amount < 0:
        zone = zone_of(player.reputation)
        if zone.extra_loss:
            reasons += (Reason("zone", -zone.extra_loss, zone.name),)
            amount -= zone.extra_loss
        if (spared := LOWEST_REPUTATION - player.reputation - amount) > 0:
            reasons += (Reason("floor", spared),)
            amount += spared
    player.reputation += amount
    state.emit(ReputationChanged(seat, amount, reasons))
