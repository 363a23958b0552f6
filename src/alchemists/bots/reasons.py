"""Why one choice beats another, from what differed in their playouts. A sentence is `reason-CODE`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple, get_args

from alchemists.alchemy import PAIRS, Alchemical, Ingredient, Quality
from alchemists.alchemy.theories import STAR_POINTS
from alchemists.bots.belief import Belief
from alchemists.bots.comparing import Comparison, Estimate
from alchemists.bots.prodigy import Prodigy
from alchemists.bots.sources import Source
from alchemists.bots.trials import Deed, Mishap, Trial
from alchemists.errors import Message
from alchemists.game import Move, View
from alchemists.game import moves as made
from alchemists.game.questions import ExhibitMixQuestion, SellMixQuestion

_MOST_TERMS, _MOST_CAUSES = 3, 2
# A term with less than this share of the largest is left out.
_MINOR = 0.25
# In points: by how much the terms may exceed the whole before what offsets them is told too.
_OVERSTATED = 2
# In points: what rounds to none is not told.
_LEAST_TERM = 0.5
# In points: a smaller effect on the next round is in the cost, but is not told.
_LEAST_SEQUEL = 1.5
# A mishap is told if it befalls the worse choice in this much more of the games.
_OFTEN = 0.3
# A theory or a potion with fewer percent than this is a guess.
_SAFE = 75


class Term(NamedTuple):
    """What the better choice gains in one source: its own points, or points that the rivals do not get."""

    points: float
    source: Source
    is_rivals: bool


def why_worse(view: View, moves: tuple[Move, ...], found: Comparison, later: float) -> tuple[Message, ...]:
    """Of the worse choice, which is `moves`: where it loses points, and how that comes about.

    It loses `later` more in the next round.
    """
    losses = [_told(view, term, found.worse, found.better, -1) for term in terms(found)]
    if abs(later) >= _LEAST_SEQUEL:
        losses.append(Message("later_loss" if later > 0 else "later_gain", {"count": _whole(abs(later))}))
    causes = [*_flaws(view, moves), *_mishaps(found), *_deeds(found.worse, found.better, -1)]
    return (*losses, *causes[:_MOST_CAUSES]) or (Message("scattered"),)


def why_better(view: View, moves: tuple[Move, ...], found: Comparison) -> tuple[Message, ...]:
    """Of the better choice, which is `moves`."""
    gains = [_told(view, term, found.better, found.worse, +1) for term in terms(found)]
    causes = [*odds(view, moves), *_deeds(found.better, found.worse, +1)]
    return *gains, *causes[:_MOST_CAUSES]


def terms(found: Comparison) -> list[Term]:
    """The largest gains that are no accident. If they overstate the whole, the largest loss follows."""
    gains = _gains(found)
    most = _MOST_TERMS if found.is_clear else 1
    gains = [each for each in gains[:most] if each.points >= _MINOR * gains[0].points]
    if gains and sum(each.points for each in gains) - found.gain.mean >= _OVERSTATED:
        losses = _gains(found.reversed())
        gains += [each._replace(points=-each.points) for each in losses[:1]]
    return gains


def _gains(found: Comparison) -> list[Term]:
    pairs, every = list(zip(found.better, found.worse, strict=True)), []
    for source in get_args(Source):
        own = [one.own.get(source, 0) - other.own.get(source, 0) for one, other in pairs]
        denied = [other.rivals.get(source, 0) - one.rivals.get(source, 0) for one, other in pairs]
        for gaps, is_rivals in ((own, False), (denied, True)):
            if (gain := Estimate.of(gaps)).exceeds(_LEAST_TERM):
                every.append(Term(gain.mean, source, is_rivals))
    return sorted(every, reverse=True)


def added_mishaps(found: Comparison) -> list[Mishap]:
    """Those that the worse choice makes much likelier. The earlier may well be the cause of the later."""
    excess = Counter(mishap for trial in found.worse for mishap in trial.mishaps)
    excess.subtract(mishap for trial in found.better for mishap in trial.mishaps)
    likeliest = dict(excess.most_common(_MOST_CAUSES))
    return [each for each in excess if likeliest.get(each, 0) >= _OFTEN * len(found.worse)]


def odds(view: View, moves: tuple[Move, ...]) -> Iterator[Message]:
    """The chance, as the playouts were dealt, of the theory or the potion that these moves stake on."""
    belief = Prodigy().belief(view)
    if claim := _claim(view, moves[0]):
        ingredient, alchemical = claim
        chance = belief.cells[ingredient.position][alchemical.position]
        yield Message("theory_chance", {"ingredient": ingredient, "chance": _percent(chance)})
    match moves:
        case [made.Offer(potion, Quality.EXACT) | made.Exhibit(potion), made.Mix() as mix]:
            chance = _potions(belief, mix)[potion.position]
            yield Message("potion_chance", {"potion": potion, "chance": _percent(chance)})
        case [made.Mix() as mix] if not isinstance(view.question, SellMixQuestion | ExhibitMixQuestion):
            yield Message("mix_results", {"count": sum(chance > 0 for chance in _potions(belief, mix))})


def _flaws(view: View, moves: tuple[Move, ...]) -> Iterator[Message]:
    """Those of the `odds` that speak against the moves."""
    is_hedged = isinstance(last := moves[-1], made.PutSeal) and last.kind not in STAR_POINTS
    for message in odds(view, moves):
        match message.params:
            case {"count": 1}:
                yield message
            case {"chance": int(chance)} if chance < _SAFE:
                yield message
            case {"chance": 100} if is_hedged and _has_star(view):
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
    chances: list[float] = belief.odds[PAIRS.index((mix.first, mix.second))].tolist()
    return chances


def _told(view: View, term: Term, these: list[Trial], those: list[Trial], sign: int) -> Message:
    """As these trials differ from those. `sign` is positive if these are of the better choice."""
    source, points = term.source, term.points * (-sign if term.is_rivals else sign)
    signed = f"{'+' if points > 0 else '−'}{_whole(abs(points))}"
    params: dict[str, str | int] = {"source": source, "points": signed}
    if term.is_rivals:
        return Message("rivals", params | {"count": len(view.players) - 1})
    if source in these[0].left:
        count, other = (_whole(fmean([trial.left[source] for trial in each])) for each in (these, those))
        if (count - other) * points > 0:
            return Message("left", params | {"count": count, "other": other})
    return Message("points", params)


def _mishaps(found: Comparison) -> Iterator[Message]:
    for mishap in added_mishaps(found):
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
