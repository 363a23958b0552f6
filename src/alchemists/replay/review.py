"""What each player of a finished game could have known, and what they did with it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, Alchemical, Ingredient, Potion
from alchemists.alchemy.theories import Seal
from alchemists.deduction import Worlds
from alchemists.deduction.advice import doubt, seal_advice
from alchemists.errors import Problem
from alchemists.game import Event, View, events
from alchemists.game.components import Space, Variant
from alchemists.replay.game_file import Frame, GameFile, Handover, Marking

__all__ = ["Review", "review"]


class Moment(Struct, frozen=True):
    step: int
    round: int


class Finding(Struct, frozen=True):
    """One ingredient: when its alchemical became `knowable`, and when the player's own marks had it.

    `left` is what it could still be at the end. `unmarked` was ruled out, `since` the first of them was,
    and left for the player to cross out, who never did. A `slip` is a final mark against the truth.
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
    standin: str | None


class MissedDebunk(Struct, frozen=True):
    """Rivals' theory that was sure to fall, the first time that the player let the chance go.

    An apprentice had to ask for the color of `potion`; a master, whether `pair` makes it.
    """

    at: Moment
    ingredient: Ingredient
    alchemical: Alchemical
    potion: Potion
    pair: tuple[Ingredient, Ingredient] | None
    standin: str | None = None
    taken_later: bool = False


class Absence(Struct, frozen=True):
    """A time in which a `bot` played for the person. Without `until`, it did so to the end."""

    bot: str
    since: Moment
    until: Moment | None = None


class Review(Struct, frozen=True):
    """Without `used_marks` the player kept no marks by hand, so `unmarked` is all that could be deduced.

    Nothing is `unmarked` with `auto_help`. A guess or a debunk with a `standin` was that bot's doing.
    """

    seat: int
    used_marks: bool
    findings: tuple[Finding, ...]
    guesses: tuple[Guess, ...]
    debunks: tuple[MissedDebunk, ...]
    auto_help: bool | None
    absences: tuple[Absence, ...]


_TELLING = (events.YouMixed, events.YouSaw, events.AspectShown, events.MixAnswered)


def review(record: GameFile) -> list[Review]:
    """One per seat, each from that seat's own facts."""
    solution = record.frames[-1].game().view(None).solution
    if solution is None:
        raise Problem("not_a_game_file")
    seats = [_Reviewer(seat, solution, player.auto_help) for seat, player in enumerate(record.players)]
    start = record.frames[0].game()
    round_ = start.view(None).round
    rounds = [Moment(record.frames[0].step, round_)]
    for each in seats:
        each.learn(start.view(each.seat), rounds[0])
    for before, (frame, handovers, standin) in zip(
        record.frames, islice(record.with_handovers(), 1, None), strict=False
    ):
        now = Moment(frame.step, round_)
        for handover in handovers:
            seats[handover.seat].hand_over(handover, now)
        if frame.seat is not None:
            seats[frame.seat].judge(before, frame, now, standin)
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
    def __init__(self, seat: int, solution: dict[Ingredient, Alchemical], auto_help: bool | None) -> None:
        self.seat, self.solution, self.auto_help = seat, solution, auto_help
        self.worlds = Worlds()
        self.ruled_out: dict[Ingredient, dict[Alchemical, Moment]] = {each: {} for each in INGREDIENTS}
        self.guesses: list[Guess] = []
        self.debunks: dict[tuple[Ingredient, Alchemical, str | None], MissedDebunk] = {}
        self.absences: list[Absence] = []

    @property
    def away_since(self) -> Moment | None:
        return self.absences[-1].since if self.absences and not self.absences[-1].until else None

    def hand_over(self, handover: Handover, now: Moment) -> None:
        if self.away_since:
            ended = replace(self.absences.pop(), until=now)
            if ended.since != now:
                self.absences.append(ended)
        if handover.bot:
            self.absences.append(Absence(handover.bot, now))

    def learn(self, view: View, now: Moment) -> None:
        worlds = Worlds.of(view.facts)
        if not worlds:
            raise Problem("not_a_game_file")
        if worlds != self.worlds:
            self.worlds = worlds
            for ingredient, out in self.ruled_out.items():
                for each in set(ALCHEMICALS).difference(worlds.candidates(ingredient), out):
                    out[each] = now

    def judge(self, before: Frame, frame: Frame, now: Moment, standin: str | None) -> None:
        """Looks at this seat's own move, with what it knew beforehand."""
        sealed = {e.ingredient: e.kind for e in frame.events if isinstance(e, events.YouSealed)}
        for event in frame.events:
            if (
                isinstance(event, events.Published | events.Endorsed | events.Revised)
                and event.ingredient in sealed
            ):
                self._seal(event.ingredient, event.alchemical, sealed[event.ingredient], now, standin)
            elif isinstance(event, events.TheoryFell):
                for key, missed in self.debunks.items():
                    if key[:2] == (event.theory.ingredient, event.theory.alchemical):
                        self.debunks[key] = replace(missed, taken_later=True)
        if any(map(_lets_debunk_go, frame.events)):
            for missed in _sure_debunks(before.game().view(self.seat), self.worlds, now):
                key = missed.ingredient, missed.alchemical, standin
                self.debunks.setdefault(key, replace(missed, standin=standin))

    def _seal(
        self, ingredient: Ingredient, alchemical: Alchemical, seal: Seal, now: Moment, standin: str | None
    ) -> None:
        advice = seal_advice(self.worlds, ingredient, alchemical)
        if seal not in advice.safe:
            right = self.solution[ingredient] is alchemical
            self.guesses.append(Guess(now, ingredient, alchemical, seal, advice.chance, right, standin))

    def sum_up(self, markings: list[Marking], rounds: list[Moment]) -> Review:
        markings = sorted(markings, key=lambda marking: marking.step)
        used_marks = any(row for marking in markings for row in marking.marks.values())
        findings = tuple(self._finding(each, markings, rounds) for each in INGREDIENTS)
        guesses, debunks = tuple(self.guesses), tuple(self.debunks.values())
        return Review(self.seat, used_marks, findings, guesses, debunks, self.auto_help, tuple(self.absences))

    def _was_theirs_to_mark(self, ruled_out: Moment) -> bool:
        """Not if the notebook did it, or if the person had left for good by then."""
        gone = self.away_since
        return not self.auto_help and (gone is None or ruled_out.step < gone.step)

    def _finding(self, ingredient: Ingredient, markings: list[Marking], rounds: list[Moment]) -> Finding:
        truth, out = self.solution[ingredient], self.ruled_out[ingredient]
        left = tuple(each for each in ALCHEMICALS if each not in out)
        by_hand = [(marking.step, _left_by_hand(marking, ingredient)) for marking in markings]
        final = by_hand[-1][1] if by_hand else ALCHEMICALS
        unmarked = tuple(each for each in final if each in out and self._was_theirs_to_mark(out[each]))
        step = next((step for step, kept in by_hand if kept == (truth,)), None)
        round_ = max((each.round for each in rounds if each.step <= (step or 0)), default=rounds[0].round)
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
