"""The help with *The King's Golem*, for a notebook of the boxed game."""

from __future__ import annotations

from msgspec import Struct

from alchemists.alchemy.golem import PARTS, Part
from alchemists.coach.help import HelpLevel, deduces
from alchemists.deduction import Notebook
from alchemists.deduction.encyclopedia import Encyclopedia
from alchemists.deduction.expansion import GolemChances, Inquiry
from alchemists.deduction.possibilities import Possibilities
from alchemists.deduction.worlds import Pair


class GolemCandidates(Struct, frozen=True):
    """What each part can still react to, like `big red`, and the pairs that may animate the golem."""

    triggers: dict[Part, list[str]]
    pairs: list[Pair]


class ExpansionOdds(Struct, frozen=True):
    """`trials` are ranked for learning the ingredients."""

    golem: GolemChances
    trials: list[Inquiry]
    encyclopedia: Encyclopedia


class ExpansionHelp(Struct, frozen=True):
    """The candidates come with the level `auto`, and `odds` with `advisor`. Notes that clash get neither."""

    level: HelpLevel
    candidates: GolemCandidates | None = None
    without_assumptions: GolemCandidates | None = None
    odds: ExpansionOdds | None = None


def expansion_help(notebook: Notebook, level: HelpLevel) -> ExpansionHelp:
    if not (deduces(level) and notebook.worlds):
        return ExpansionHelp(level)
    candidates = _candidates(notebook.possibilities)
    is_plain = notebook.possibilities is notebook.proven_possibilities
    proven = candidates if is_plain else _candidates(notebook.proven_possibilities)
    if level != "advisor":
        return ExpansionHelp(level, candidates, proven)
    odds = ExpansionOdds(notebook.golem(), notebook.trials(), notebook.encyclopedia())
    return ExpansionHelp(level, candidates, proven, odds)


def _candidates(possibilities: Possibilities) -> GolemCandidates:
    triggers = {part: [*map(str, possibilities.triggers(part))] for part in PARTS}
    return GolemCandidates(triggers, possibilities.animators())
