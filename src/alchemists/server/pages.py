"""The browser client's built files."""

from pathlib import Path
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from alchemists.folders import BUILT
from alchemists.refusals import NotFound

FOLDER = BUILT
# Not by `mimetypes`: on Windows it asks the registry, where other programs often make `.js` plain text.
CONTENT_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/vnd.microsoft.icon",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".sha256": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".whl": "application/zip",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class _Files(StaticFiles):
    async def check_config(self) -> None:
        """A checkout without a built client still serves the API."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if not FOLDER.is_dir():
            raise NotFound("client_not_built")
        response = await super().get_response(path, scope)
        if isinstance(response, FileResponse):
            kind = CONTENT_TYPES.get(Path(response.path).suffix, "application/octet-stream")
            response.headers["content-type"] = kind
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
    plain = _Files(directory=FOLDER, html=True, check_dir=False)
    packing = GZipMiddleware(plain, compresslevel=6)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close"})
        elif scope["path"].startswith("/api/"):
            raise HTTPException(404)
        else:
            # The browser's Python is packed already.
            await (plain if scope["path"].endswith(".bin") else packing)(scope, receive, send)

    return serve
