"""Every change of gold or reputation goes through here, with its reasons."""

from __future__ import annotations

from alchemists.game.components import LOWEST_REPUTATION, zone_of
from alchemists.game.events import GoldChanged, Reason, ReputationChanged
from alchemists.game.hooks import owned
from alchemists.game.public import PublicPlayer
from alchemists.game.state import State


def total(reasons: tuple[Reason, ...]) -> int:
    amount = 0
    for reason in reasons:
        amount += reason.amount
    return amount


def change_gold(state: State, seat: int, *reasons: Reason) -> None:
    if amount := total(reasons):
        state.players[seat].gold += amount
        state.events.append(GoldChanged(seat, amount, reasons))


def change_reputation(state: State, seat: int, *reasons: Reason) -> None:
    """All that one action gives and takes is one change: it is summed before zones and artifacts apply."""
    if reasons:
        player = state.players[seat]
        amount = total(reasons)
        if adjustments := _adjustments(player, state.round, amount):
            reasons += adjustments
            amount += total(adjustments)
        player.reputation += amount
        state.events.append(ReputationChanged(seat, amount, reasons))


def reputation_after(player: PublicPlayer, round_: int, amount: int) -> int:
    """Where one change of this printed amount would leave a player."""
    return player.reputation + amount + total(_adjustments(player, round_, amount))


def loss_at(reputation: int, printed: int) -> int:
    """What a loss of this printed size costs a player of this reputation."""
    return printed - total(_loss_adjustments(reputation, -printed))


def _adjustments(player: PublicPlayer, round_: int, amount: int) -> tuple[Reason, ...]:
    if amount < 0:
        return _loss_adjustments(player.reputation, amount)
    reasons: tuple[Reason, ...] = ()
    if amount > 0:
        for artifact in owned(player):
            if bonus := artifact.gain_bonus(round_):
                reasons += (Reason("artifact", bonus, artifact.name),)
    return reasons


def _loss_adjustments(reputation: int, amount: int) -> tuple[Reason, ...]:
    zone = zone_of(reputation)
    reasons = (Reason("zone", -zone.extra_loss, zone.name),) if zone.extra_loss else ()
    spared = LOWEST_REPUTATION - reputation - amount + zone.extra_loss
    return (*reasons, Reason("floor", spared)) if spared > 0 else reasons
