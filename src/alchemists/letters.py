"""Users' text as the eye sees it: whether anything shows, and which characters make one sign together."""

import re
import unicodedata

_JOINER = "\u200d"
# Unicode's default-ignorable characters that are neither marks nor format controls, then the blank signs.
_BLANK = re.compile(
    "[\u115f\u1160\u2065\u3164\uffa0\ufff0-\ufff8\U000e0000-\U000e0fff"
    "\u2800\u303f\ufffc\U00013441\U00013442\U0001d159]"
)
# Joiners, skin tones, the tags that spell a region's flag, and the later parts of a Hangul syllable.
_ATTACHED = re.compile("[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f\u1160-\u11ff]")
# This Python may not know the newest of them.
_EMOJI = re.compile("[\U0001f000-\U0001faff]")
_FLAG_HALVES = re.compile("[\U0001f1e6-\U0001f1ff]+")


def is_blank(text: str) -> bool:
    kinds = map(unicodedata.category, _BLANK.sub("", text))
    return all(kind[0] in "MZ" or kind in ("Cc", "Cf") for kind in kinds)


def on_one_line(text: str) -> str:
    """With a space for whatever would break the line or steer a terminal."""
    return "".join(
        each if each.isprintable() or _ATTACHED.match(each) or _EMOJI.match(each) else " " for each in text
    )


def cut(text: str, most: int) -> str:
    """At most so many characters, and no part of a sign, unless the first sign alone is longer."""
    if len(text) <= most:
        return text
    return text[: next((end for end in range(most, 0, -1) if _starts_sign(text, end)), most)]


def _starts_sign(text: str, at: int) -> bool:
    if halves := _FLAG_HALVES.match(text[at::-1]):
        return len(halves[0]) % 2 == 1
    attached = _ATTACHED.match(text[at]) or unicodedata.category(text[at])[0] == "M"
    return not attached and text[at - 1] != _JOINER
