"""Runs inside Pyodide during the build, since only that Python can write its own bytecode.

Each function gives a tar file to unpack at the root of the browser's Python. Compiling at every start
would take most of the start's time.
"""

import io
import marshal
import re
import sys
import tarfile
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

_LIBRARY = "lib/python{}.{}".format(*sys.version_info)
_PACKAGES = f"{_LIBRARY}/site-packages"
_PYC_HEADER = MAGIC_NUMBER + bytes(12)

# What serves a network, a terminal or a programmer, and the code pages that notes are never read in.
_SPARE_LIBRARY = re.compile(
    r"""(email|xml|xmlrpc|multiprocessing|unittest|_pyrepl|http|html|wsgiref|sqlite3|dbm|tomllib|pdb|bdb|pydoc
    |doctest|pickletools|mailbox|imaplib|smtplib|ftplib|poplib|socketserver|optparse|plistlib|trace|pstats
    |profile|cProfile|modulefinder|wave|_pyio|_pydatetime|_pydecimal|configparser|tarfile|zipapp
    |pyclbr|tabnanny|cmd|tracemalloc|stringprep|netrc|mimetypes|compileall|timeit)\b
    |encodings/(?!__init__|aliases|ascii|charmap|latin_1|utf_|cp125[02]|cp437|iso8859_2|.*_escape)
    |urllib/(request|robotparser)|logging/(config|handlers)""",
    re.VERBOSE,
)
_SPARE_IN_WHEELS = re.compile(
    r""".*(/tests/|_tests\.|\.(pyi|pxd|h|a|c|ini|pc|typed)$)
    |[^/]*\.dist-info/(?!.*LICEN[CS]E)
    |babel/(messages/|locale-data/(?!(root|en|pl)\.dat|LICENSE))
    |pytz/zoneinfo/(?!UTC$)
    |numpy/(f2py|fft|ma|polynomial|testing|ctypeslib|core|_pyinstaller|random/_examples)/
    |numpy/linalg/lapack_lite""",
    re.VERBOSE,
)

Files = Iterable[tuple[str, bytes]]


def library(standard: str, *wheels: str) -> bytes:
    return _tar([*_unzipped(standard, _LIBRARY, _SPARE_LIBRARY), *_installed(wheels)], optimize=2)


def packages(*wheels: str) -> bytes:
    return _tar(_installed(wheels), optimize=1)


def game(folder: str) -> bytes:
    files = sorted(file for file in Path(folder).rglob("*") if file.is_file())
    named = [(f"{_PACKAGES}/alchemists/{file.relative_to(folder)}", file.read_bytes()) for file in files]
    return _tar(named, optimize=0)


def _installed(wheels: Iterable[str]) -> Files:
    return [file for wheel in wheels for file in _unzipped(wheel, _PACKAGES, _SPARE_IN_WHEELS)]


def _unzipped(archive: str, into: str, spare: re.Pattern[str]) -> Iterator[tuple[str, bytes]]:
    with ZipFile(archive) as opened:
        for name in sorted(opened.namelist()):
            if not name.endswith("/") and not spare.match(name):
                # Only the licenses are left there, and Pyodide would look for more.
                yield f"{into}/{name.replace('.dist-info/', '.licenses/')}", opened.read(name)


def _tar(files: Files, optimize: int) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.PAX_FORMAT) as tar:
        for name, content in files:
            if name.endswith(".py"):
                code = compile(content, f"/{name}", "exec", dont_inherit=True, optimize=optimize)
                name, content = f"{name}c", _PYC_HEADER + marshal.dumps(code)
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return packed.getvalue()
