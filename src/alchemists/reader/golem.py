"""How the golem of the expansion takes to an alchemical."""

from typing import NamedTuple

from alchemists.alchemy import Alchemical
from alchemists.alchemy.codes import Golem, Trigger


class Reaction(NamedTuple):
    """Which parts of the golem react to an ingredient."""

    ears: bool
    chest: bool


def reaction(golem: Golem, alchemical: Alchemical) -> Reaction:
    def reacts(trigger: Trigger) -> bool:
        return alchemical.is_big(trigger.color) == trigger.big

    return Reaction(reacts(golem.ears), reacts(golem.chest))


def animates(golem: Golem, alchemical: Alchemical) -> bool:
    """Whether this is one of the two alchemicals that together bring the golem to life."""
    return all(
        alchemical.sign(trigger.color) == ("+" if trigger.big else "-")
        for trigger in (golem.ears, golem.chest)
    )
