"""The reader page as a static site, which needs no server of ours and works under any path."""

import json
from pathlib import Path

from alchemists.errors import Problem
from alchemists.folders import BUILT, check_is_free

# The list of the page's files. In an export it also shows that the folder is ours to write to again.
_LIST = "reader-files.json"
# The page moves up from reader/ to stand beside assets/, and these two name files by their path.
_MOVED = ("index.html", "sw.js")


def export(folder: Path, built: Path = BUILT) -> None:
    """Writes the site into a new or empty folder, or over an earlier export."""
    page = built / "reader"
    if not (page / _LIST).is_file():
        raise Problem("reader_not_built")
    check_is_free(folder, _LIST)

    names = json.loads((page / _LIST).read_text(encoding="utf-8"))
    for name in [_LIST, *names, *_MOVED]:
        content = (page / name).read_bytes()
        if name in _MOVED:
            content = content.replace(b"../assets/", b"./assets/")
            content = content.replace(b'data-server="yes"', b'data-server="no"')
        target = folder / name.removeprefix("../")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
