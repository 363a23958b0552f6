"""The pocket edition as a static site, which works under any path of any host."""

import json
from contextlib import suppress
from pathlib import Path

from alchemists.errors import Problem
from alchemists.folders import BUILT, check_is_free

# What an export wrote, so that the next can clear it away and leave all else.
_LIST = "pocket-files.json"
_WORKER = "sw.js"
# The build's own records, and what makes the reader an app by itself.
_LEFT_OUT = {"manifest.json", "sources.sha256"}
# A static host sends no policy, so the pages carry it.
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "media-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
)
_EDITION = '<meta name="edition" content="{}">'


def export(folder: Path, built: Path = BUILT) -> int:
    """Writes the site into a new or empty folder, or over an earlier export. Gives its size in bytes."""
    if not (built / _WORKER).is_file():
        raise Problem("client_not_built")
    check_is_free(folder, _LIST)
    files = {".nojekyll": b""} | {name: _content(built, name) for name in _names(built)}
    earlier = _listed(folder)
    folder.mkdir(parents=True, exist_ok=True)
    # The list comes first, so that an export that breaks off can be run again.
    (folder / _LIST).write_text(json.dumps(sorted({*earlier, *files})), encoding="utf-8")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
    (folder / _LIST).write_text(json.dumps(sorted(files)), encoding="utf-8")
    return sum(map(len, files.values()))


def _names(built: Path) -> list[str]:
    """Whatever names a file comes after it, in case the folder is being served."""
    names = {file.relative_to(built).as_posix() for file in built.rglob("*") if file.is_file()} - _LEFT_OUT
    ours = [name for name in names if not name.startswith("reader/") or name.endswith(".html")]
    return sorted(ours, key=lambda name: (name == _WORKER, name.endswith(".html"), name))


def _content(built: Path, name: str) -> bytes:
    content = (built / name).read_bytes()
    if name == _WORKER:
        return content.replace(b'"edition":"server"', b'"edition":"pocket"', 1)
    if not name.endswith(".html"):
        return content
    page = content.decode().replace(_EDITION.format("server"), _EDITION.format("pocket"))
    page = page.replace(
        "<title>", f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}"><title>', 1
    )
    if name == "reader/index.html":
        page = page.replace('href="app.', 'href="../app.').replace('href="icon-', 'href="../icon-')
    return page.encode()


def _listed(folder: Path) -> set[str]:
    """Only what lies within the folder, whatever has been done to the list."""
    with suppress(OSError, ValueError, TypeError):
        listed = set(json.loads((folder / _LIST).read_bytes()))
        return listed & {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}
    return set()
