"""Turns a saved file into text, or says what else it is."""

from __future__ import annotations

import codecs
import re

from alchemists.errors import Problem

MOST_BYTES = 1_000_000
# Its reader takes about a tenth of a second for this much.
_LONGEST_RICH_TEXT = 200_000

# UTF-32 goes first, since one of its marks begins like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")
_OTHER_TEXT = re.compile(
    r"""(?P<document>%PDF-)|\s{0,99}+(?:(?P<markup><(?:!doctype|html|\?xml)\b)|(?P<json>\[?\s{0,99}+\{\s{0,99}+"))""",
    re.IGNORECASE,
)
_KINDS = {
    **dict.fromkeys(["xlsx", "xls", "ods"], "workbook"),
    **dict.fromkeys(["docx", "doc", "odt", "pdf"], "document"),
    **dict.fromkeys(["zip", "gz", "7z", "rar", "tar"], "archive"),
}
_STRUCK_OUT = re.compile(r"\\strike(?!d?0|c)")
# striprtf searches font tables and links with patterns that a damaged file can keep busy for minutes.
_SLOW_GROUPS = re.compile(r"\\(?:fonttbl|fldinst)", re.IGNORECASE)


def as_text(notes: str | bytes) -> str:
    if len(notes) > MOST_BYTES or (isinstance(notes, str) and _size(notes) > MOST_BYTES):
        raise _named(notes) or Problem("notes_too_big")
    text = _decode(notes) if isinstance(notes, bytes) else notes
    # Old Windows tools end a file with Ctrl-Z, and fixed-width exports pad with zeros.
    text = text.rstrip("\x1a").replace("\ufeff", "").replace("\0", "").rstrip()
    if text.startswith("{\\rtf"):
        text = _plain(text)
    if other := _OTHER_TEXT.match(text):
        raise _named(notes) or Problem("notes_not_text", kind=str(other.lastgroup), format="PDF")
    if _CONTROL.search(text):
        raise _named(notes) or Problem("notes_not_text", kind="unknown", format="")
    return text


def _decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, or else the Windows code page of Poland."""
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    # Without a mark, UTF-16 shows itself by a zero in nearly every other byte.
    lopsided = data[::2].count(0) - data[1::2].count(0)
    if encoding is None and abs(lopsided) > len(data) / 4:
        encoding = "utf-16-be" if lopsided > 0 else "utf-16-le"
    for each in [encoding] if encoding else ["utf-8", "cp1250"]:
        try:
            return data.decode(each)
        except UnicodeError:
            continue
    raise _named(data) or Problem("notes_not_text", kind="unknown", format="")


def _size(text: str) -> int:
    return len(text.encode("utf-8", "replace"))


def _named(notes: str | bytes) -> Problem | None:
    """The refusal of a file of a kind that is known, and not text."""
    import filetype

    found = (
        filetype.guess(notes) if isinstance(notes, bytes) and not notes.startswith(codecs.BOM_UTF16) else None
    )
    if found is None or found.extension == "rtf":
        return None
    kind = _KINDS.get(found.extension, "image" if found.mime.startswith("image/") else "other")
    return Problem("notes_not_text", kind=kind, format=found.extension.upper())


def _plain(rich: str) -> str:
    from striprtf.striprtf import rtf_to_text

    # Words that are struck out would come back as facts.
    if len(rich) > _LONGEST_RICH_TEXT or _STRUCK_OUT.search(rich):
        raise Problem("notes_rich_text")
    # Without the font table, this is how Polish letters in an otherwise western file are told.
    if "\\fcharset238" in rich:
        rich = rich.replace("\\ansicpg1252", "\\ansicpg1250")
    try:
        return str(rtf_to_text(_SLOW_GROUPS.sub(r"\\info", rich), "cp1250")).rstrip()
    except (ValueError, TypeError, LookupError, OverflowError):
        raise Problem("notes_rich_text") from None
