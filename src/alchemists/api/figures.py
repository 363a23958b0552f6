"""The printed figures."""

from alchemists.api.routing import Routes
from alchemists.api.services import Services
from alchemists.preview.figures import Figures, figures

routes = Routes("/api", tag="rules")


@routes.add("GET", "/figures")
async def get_figures(services: Services) -> Figures:
    """The order track, cube costs, artifacts, zones, conferences and every other printed number."""
    return figures()
