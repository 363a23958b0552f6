"""Why one choice beats another, from what differed in their playouts. A sentence is `reason-CODE`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple, get_args

from alchemists.alchemy import PAIRS, Alchemical, Ingredient
from alchemists.alchemy.theories import STAR_POINTS
from alchemists.bots.adept import Adept
from alchemists.bots.belief import Belief
from alchemists.bots.comparing import Comparison, Estimate
from alchemists.bots.sources import Source
from alchemists.bots.trials import Deed, Mishap, Trial
from alchemists.errors import Message
from alchemists.game import Move, View
from alchemists.game import moves as made

_MOST_TERMS, _MOST_DEEDS = 3, 2
# In points: what rounds to none is not told.
_LEAST_TERM = 0.5
# A mishap is told if it befalls the worse choice in this much more of the games.
_OFTEN = 0.3
# A theory less likely than this is a guess.
_SAFE = 0.75


class Term(NamedTuple):
    """What the better choice gains in one source: its own points, or points that the rivals do not get."""

    points: float
    source: Source
    is_rivals: bool


def why_worse(view: View, moves: tuple[Move, ...], found: Comparison) -> tuple[Message, ...]:
    """Of the worse choice, which is `moves`: where it loses points, and how that comes about."""
    losses = [_told(term, found.worse, found.better, -1) for term in terms(found)]
    causes = [*_flaws(view, moves), *_worst_mishap(found)]
    causes += list(_deeds(found.worse, found.better, -1))[: _MOST_DEEDS - len(causes)]
    return (*losses, *causes) or (Message("scattered"),)


def why_better(view: View, moves: tuple[Move, ...], found: Comparison) -> tuple[Message, ...]:
    """Of the better choice, which is `moves`."""
    gains = [_told(term, found.better, found.worse, +1) for term in terms(found)]
    return (*gains, *list(_deeds(found.better, found.worse, +1))[:_MOST_DEEDS], *odds(view, moves))


def terms(found: Comparison) -> list[Term]:
    """The largest of the gains that are no accident."""
    pairs, every = list(zip(found.better, found.worse, strict=True)), []
    for source in get_args(Source):
        own = Estimate.of([one.own.get(source, 0) - other.own.get(source, 0) for one, other in pairs])
        theirs = Estimate.of(
            [other.rivals.get(source, 0) - one.rivals.get(source, 0) for one, other in pairs]
        )
        every += [Term(own.mean, source, False)] * own.exceeds(_LEAST_TERM)
        every += [Term(theirs.mean, source, True)] * theirs.exceeds(_LEAST_TERM)
    return sorted(every, reverse=True)[:_MOST_TERMS]


def worst_mishap(found: Comparison) -> Mishap | None:
    """The one that the worse choice adds most often, if it does so often."""
    excess = Counter(mishap for trial in found.worse for mishap in trial.mishaps)
    excess.subtract(mishap for trial in found.better for mishap in trial.mishaps)
    often = [mishap for mishap, games in excess.items() if games >= _OFTEN * len(found.worse)]
    # Sets have no order, so ties go by name.
    return max(sorted(often, key=str), key=excess.__getitem__, default=None)


def odds(view: View, moves: tuple[Move, ...]) -> Iterator[Message]:
    """The chance, as the playouts were dealt, of the theory or the potion that these moves stake on."""
    belief = Adept().belief(view)
    if claim := _claim(view, moves[0]):
        ingredient, alchemical = claim
        chance = belief.cells[ingredient.position][alchemical.position]
        yield Message("theory_chance", {"ingredient": ingredient, "chance": _percent(chance)})
    match moves:
        case [made.Offer(potion) | made.Exhibit(potion), made.Mix() as mix]:
            chance = _potions(belief, mix)[potion.position]
            yield Message("potion_chance", {"potion": potion, "chance": _percent(chance)})
        case [made.Mix() as mix] if view.question and not view.question.to_dict()["potion"]:
            yield Message("mix_results", {"count": sum(chance > 0 for chance in _potions(belief, mix))})


def _flaws(view: View, moves: tuple[Move, ...]) -> Iterator[Message]:
    """Those of the `odds` that speak against the moves."""
    for message in odds(view, moves):
        seal = moves[-1].kind if isinstance(moves[-1], made.PutSeal) else None
        chance = int(message.params.get("chance", 0))
        if message.params.get("count", 1) == 1 and chance < 100 * _SAFE:
            yield message
        elif chance == 100 and seal and seal not in STAR_POINTS and _has_star(view):
            yield Message("needless_hedge")


def _has_star(view: View) -> bool:
    return view.hand is not None and any(seal in STAR_POINTS for seal in view.hand.seals)


def _claim(view: View, move: Move) -> tuple[Ingredient, Alchemical] | None:
    match move:
        case made.Publish(ingredient, alchemical) | made.ReviseAlchemical(ingredient, alchemical):
            return ingredient, alchemical
        case made.Endorse(ingredient) | made.Revise(ingredient):
            return ingredient, next(
                each.alchemical for each in view.theories if each.ingredient is ingredient
            )
    return None


def _potions(belief: Belief, mix: made.Mix) -> list[float]:
    return belief.odds[PAIRS.index((mix.first, mix.second))]


def _told(term: Term, these: list[Trial], those: list[Trial], sign: int) -> Message:
    source = term.source
    points = _whole(term.points) * (-sign if term.is_rivals else sign)
    params: dict[str, str | int] = {"source": source, "points": f"{points:+}".replace("-", "−")}
    if term.is_rivals:
        return Message("rivals", params)
    if source in these[0].left:
        count, other = (_whole(fmean([trial.left[source] for trial in each])) for each in (these, those))
        if (count - other) * sign > 0:
            return Message("left", params | {"count": count, "other": other})
    return Message("points", params)


def _worst_mishap(found: Comparison) -> Iterator[Message]:
    if mishap := worst_mishap(found):
        share = _percent(fmean([mishap in trial.mishaps for trial in found.worse]))
        yield Message(mishap.what, {"share": share} | ({"space": mishap.space} if mishap.space else {}))


def _deeds(these: list[Trial], those: list[Trial], sign: int) -> Iterator[Message]:
    """What these do less of than those, or with a positive sign more of."""
    for deed in get_args(Deed):
        count, other = (fmean([trial.deeds[deed] for trial in each]) for each in (these, those))
        if (count - other) * sign >= 0.5 and _whole(count) != _whole(other):
            yield Message("deeds", {"deed": deed, "count": _whole(count), "other": _whole(other)})


def _whole(amount: float) -> int:
    return int(amount + 0.5)


def _percent(chance: float) -> int:
    """0 and 100 only where they are exact."""
    return _whole(100 * chance) if chance in (0, 1) else min(max(_whole(100 * chance), 1), 99)
