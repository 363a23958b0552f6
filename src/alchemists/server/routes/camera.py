"""Teaching a deck, and scanning with it. Photos are only ever held in memory.

OpenCV is imported inside the jobs: it is slow and large, and many servers never see a photo.
"""

import secrets
import time
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, Path, Request, Response
from msgspec import Struct
from pydantic import Base64Bytes
from sqlalchemy import Connection, insert, select, update

from alchemists.alchemy import Ingredient
from alchemists.server.refusals import NotFound
from alchemists.server.site import TheSite, per_address
from alchemists.server.storage.schema.camera import decks
from alchemists.server.wire import Body, reply, returns

if TYPE_CHECKING:
    from alchemists.reader.camera import Deck

router = APIRouter(prefix="/api/decks", tags=["camera"])

_PHOTO_BYTES = 20 * 2**20
_LESSON_BYTES = 8 * 2**20
_JPEG = {"image/jpeg": {"schema": {"type": "string", "format": "binary"}}}
_TAKES_A_PHOTO = {"requestBody": {"required": True, "content": _JPEG}}
_PHOTOS_A_MINUTE = per_address(600, seconds=60)


class DeckPhotos(Body):
    photos: dict[Ingredient, Base64Bytes]


class TaughtDeck(Struct):
    id: str


class ScannedCards(Struct):
    ingredients: tuple[Ingredient, Ingredient]


@router.post(
    "/photo",
    max_body_size=_PHOTO_BYTES,
    dependencies=[_PHOTOS_A_MINUTE],
    openapi_extra=_TAKES_A_PHOTO,
    response_class=Response,
    responses={200: {"content": _JPEG}},
)
async def prepare_deck_photo(request: Request, site: TheSite) -> Response:
    """Checks a photo of one card (JPEG, PNG or WebP), and gives a small copy to teach from."""
    return Response(await site.photos.run(_prepare, await request.body()), media_type="image/jpeg")


@router.post(
    "",
    status_code=201,
    max_body_size=_LESSON_BYTES,
    dependencies=[per_address(60, seconds=3600)],
    responses=returns(TaughtDeck, 201),
)
async def teach_deck(body: DeckPhotos, site: TheSite) -> Response:
    """Learns a deck from a photo of each of the eight cards, in base64."""
    version, file = await site.photos.run(_teach, body.photos)
    deck = TaughtDeck(secrets.token_urlsafe(16))
    row = {"id": deck.id, "version": version, "file": file, "used_at": time.time()}
    await site.database.write(lambda connection: connection.execute(insert(decks), row))
    return reply(deck, 201)


@router.post(
    "/{deck}/scan",
    max_body_size=_PHOTO_BYTES,
    dependencies=[_PHOTOS_A_MINUTE],
    openapi_extra=_TAKES_A_PHOTO,
    responses=returns(ScannedCards),
)
async def scan_cards(
    deck: Annotated[str, Path(pattern="^[A-Za-z0-9_-]{1,64}$")], request: Request, site: TheSite
) -> Response:
    """Names the two cards in a photo. When unsure it gives 422, with a code that starts with `scan_`."""
    photo = await request.body()
    row = await site.database.read(
        lambda connection: connection.execute(select(decks).where(decks.c.id == deck)).first()
    )
    if row is None:
        raise NotFound("no_such_deck")
    if row.used_at < time.time() - 3600:
        await site.database.write(_mark_used, deck)
    return reply(ScannedCards(await site.photos.run(_scan, photo, bytes(row.file))))


def _mark_used(connection: Connection, deck: str) -> None:
    connection.execute(update(decks).where(decks.c.id == deck).values(used_at=time.time()))


def _prepare(photo: bytes) -> bytes:
    from alchemists.reader.camera.teaching import prepare

    return prepare(photo)


def _teach(photos: dict[Ingredient, bytes]) -> tuple[int, bytes]:
    from alchemists.reader.camera import deck, teach

    return deck.VERSION, teach(photos).to_bytes()


def _scan(photo: bytes, file: bytes) -> tuple[Ingredient, Ingredient]:
    from alchemists.reader.camera import scan

    return scan(photo, _opened(file))


@lru_cache(maxsize=16)
def _opened(file: bytes) -> "Deck":
    from alchemists.reader.camera import Deck

    return Deck.from_bytes(file)
