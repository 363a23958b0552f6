"""The routes that only a server can answer. They are declared like those of `api`, beside the live socket."""

from alchemists.api.dispatch import ROUTES
from alchemists.server.routes import alerts, camera, reader, site

ALL_ROUTES = (*ROUTES, *alerts.routes, *camera.routes, *reader.routes, *site.routes)
