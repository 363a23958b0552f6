"""The browser client's built files."""

from pathlib import Path
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from alchemists.refusals import NotFound

FOLDER = Path(__file__).parent.parent / "static"


class _Files(StaticFiles):
    async def check_config(self) -> None:
        """A checkout without a built client still serves the API."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if not FOLDER.is_dir():
            raise NotFound("client_not_built")
        response = await super().get_response(path, scope)
        if "location" in response.headers:
            # Relative, so that it holds behind a proxy, whatever its scheme, host and path.
            query = scope["query_string"].decode("latin-1")
            response.headers["location"] = f"{quote(Path(path).name)}/{'?' if query else ''}{query}"
        # Vite puts a hash of the content in each name under assets/.
        hashed = Path(path).parts[:1] == ("assets",)
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if hashed else "no-cache"
        return response


def pages() -> ASGIApp:
    """Answers what no route does."""
    files = GZipMiddleware(_Files(directory=FOLDER, html=True, check_dir=False), compresslevel=6)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close"})
        elif scope["path"].startswith("/api/"):
            raise HTTPException(404)
        else:
            await files(scope, receive, send)

    return serve
