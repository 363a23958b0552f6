"""What each player of a finished game could have known, and what they did with it."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, Alchemical, Ingredient, Potion
from alchemists.alchemy.theories import Seal
from alchemists.deduction import Worlds
from alchemists.deduction.advice import doubt, seal_advice
from alchemists.errors import Problem
from alchemists.game import Event, View, events
from alchemists.game.components import Space, Variant
from alchemists.replay.game_file import Frame, GameFile, Marking

__all__ = ["Review", "review"]


class Moment(Struct, frozen=True):
    step: int
    round: int


class Finding(Struct, frozen=True):
    """One ingredient: when its alchemical became `knowable`, and when the player's own marks had it.

    `left` is what it could still be at the end. `unmarked` was ruled out, `since` the first of them was,
    and never crossed out. A `slip` is a final mark against the truth.
    """

    ingredient: Ingredient
    alchemical: Alchemical
    knowable: Moment | None
    marked: Moment | None
    left: tuple[Alchemical, ...]
    unmarked: tuple[Alchemical, ...]
    since: Moment | None
    slip: bool


class Guess(Struct, frozen=True):
    """A seal that could lose points for all that its owner knew, with the `chance` that the theory held."""

    at: Moment
    ingredient: Ingredient
    alchemical: Alchemical
    seal: Seal
    chance: float
    right: bool


class MissedDebunk(Struct, frozen=True):
    """Rivals' theory that was sure to fall, the first time that the player let the chance go.

    An apprentice had to ask for the color of `potion`; a master, whether `pair` makes it.
    """

    at: Moment
    ingredient: Ingredient
    alchemical: Alchemical
    potion: Potion
    pair: tuple[Ingredient, Ingredient] | None
    taken_later: bool = False


class Review(Struct, frozen=True):
    """Without `used_marks` the player kept no marks by hand, so `unmarked` is all that could be deduced."""

    seat: int
    used_marks: bool
    findings: tuple[Finding, ...]
    guesses: tuple[Guess, ...]
    debunks: tuple[MissedDebunk, ...]


_TELLING = (events.YouMixed, events.YouSaw, events.AspectShown, events.MixAnswered)


def review(record: GameFile) -> list[Review]:
    """One per seat, each from that seat's own facts."""
    solution = record.frames[-1].game().view(None).solution
    if solution is None:
        raise Problem("not_a_game_file")
    seats = [_Reviewer(seat, solution) for seat in range(len(record.players))]
    round_ = 1
    rounds = [Moment(record.frames[0].step, round_)]
    for before, frame in zip(record.frames, record.frames[1:], strict=False):
        now = Moment(frame.step, round_)
        if frame.seat is not None:
            seats[frame.seat].judge(before, frame, now)
        if any(isinstance(event, _TELLING) for event in frame.events):
            game = frame.game()
            for each in seats:
                each.learn(game.view(each.seat), now)
        for event in frame.events:
            if isinstance(event, events.RoundStarted):
                round_ = event.round
                rounds.append(Moment(frame.step, round_))
    return [each.sum_up([m for m in record.markings if m.seat == each.seat], rounds) for each in seats]


