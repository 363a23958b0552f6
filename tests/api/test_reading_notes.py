"""Notes are read alike everywhere, though a browser's Python has only the packages that the build packs."""

import pytest

RICH = rb"{\rtf1\ansi\ansicpg1250 Pi\'b9tek\par papro\'e6 + toad = R+\par}"


@pytest.mark.parametrize(
    ("notes", "title"),
    [
        (RICH, "Piątek"),
        ("first;second;result\nfern;toad;healing", None),
        ("You mixed the fern with the toad.\nAda drinks healing.", None),
    ],
    ids=["rich text", "columns", "the log"],
)
def test_notes_are_read(http, notes, title):
    read = http.post("/api/notebook/read", content=notes).json()
    assert [line for line in read["lines"] if line[:1] not in "#"] == ["fern + toad = red+"]
    assert read["title"] == title


def test_a_picture_is_named(http):
    refused = http.post("/api/notebook/read", content=b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1")
    assert "a picture (PNG)" in refused.json()["error"]["message"]
