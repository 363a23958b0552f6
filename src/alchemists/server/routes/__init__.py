"""The routes that only a server can answer. They are declared like those of `api`, beside the live socket."""

from alchemists.api.dispatch import ROUTES
from alchemists.server.routes import camera, reader, site

ALL_ROUTES = (*ROUTES, *camera.routes, *reader.routes, *site.routes)
