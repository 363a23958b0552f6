"""What the phones of one boxed game share: its settings, history and phones, but never its code."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct, structs

from alchemists.alchemy import Ingredient
from alchemists.errors import Problem

FORMAT = 2
MOST_ENTRIES = 500
MOST_PHONES = 32

Kind = Literal[
    "student",
    "drink",
    "exhibit",
    "check",
    "sell",
    "aspect",
    "confirm",
    "library",
    "golem",
    "animate",
    "triangle",
    "answers",
]
# A debunk names its ingredients aloud.
_ASKED_IN_PUBLIC = ("aspect", "confirm")


class ReaderEntry(Struct, frozen=True):
    """One use of the reader. `about` is the potion or color named, and `at` the phone's time in ms."""

    id: str
    at: int
    kind: Kind
    who: str
    cards: tuple[Ingredient, ...] | None
    about: str | None
    answer: str | None
    struck: bool = False

    def in_public(self) -> "ReaderEntry":
        return ReaderEntry(
            id=self.id,
            at=self.at,
            kind=self.kind,
            who=self.who,
            cards=self.cards if self.kind in _ASKED_IN_PUBLIC else None,
            about=self.about,
            answer=None if self.kind == "library" else self.answer,
            struck=self.struck,
        )


class ReaderPhone(Struct, frozen=True):
    """One that has joined. It has `left` while it is in another game."""

    id: str
    name: str
    left: bool


class ReaderGame(Struct, frozen=True):
    variant: Literal["apprentice", "master"] = "apprentice"
    final_round: bool = False
    deck: str | None = None
    entries: tuple[ReaderEntry, ...] = ()
    phones: tuple[ReaderPhone, ...] = ()

    def with_phone(self, phone: ReaderPhone) -> "ReaderGame":
        """The earliest make room in a full list. One that still plays then introduces itself again."""
        phones = {each.id: each for each in (*self.phones, phone)}
        return structs.replace(self, phones=tuple(phones.values())[-MOST_PHONES:])

    def with_entries(self, added: Iterable[ReaderEntry], strikes: Mapping[str, bool]) -> "ReaderGame":
        """An entry that is sent again changes nothing, so a phone may always retry."""
        entries = {entry.id: entry for entry in self.entries}
        for entry in added:
            entries.setdefault(entry.id, entry)
        if len(entries) > MOST_ENTRIES:
            raise Problem("reader_history_full", most=MOST_ENTRIES)
        for name in strikes.keys() & entries.keys():
            entries[name] = structs.replace(entries[name], struck=strikes[name])
        return structs.replace(self, entries=tuple(entries.values()))

    def as_shown(self) -> "ReaderGame":
        """What any phone may know: the secret cards only once the answers have been opened."""
        if any(entry.kind == "answers" for entry in self.entries):
            return self
        public = tuple(entry.in_public() for entry in self.entries)
        return ReaderGame(self.variant, self.final_round, self.deck, public, self.phones)
