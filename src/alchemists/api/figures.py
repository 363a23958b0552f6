"""The printed figures."""

from fastapi import APIRouter, Response

from alchemists.preview.figures import Figures, figures
from alchemists.server.wire import reply, returns

router = APIRouter(prefix="/api", tags=["rules"])


@router.get("/figures", responses=returns(Figures))
async def get_figures() -> Response:
    """The order track, cube costs, artifacts, zones, conferences and every other printed number."""
    return reply(figures())
