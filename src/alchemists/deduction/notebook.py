"""The notebook: what is written down, and all that follows from it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from msgspec.structs import replace

from alchemists.alchemy import ALCHEMICALS, INGREDIENTS, Alchemical, Evidence, Fact, Ingredient, Is
from alchemists.deduction.advice import Advice, advise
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
from alchemists.deduction.experiments import Experiment, rank_experiments
from alchemists.deduction.notes import read_lines, read_notes
from alchemists.deduction.possibilities import Possibilities, fewest_against
from alchemists.deduction.reasoning import prove
from alchemists.deduction.steps import Explanation
from alchemists.deduction.worlds import Pair, Worlds
from alchemists.errors import Problem


class Notebook:
    """Exact deductions from some facts. It never changes; `add` gives a new one.

    `possible` holds the solutions that remain and `facts` what narrowed them: every fact that is switched
    on, and every assumption that those facts do not disprove. `proven` leaves the assumptions out.
    """

    def __init__(self, facts: Iterable[Evidence | Entry | Line | str] = ()) -> None:
        self.lines = read_notes(facts) if isinstance(facts, str) else tuple(_numbered(list(facts)))
        notes = [(line, line.entry) for line in self.lines if isinstance(line.entry, Note)]
        self._proven = proven = Possibilities.of(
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
        self._possible = proven & Possibilities.of(assumed) if assumed else proven
        self.possible = Worlds(self._possible.worlds) if assumed else self.proven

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
        """Whether assumptions rule out solutions that the facts allow."""
        return self.possible != self.proven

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

    def experiments(self, hand: Iterable[str] | None = None) -> list[Experiment]:
        """All 28 pairs, or those that the given cards allow, the most informative first."""
        return rank_experiments(self.possible, hand)

    def advice(self, hand: Iterable[str] | None = None, conflicts: Collection[Pair] = ()) -> Advice:
        """On selling, with the given cards or any, on sealing, and on debunking the noted theories."""
        if not self.possible:
            raise Problem("notes_contradict")
        cards = None if hand is None else [Ingredient.parse(card) for card in hand]
        return advise(self.possible, self.theories, cards, conflicts)

    @cached_property
    def clash(self) -> tuple[Line, ...]:
        """Lines that cannot all be true, none of them spare. Empty if the notes agree."""
        return () if self.possible else self._fewest_against(Possibilities())[0]

    def explain(self, ingredient: str, alchemical: str | None = None) -> Explanation | None:
        """Why the ingredient cannot be this alchemical or, given none, why it must be the one that is left.

        `None` if that is not certain.
        """
        if not self.possible:
            raise Problem("notes_contradict")
        subject = Ingredient.parse(ingredient)
        left = self.possible.candidates(subject)
        if alchemical is None:
            excluded = [each for each in ALCHEMICALS if each is not left[0]]
        else:
            excluded = [Alchemical.parse(alchemical)]
        if any(each in left for each in excluded):
            return None
        lines, is_smallest = self._fewest_against(Possibilities.of([Is(subject, tuple(excluded))]))
        facts = [
            line.entry.fact
            for line in lines
            if isinstance(line.entry, Note) and isinstance(line.entry.fact, Fact)
        ]
        return Explanation(lines, prove(facts, [(subject, each) for each in excluded]), is_smallest)

    def _fewest_against(self, doubted: Possibilities) -> tuple[tuple[Line, ...], bool]:
        # An assumption is cited only where the facts fall short, and a repeated fact by its first line.
        facts_suffice = not self._proven & doubted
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


def _numbered(given: list[Evidence | Entry | Line | str]) -> Iterator[Line]:
    things, number = iter(given), 0
    for line in read_lines([each if isinstance(each, str) else "" for each in given], titled=False):
        if not line.follows and not isinstance(each := next(things), str):
            line = (
                each if isinstance(each, Line) else Line(0, each if isinstance(each, Entry) else Note(each))
            )
        number += not (number and line.follows)
        yield replace(line, number=number)
