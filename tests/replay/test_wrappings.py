import codecs
import gzip
import io
import json
import tracemalloc
import zipfile
from contextlib import suppress

import pytest

from alchemists.errors import Problem
from alchemists.replay.game_file import GameFile
from alchemists.replay.wrappings import MOST_BYTES, unwrapped
from tests.server.stored import FOLDER

FILE = (FOLDER / "game-1.alchemists").read_bytes()
PLAIN = gzip.decompress(FILE)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def refusal(content):
    with pytest.raises(Problem) as caught:
        GameFile.from_bytes(content)
    return caught.value.code


JOURNEYS = {
    "unpacked": lambda: PLAIN,
    "gzipped twice": lambda: gzip.compress(FILE),
    "with a byte-order mark": lambda: codecs.BOM_UTF8 + PLAIN + b"\r\n",
    "as UTF-16": lambda: PLAIN.decode().encode("utf-16"),
    "zipped": lambda: zipped({"game.alchemists": FILE}, zipfile.ZIP_STORED),
    "unpacked, renamed and zipped twice": lambda: zipped({"a.zip": zipped({"gra.json": PLAIN})}),
    "by macOS": lambda: zipped(
        {"gry/": b"", "gry/.DS_Store": b"?", "gry/ż.alchemists": FILE, "__MACOSX/gry/._ż.alchemists": b"?"}
    ),
    "by Windows": lambda: zipped({"gry\\desktop.ini": b"?", "gry\\Thumbs.db": b"?", "gry\\game": FILE}),
    "beside a letter": lambda: zipped({"letter.txt": b"Look!", "GAME.ALCHEMISTS": FILE}),
}


@pytest.mark.parametrize("journey", JOURNEYS)
def test_a_file_reads_alike_after_any_journey(journey):
    assert GameFile.from_bytes(JOURNEYS[journey]()) == GameFile.from_bytes(FILE)


def test_an_editor_may_have_laid_it_out():
    laid_out = json.dumps(json.loads(PLAIN), indent=2).replace("\n", "\r\n").encode()
    again = [json.loads(gzip.decompress(GameFile.from_bytes(each).to_bytes())) for each in (laid_out, PLAIN)]
    assert again[0] == again[1]


def test_a_zip_that_cannot_be_opened_says_why():
    assert refusal(zipped({"1.alchemists": FILE, "2.alchemists": FILE})) == "several_game_files"
    assert refusal(zipped({"1.alchemists": FILE}, zipfile.ZIP_BZIP2)) == "unusual_zip"
    assert refusal(zipped({"1.jpg": b"?", "2.jpg": b"?"})) == "not_a_game_file"
    locked = bytearray(zipped({"game": FILE}))
    locked[locked.rindex(b"PK\x01\x02") + 8] |= 1
    assert refusal(bytes(locked)) == "unusual_zip"


def test_a_damaged_zip_is_refused_or_gives_the_same():
    whole = zipped({"game": b"{}" * 50})
    for at in range(4, len(whole)):
        assert refusal(whole[:at]) == "not_a_game_file"
        for bits in (1, 0x40, 0xFF):
            with suppress(Problem):
                assert unwrapped(whole[:at] + bytes([whole[at] ^ bits]) + whole[at + 1 :]) == b"{}" * 50


def test_a_bomb_is_refused_before_it_is_unpacked():
    zeros = bytes(6 * MOST_BYTES)
    gzipped, endless = gzip.compress(zeros, 1), FILE
    for _ in range(10):
        endless = gzip.compress(endless)
    bombs = [
        (gzipped, "game_file_too_large"),
        (gzip.compress(gzipped), "game_file_too_large"),
        (zipped({"game": zeros}), "game_file_too_large"),
        (zipped({str(number): b"?" for number in range(500)}), "several_game_files"),
        (endless, "not_a_game_file"),
    ]
    tracemalloc.start()
    try:
        assert [refusal(bomb) for bomb, _ in bombs] == [code for _, code in bombs]
        assert tracemalloc.get_traced_memory()[1] < len(zeros)
    finally:
        tracemalloc.stop()
