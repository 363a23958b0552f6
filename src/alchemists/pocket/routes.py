"""The routes that only the pocket edition has: all of its games at once."""

from dataclasses import dataclass, field
from typing import Annotated

from alchemists.api.calls import Media
from alchemists.api.routing import Routes
from alchemists.api.services import Services
from alchemists.pocket.carrying import Games, Taken, pack_games, read_games, take_games
from alchemists.pocket.store import KeyValues

routes = Routes("/pocket/games", tag="pocket")

_MOST_BYTES = 100 * 10**6
_Packed = Annotated[bytes, Media("application/octet-stream")]


@dataclass
class Pocket(Services):
    values: KeyValues = field(kw_only=True)


@routes.add("GET", "")
async def get_games(pocket: Pocket) -> Games:
    return await pack_games(pocket.values)


@routes.add("POST", "/check", most_bytes=_MOST_BYTES)
async def check_games(pocket: Pocket, body: _Packed) -> list[str]:
    return list(await read_games(body))


@routes.add("POST", "", most_bytes=_MOST_BYTES)
async def post_games(pocket: Pocket, body: _Packed) -> Taken:
    return await take_games(pocket.values, pocket.hall, body)