class _Reviewer:
    def __init__(self, seat: int, solution: dict[Ingredient, Alchemical]) -> None:
        self.seat, self.solution = seat, solution
        self.worlds = Worlds()
        self.ruled_out: dict[Ingredient, dict[Alchemical, Moment]] = {each: {} for each in INGREDIENTS}
        self.guesses: list[Guess] = []
        self.debunks: dict[tuple[Ingredient, Alchemical], MissedDebunk] = {}

    def learn(self, view: View, now: Moment) -> None:
        worlds = Worlds.of(view.facts)
        if not worlds:
            raise Problem("not_a_game_file")
        if worlds != self.worlds:
            self.worlds = worlds
            for ingredient, out in self.ruled_out.items():
                for each in set(ALCHEMICALS).difference(worlds.candidates(ingredient), out):
                    out[each] = now

    def judge(self, before: Frame, frame: Frame, now: Moment) -> None:
        """Looks at this seat's own move, with what it knew beforehand."""
        sealed = {e.ingredient: e.kind for e in frame.events if isinstance(e, events.YouSealed)}
        for event in frame.events:
            if (
                isinstance(event, events.Published | events.Endorsed | events.Revised)
                and event.ingredient in sealed
            ):
                self._seal(event.ingredient, event.alchemical, sealed[event.ingredient], now)
            elif isinstance(event, events.TheoryFell):
                pairing = event.theory.ingredient, event.theory.alchemical
                if pairing in self.debunks:
                    self.debunks[pairing] = replace(self.debunks[pairing], taken_later=True)
        if any(map(_lets_debunk_go, frame.events)):
            for missed in _sure_debunks(before.game().view(self.seat), self.worlds, now):
                self.debunks.setdefault((missed.ingredient, missed.alchemical), missed)

    def _seal(self, ingredient: Ingredient, alchemical: Alchemical, seal: Seal, now: Moment) -> None:
        advice = seal_advice(self.worlds, ingredient, alchemical)
        if seal not in advice.safe:
            right = self.solution[ingredient] is alchemical
            self.guesses.append(Guess(now, ingredient, alchemical, seal, advice.chance, right))

    def sum_up(self, markings: list[Marking], rounds: list[Moment]) -> Review:
        markings = sorted(markings, key=lambda marking: marking.step)
        used_marks = any(row for marking in markings for row in marking.marks.values())
        findings = tuple(self._finding(each, markings, rounds) for each in INGREDIENTS)
        return Review(self.seat, used_marks, findings, tuple(self.guesses), tuple(self.debunks.values()))

    def _finding(self, ingredient: Ingredient, markings: list[Marking], rounds: list[Moment]) -> Finding:
        truth, out = self.solution[ingredient], self.ruled_out[ingredient]
        left = tuple(each for each in ALCHEMICALS if each not in out)
        by_hand = [(marking.step, _left_by_hand(marking, ingredient)) for marking in markings]
        final = by_hand[-1][1] if by_hand else ALCHEMICALS
        unmarked = tuple(each for each in final if each in out)
        step = next((step for step, kept in by_hand if kept == (truth,)), None)
        round_ = max((each.round for each in rounds if each.step <= (step or 0)), default=1)
        return Finding(
            ingredient,
            truth,
            knowable=max(out.values(), key=_step_of) if len(left) == 1 else None,
            marked=None if step is None else Moment(step, round_),
            left=left,
            unmarked=unmarked,
            since=min((out[each] for each in unmarked), key=_step_of, default=None),
            slip=truth not in final,
        )


def _step_of(moment: Moment) -> int:
    return moment.step


def _left_by_hand(marking: Marking, ingredient: Ingredient) -> tuple[Alchemical, ...]:
    row = marking.marks.get(ingredient, {})
    sure = tuple(each for each in ALCHEMICALS if row.get(each) == "sure")
    return sure or tuple(each for each in ALCHEMICALS if row.get(each) != "out")


def _lets_debunk_go(event: Event) -> bool:
    match event:
        case events.Declared():
            return Space.DEBUNK not in event.spaces
        case events.Declined():
            return event.space is Space.DEBUNK
        case events.AspectShown() | events.MixAnswered():
            return event.verdict == "failure"
    return False


def _sure_debunks(view: View, worlds: Worlds, now: Moment) -> Iterator[MissedDebunk]:
    assert view.seat is not None
    theories = {theory.ingredient: theory.alchemical for theory in view.theories}
    own = {each.ingredient for each in view.theories for seal in each.seals if seal.seat == view.seat}
    for ingredient, alchemical in theories.items():
        if ingredient in own or alchemical in worlds.candidates(ingredient):
            continue
        found = doubt(worlds, theories, ingredient, view.conflicts)
        if view.players[view.seat].handicap.debunk is Variant.APPRENTICE:
            if found.color and found.color_chance == 1:
                yield MissedDebunk(now, ingredient, alchemical, alchemical.aspect(found.color).opposite, None)
        elif (shown := found.demonstration) and shown.fells == 1:
            yield MissedDebunk(now, ingredient, alchemical, shown.potion, shown.ingredients)
