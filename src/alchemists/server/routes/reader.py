"""Phones that share one boxed game. Whoever has the game's key, from its QR code, is one of them."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

import msgspec
from msgspec import Meta, field

from alchemists.alchemy import Color, Ingredient, Potion, Quality
from alchemists.api.access import bearer_token
from alchemists.api.calls import Call
from alchemists.api.fields import LOOSE, Body, any_of
from alchemists.api.routing import Caller, Routes, Scheme
from alchemists.api.services import Rate, Services
from alchemists.letters import is_blank
from alchemists.reader.history import MOST_ENTRIES, Kind, ReaderEntry, ReaderGame, ReaderPhone
from alchemists.refusals import Unauthorized
from alchemists.server.site import Site
from alchemists.server.storage import reader_games
from alchemists.server.storage.database import Database
from alchemists.tables.tokens import hashed

routes = Routes("/api/reader/game", tag="reader")

_NEW_GAMES = Rate("reader_games", seconds=3600, most=200)
_Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
_Name = Annotated[str, Meta(max_length=40)]
_Word = Literal["+", "-", "yes", "no", "solar", "lunar", "both", "ears", "chest", "neither"]


class NewReaderEntry(Body, kw_only=True):
    id: _Id
    at: Annotated[int, Meta(ge=0, le=2**45), LOOSE]
    kind: Kind
    who: _Name = ""
    cards: Annotated[list[Ingredient], Meta(max_length=2)]
    about: Annotated[Any, *any_of(Potion, Color)] = None
    answer: Annotated[Any, *any_of(Potion, Quality, _Word)] = None

    def entry(self) -> ReaderEntry:
        # Taken as no name, since a refusal would keep the phone from ever sending its history.
        who = "" if is_blank(self.who) else self.who
        return ReaderEntry(self.id, self.at, self.kind, who, tuple(self.cards), self.about, self.answer)


class NewReaderPhone(Body):
    """What a phone says of itself, under a random id that it keeps."""

    id: _Id
    name: _Name = ""
    left: bool = False

    def phone(self) -> ReaderPhone:
        return ReaderPhone(self.id, "" if is_blank(self.name) else self.name, self.left)


class ReaderChanges(Body):
    """A setting that is left out stays as it is."""

    variant: Literal["apprentice", "master"] | None = None
    final_round: Annotated[bool, LOOSE] | None = None
    deck: _Id | None = None
    entries: Annotated[list[NewReaderEntry], Meta(max_length=MOST_ENTRIES)] = field(default_factory=list)
    strikes: Annotated[dict[str, bool], Meta(max_length=MOST_ENTRIES), LOOSE] = field(default_factory=dict)
    phone: NewReaderPhone | None = None

    def applied_to(self, game: ReaderGame) -> ReaderGame:
        settings = {"variant": self.variant, "final_round": self.final_round, "deck": self.deck}
        game = msgspec.structs.replace(
            game, **{name: new for name, new in settings.items() if new is not None}
        )
        if self.phone:
            game = game.with_phone(self.phone.phone())
        return game.with_entries([each.entry() for each in self.entries], self.strikes)


@dataclass
class Phone(Caller):
    """One that has a game's key. That comes in a header, not the path, so that no proxy logs it."""

    scheme = Scheme("HTTPBearer")

    database: Database
    key_hash: str

    @classmethod
    async def admit(cls, services: Services, call: Call) -> Self:
        key = bearer_token(call)
        if not key:
            raise Unauthorized("unknown_token")
        if not re.fullmatch(r"[A-Za-z0-9_-]{22,64}", key):
            raise Unauthorized("bad_reader_key")
        assert isinstance(services, Site)
        return cls(services.database, hashed(key))


@routes.add("PUT", "", rate=_NEW_GAMES)
async def open_reader_game(phone: Phone, body: ReaderChanges) -> ReaderGame:
    """Starts sharing a game, under a random key that the phone has made. One that exists is left as it is."""
    start = body.applied_to(ReaderGame())
    return (await phone.database.write(reader_games.add, phone.key_hash, start)).as_shown()


@routes.add("GET", "")
async def get_reader_game(phone: Phone) -> ReaderGame:
    """Secret cards, and the library's answers, are null until the history has an `answers` entry."""
    return (await phone.database.read(reader_games.load, phone.key_hash)).as_shown()


@routes.add("PATCH", "")
async def change_reader_game(phone: Phone, body: ReaderChanges) -> ReaderGame:
    """Safe to repeat."""
    return (await phone.database.write(reader_games.change, phone.key_hash, body.applied_to)).as_shown()
