"""Teaching a deck, and scanning with it. Photos are only ever held in memory.

OpenCV is imported inside the jobs: it is slow and large, and many servers never see a photo.
"""

import secrets
import time
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, ParamSpec, TypeVar

from msgspec import Meta, Struct

from alchemists.alchemy import Ingredient
from alchemists.api.calls import Download, Media
from alchemists.api.fields import Body
from alchemists.api.routing import Routes
from alchemists.api.services import Rate
from alchemists.reader import opencv
from alchemists.server import heap
from alchemists.server.site import Site
from alchemists.server.storage import decks

if TYPE_CHECKING:
    from alchemists.reader.camera import Deck

routes = Routes("/api/decks", tag="camera")

# The page shrinks larger ones before it sends them.
_PHOTO_BYTES = 32 * 2**20
_LESSON_BYTES = 8 * 2**20
_JPEG = Media("image/jpeg", required=True)
_PHOTOS = Rate("photos", seconds=60, most=600)
_LESSONS = Rate("decks", seconds=3600, most=60)
_BASE64 = Meta(extra_json_schema={"format": "base64", "contentMediaType": "application/octet-stream"})

P = ParamSpec("P")
T = TypeVar("T")
DeckId = Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{1,64}$")]


class DeckPhotos(Body):
    photos: dict[Ingredient, Annotated[bytes, _BASE64]]


class TaughtDeck(Struct):
    id: str


class ScannedCards(Struct):
    ingredients: tuple[Ingredient, Ingredient]


@routes.add("POST", "/photo", rate=_PHOTOS, most_bytes=_PHOTO_BYTES)
async def prepare_deck_photo(site: Site, body: Annotated[bytes, _JPEG]) -> Annotated[Download, _JPEG]:
    """Checks a photo of one card (JPEG, HEIC, PNG or WebP), and gives a small copy to teach from."""
    return Download(await site.photos.run(_with_camera, _prepare, body))


@routes.add("POST", "", status=201, rate=_LESSONS, most_bytes=_LESSON_BYTES)
async def teach_deck(site: Site, body: DeckPhotos) -> TaughtDeck:
    """Learns a deck from a photo of each of the eight cards, in base64."""
    version, file = await site.photos.run(_with_camera, _teach, body.photos)
    deck = TaughtDeck(secrets.token_urlsafe(16))
    await site.database.write(decks.add, deck.id, version, file)
    return deck


@routes.add("POST", "/{deck}/scan", rate=_PHOTOS, most_bytes=_PHOTO_BYTES)
async def scan_cards(site: Site, deck: DeckId, body: Annotated[bytes, _JPEG]) -> ScannedCards:
    """Names the two cards in a photo. When unsure it gives 422, with a code that starts with `scan_`."""
    stored = await site.database.read(decks.load, deck)
    if stored.used_at < time.time() - 3600:
        await site.database.write(decks.mark_used, deck)
    return ScannedCards(await site.photos.run(_with_camera, _scan, body, stored.file))


def _with_camera(job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    opencv.require()
    heap.release()
    return job(*args, **kwargs)


def _prepare(photo: bytes) -> bytes:
    from alchemists.reader.camera.teaching import prepare

    return prepare(photo)


def _teach(photos: dict[Ingredient, bytes]) -> tuple[int, bytes]:
    from alchemists.reader.camera import deck, teach

    return deck.VERSION, teach(photos).to_bytes()


def _scan(photo: bytes, file: bytes) -> tuple[Ingredient, Ingredient]:
    from alchemists.reader.camera import scan

    return scan(photo, _opened(file))


@lru_cache(maxsize=8)
def _opened(file: bytes) -> "Deck":
    from alchemists.reader.camera import Deck

    return Deck.from_bytes(file)
