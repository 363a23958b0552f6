"""The notebook: what is written down, and all that follows from it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property, partial

from msgspec.structs import replace

from alchemists.alchemy import (
    ALCHEMICALS,
    INGREDIENTS,
    Alchemical,
    Animation,
    Evidence,
    GolemFact,
    Ingredient,
    Is,
    Potion,
)
from alchemists.alchemy.exhibits import MISSED_EXHIBIT_LOSS, MOST_EXHIBITS
from alchemists.alchemy.golem import PARTS, TRIGGERS, Part, Trigger
from alchemists.deduction.advice import Advice, advise
from alchemists.deduction.encyclopedia import Encyclopedia, encyclopedia
from alchemists.deduction.entries import (
    Entry,
    HandEntry,
    Line,
    Mark,
    Note,
    TheoryEntry,
    title_of,
    write_notes,
)
from alchemists.deduction.exhibition import Exhibition, Stakes, plan_exhibition
from alchemists.deduction.expansion import GOALS, Goal, GolemChances, Inquiry, golem_chances, rank_trials
from alchemists.deduction.experiments import Experiment, rank_experiments
from alchemists.deduction.grid import of_cell, of_trigger
from alchemists.deduction.notes import read_lines, read_notes
from alchemists.deduction.possibilities import Possibilities, fewest_against
from alchemists.deduction.reasoning import prove, refute
from alchemists.deduction.steps import Explanation, Step
from alchemists.deduction.weighing import Weighing
from alchemists.deduction.weights import Weights, weights_of
from alchemists.deduction.worlds import Pair, Tally, Worlds, chance
from alchemists.errors import Problem, excerpt


class Notebook:
    """Exact deductions from some facts. It never changes; `add` gives a new one.

    `possible` holds the solutions that remain and `facts` what narrowed them: every fact that is switched
    on, and every assumption that those facts do not disprove. `proven` leaves the assumptions out.
    `possibilities` pairs the solutions with golems, and `tally` is what the chances are counted in.
    """

    def __init__(self, facts: Iterable[Evidence | Entry | Line | str] = ()) -> None:
        self.lines = read_notes(facts) if isinstance(facts, str) else tuple(_numbered(list(facts)))
        notes = [(line, line.entry) for line in self.lines if isinstance(line.entry, Note)]
        self.proven_possibilities = proven = Possibilities.of(
            note.fact for _, note in notes if note.on and not note.assumed
        )
        self.proven = Worlds(proven.worlds)

        # Facts that contradict each other would "disprove" anything.
        self.disproved = tuple(
            line for line, note in notes if note.assumed and proven and not proven.given(note.fact)
        )
        dropped = set(self.disproved)
        self._counted = [
            (line, note)
            for line, note in notes
            if note.on and not (dropped and line in dropped) and (proven or not note.assumed)
        ]
        self.facts = tuple(note.fact for _, note in self._counted)
        assumed = [note.fact for _, note in self._counted if note.assumed]
        self.possibilities = proven & Possibilities.of(assumed) if assumed else proven
        self.possible = Worlds(self.possibilities.worlds) if assumed else self.proven

    @classmethod
    def parse(cls, notes: str | bytes) -> Notebook:
        """From the text of a notes file, or from its bytes in any usual encoding."""
        return cls(read_notes(notes))

    def add(self, *facts: Evidence | Entry | str) -> Notebook:
        return Notebook([*self.lines, *facts])

    @property
    def title(self) -> str | None:
        """The lines that were read as a title, and so not as facts."""
        return title_of(self.lines)

    @property
    def worlds(self) -> int:
        """How many of the 40,320 solutions remain."""
        return len(self.possible)

    @property
    def is_assuming(self) -> bool:
        """Whether assumptions rule out solutions, or golems, that the facts allow."""
        assumed, proven = self.possibilities, self.proven_possibilities
        return assumed is not proven and assumed.by_golem() != proven.by_golem()

    @property
    def has_golem(self) -> bool:
        return any(
            isinstance(line.entry, Note) and isinstance(line.entry.fact, GolemFact) for line in self.lines
        )

    @cached_property
    def weights(self) -> Weights:
        theories = (line.entry for line in self.lines if isinstance(line.entry, TheoryEntry))
        return weights_of([*theories, *(note for _, note in self._counted if note.weighted)])

    @property
    def is_uneven(self) -> bool:
        """Whether some of the remaining solutions may be likelier than others."""
        return bool(self.weights or self.possibilities.limits)

    @property
    def tally(self) -> Tally:
        return self._weighing if self.is_uneven else self.possible

    @cached_property
    def _weighing(self) -> Weighing:
        return Weighing(self.possibilities, self.weights)

    @property
    def hand(self) -> tuple[Ingredient, ...] | None:
        hands = [line.entry for line in self.lines if isinstance(line.entry, HandEntry)]
        return tuple(card for hand in hands for card in hand.ingredients) if hands else None

    @property
    def theories(self) -> dict[Ingredient, Alchemical]:
        """A later theory of an ingredient replaces an earlier one."""
        entries = (line.entry for line in self.lines)
        return {entry.ingredient: entry.alchemical for entry in entries if isinstance(entry, TheoryEntry)}

    @property
    def marks(self) -> tuple[Mark, ...]:
        marks = (line.entry for line in self.lines if isinstance(line.entry, Mark))
        return tuple({(mark.ingredient, mark.alchemical): mark for mark in marks}.values())

    def counts(self) -> dict[Ingredient, dict[Alchemical, int]]:
        """Per ingredient and alchemical, the number of remaining solutions that pair them."""
        return {
            ingredient: dict(zip(ALCHEMICALS, self.possible.counts(ingredient), strict=True))
            for ingredient in INGREDIENTS
        }

    def candidates(self, ingredient: str) -> tuple[Alchemical, ...]:
        return self.possible.candidates(Ingredient.parse(ingredient))

    def known(self) -> dict[Ingredient, Alchemical]:
        """The ingredients whose alchemical is certain."""
        return {each: left[0] for each in INGREDIENTS if len(left := self.possible.candidates(each)) == 1}

    def chances(self) -> dict[Ingredient, dict[Alchemical, float]]:
        """As `counts`, in which every fitting pair of a solution and a golem counts, times its weights."""
        total = self.tally.total
        return {
            each: {a: chance(n, total) for a, n in zip(ALCHEMICALS, self.tally.counts(each), strict=True)}
            for each in INGREDIENTS
        }

    def experiments(self, hand: Iterable[str] | None = None) -> list[Experiment]:
        """All 28 pairs, or those that the given cards allow, the most informative first."""
        return rank_experiments(self.possible, hand, self._weighing if self.is_uneven else None)

    def advice(self, hand: Iterable[str] | None = None, conflicts: Collection[Pair] = ()) -> Advice:
        """On selling, with the given cards or any, on sealing, and on debunking the noted theories."""
        self._need_agreement()
        cards = None if hand is None else [Ingredient.parse(card) for card in hand]
        return advise(self.tally, self.theories, cards, conflicts)

    def exhibition(
        self,
        hand: Iterable[str] | None = None,
        *,
        exhibits: int = MOST_EXHIBITS,
        miss: int = MISSED_EXHIBIT_LOSS,
        own: Iterable[str] = (),
        rivals: Iterable[str] = (),
    ) -> Exhibition:
        """The best `exhibits` or fewer from these cards, or from the noted hand, if a `miss` costs so much.

        `own` and `rivals` are the potions that have been exhibited already.
        """
        self._need_agreement()
        cards = (self.hand or ()) if hand is None else map(Ingredient.parse, hand)
        stakes = Stakes(exhibits, miss, tuple(map(Potion.parse, own)), tuple(map(Potion.parse, rivals)))
        return plan_exhibition(self.tally, cards, stakes)

    def golem(self) -> GolemChances:
        return golem_chances(self._weighing)

    def trials(self, goal: Goal = "ingredients", hand: Iterable[str] | None = None) -> list[Inquiry]:
        """Mixes, golem tests and library books, by what they teach of the `ingredients` or the `golem`."""
        _known(goal, GOALS)
        return rank_trials(self._weighing, goal, hand) if self.possible else []

    def encyclopedia(self) -> Encyclopedia:
        self._need_agreement()
        return encyclopedia(self.tally)

    @cached_property
    def clash(self) -> tuple[Line, ...]:
        """Lines that cannot all be true, none of them spare. Empty if the notes agree."""
        return () if self.possible else self._fewest_against(Possibilities())[0]

    def explain(self, ingredient: str, alchemical: str | None = None) -> Explanation | None:
        """Why the ingredient cannot be this alchemical or, given none, why it must be the one that is left.

        `None` if that is not certain.
        """
        self._need_agreement()
        subject = Ingredient.parse(ingredient)
        if alchemical is None:
            left = self.possible.candidates(subject)[0]
            excluded = [each for each in ALCHEMICALS if each is not left]
        else:
            excluded = [Alchemical.parse(alchemical)]
        goal = sum(of_cell((subject, each)) for each in excluded)
        return self._explained(Possibilities.of([Is(subject, tuple(excluded))]), partial(prove, goal=goal))

    def explain_trigger(self, part: Part, trigger: str | None = None) -> Explanation | None:
        """As `explain`, for the golem's `ears` or `chest` and a trigger like `big red`."""
        self._need_agreement()
        _known(part, PARTS)
        if trigger is None:
            left = self.possibilities.triggers(part)[0]
            excluded: list[Trigger] = [each for each in TRIGGERS if each != left]
        else:
            excluded = [TRIGGERS[_known(trigger, [*map(str, TRIGGERS)])]]
        goal = sum(of_trigger(part, each) for each in excluded)
        return self._explained(Possibilities.with_trigger(part, excluded), partial(prove, goal=goal))

    def explain_pair(self, first: str, second: str) -> Explanation | None:
        """Why these two cannot animate the golem, or why they must. `None` if neither is certain."""
        self._need_agreement()
        supposed = Animation.of(first, second, success=True)
        if self.possibilities.given(supposed):
            supposed = Animation.of(first, second, success=False)
        return self._explained(Possibilities.of([supposed]), partial(refute, supposed=supposed))

    def _need_agreement(self) -> None:
        if not self.possible:
            raise Problem("notes_contradict")

    def _explained(
        self, doubted: Possibilities, reason: Callable[[list[Evidence]], tuple[Step, ...]]
    ) -> Explanation | None:
        if self.possibilities & doubted:
            return None
        lines, is_smallest = self._fewest_against(doubted)
        facts = [line.entry.fact for line in lines if isinstance(line.entry, Note)]
        return Explanation(lines, reason(facts), is_smallest)

    def _fewest_against(self, doubted: Possibilities) -> tuple[tuple[Line, ...], bool]:
        # An assumption is cited only where the facts fall short, and a repeated fact by its first line.
        facts_suffice = not self.proven_possibilities & doubted
        first: dict[Evidence, Line] = {}
        for line, note in sorted(self._counted, key=lambda counted: counted[1].assumed):
            if not (note.assumed and facts_suffice):
                first.setdefault(note.fact, line)
        places, is_smallest = fewest_against(doubted, list(first))
        lines = list(first.values())
        return tuple(sorted((lines[place] for place in places), key=lambda line: line.number)), is_smallest

    def __str__(self) -> str:
        """The notes file, cleanly spelled. Reading it gives this notebook again."""
        return write_notes(self.lines)

    def __repr__(self) -> str:
        return f"<Notebook of {len(self.facts)} facts, {self.worlds} worlds>"


def _known(word: str, known: Sequence[str]) -> int:
    if word not in known:
        raise Problem("unknown_choice", word=excerpt(word), known=", ".join(known))
    return known.index(word)


def _numbered(given: list[Evidence | Entry | Line | str]) -> Iterator[Line]:
    things, number = iter(given), 0
    for line in read_lines([each if isinstance(each, str) else "" for each in given], titled=False):
        if not line.follows and not isinstance(each := next(things), str):
            line = (
                each if isinstance(each, Line) else Line(0, each if isinstance(each, Entry) else Note(each))
            )
        number += not (number and line.follows)
        yield replace(line, number=number)
