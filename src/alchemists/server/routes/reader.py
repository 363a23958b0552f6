"""Phones that share one boxed game. Whoever has the game's key, from its QR code, is one of them."""

import hashlib
import re
import time
from contextlib import suppress
from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, Depends, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import Field
from sqlalchemy import Connection, exc, insert, select, update

from alchemists.alchemy import Color, Ingredient, Potion, Quality
from alchemists.reader.history import MOST_ENTRIES, Kind, ReaderEntry, ReaderGame
from alchemists.server.refusals import Conflict, NotFound, Unauthorized
from alchemists.server.site import TheSite, per_address
from alchemists.server.storage.schema.reader import reader_games
from alchemists.server.wire import Body, reply, returns

router = APIRouter(prefix="/api/reader/game", tags=["reader"])

_FORMAT = 1
_Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
_Word = Literal["+", "-", "yes", "no", "solar", "lunar", "both", "ears", "chest", "neither"]


class NewReaderEntry(Body):
    id: _Id
    at: int = Field(ge=0, le=2**45)
    kind: Kind
    who: str = Field("", max_length=40)
    cards: list[Ingredient] = Field(max_length=2)
    about: Potion | Color | None = None
    answer: Potion | Quality | _Word | None = None


class ReaderChanges(Body):
    """A setting that is left out stays as it is."""

    variant: Literal["apprentice", "master"] | None = None
    final_round: bool | None = None
    deck: _Id | None = None
    entries: list[NewReaderEntry] = Field([], max_length=MOST_ENTRIES)
    strikes: dict[str, bool] = Field({}, max_length=MOST_ENTRIES)

    def applied_to(self, game: ReaderGame) -> ReaderGame:
        settings = self.model_dump(exclude={"entries", "strikes"}, exclude_none=True)
        added = [msgspec.convert(entry.model_dump(mode="json"), ReaderEntry) for entry in self.entries]
        return msgspec.structs.replace(game, **settings).with_entries(added, self.strikes)


async def _key_hash(bearer: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]) -> str:
    # In a header, not the path, so that no proxy logs it.
    if not re.fullmatch(r"[A-Za-z0-9_-]{22,64}", bearer.credentials):
        raise Unauthorized("bad_reader_key")
    return hashlib.sha256(bearer.credentials.encode()).hexdigest()


_KeyHash = Annotated[str, Depends(_key_hash)]


@router.put("", responses=returns(ReaderGame), dependencies=[per_address(200, seconds=3600)])
async def open_reader_game(start: ReaderChanges, key_hash: _KeyHash, site: TheSite) -> Response:
    """Starts sharing a game, under a random key that the phone has made. One that exists is left as it is."""
    game = msgspec.json.encode(start.applied_to(ReaderGame()))
    row = insert(reader_games).values(key_hash=key_hash, format=_FORMAT, game=game, used_at=time.time())
    with suppress(exc.IntegrityError):
        await site.database.write(lambda connection: connection.execute(row))
    return await get_reader_game(key_hash, site)


@router.get("", responses=returns(ReaderGame))
async def get_reader_game(key_hash: _KeyHash, site: TheSite) -> Response:
    """Secret cards, and the library's answers, are null until the history has an `answers` entry."""
    return reply((await site.database.read(_load, key_hash)).as_shown())


@router.patch("", responses=returns(ReaderGame))
async def change_reader_game(changes: ReaderChanges, key_hash: _KeyHash, site: TheSite) -> Response:
    """Safe to repeat."""
    return reply((await site.database.write(_change, key_hash, changes)).as_shown())


def _load(connection: Connection, key_hash: str, lock: bool = False) -> ReaderGame:
    query = select(reader_games).where(reader_games.c.key_hash == key_hash)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise NotFound("no_reader_game")
    if row.format > _FORMAT:
        raise Conflict("newer_reader_game")
    return msgspec.json.decode(row.game, type=ReaderGame)


def _change(connection: Connection, key_hash: str, changes: ReaderChanges) -> ReaderGame:
    game = changes.applied_to(_load(connection, key_hash, lock=True))
    row = update(reader_games).where(reader_games.c.key_hash == key_hash)
    connection.execute(row.values(format=_FORMAT, game=msgspec.json.encode(game), used_at=time.time()))
    return game
