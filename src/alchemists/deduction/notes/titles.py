"""Tells a title from a fact that cannot be read."""

from __future__ import annotations

import re
from itertools import pairwise

from alchemists.deduction.notes.words import Word, fold, lookalikes, split_words

_DECORATED = re.compile(r"^\s*+[-=+~]{2,}+\s(.*?)[-=+~\s]*+$")
_SUBJECTS = ("ingredient", "ambiguous")
_OUTCOMES = ("potion", "color", "light", "quality", "reaction", "animation", "neutralize")
_SPOKEN_RESULT = re.compile(r"(?:[:,;|\t]|\s-\s)\W*+\w[^:,;|\t]*+$")
# Only so many strange words are held against the vocabulary.
_MOST_STRANGE = 12
_WEAK, _CLEAR, _SIGNED, _ENOUGH = 1, 2, 3, 4


def may_be_entry(text: str) -> bool:
    """Whether an unreadable line has enough of the makings of an entry: a subject, a verb, an outcome.

    The game's own words weigh more than everyday ones, which may be an Ivy who brought chicken soup.
    """
    folded = fold(text).strip().strip("=")
    typed = split_words(_DECORATED.sub(r"\1", folded), fillers=True)
    words = [word for word in typed if word.kind != "filler"]
    strange = [word.typed for word in words if word.kind == "unknown" and len(word.typed) > 3]
    strange = strange[:_MOST_STRANGE]
    if any(word.typed in ("=", "!=") for word in words):
        return True
    if words and all(word.is_own for word in typed):
        return True

    subjects = [word for word in words if word.kind in _SUBJECTS] + _resembling(strange, "ingredient")
    outcomes = [word for word in words if word.kind in _OUTCOMES]
    slips = _resembling(strange, "potion", "color", "light")
    outcomes += [word for word in slips if word.is_own or words[-1].kind == "unknown"]
    verbs = [word for word in typed if word.kind == "verb" or word.meaning in ("+", "mix")]
    if words and words[0].kind in ("opener", "golem"):
        verbs.append(words[0])
    elif words and words[0].typed in strange:
        verbs += _resembling([words[0].typed], "opener")

    outcome = _SIGNED if _is_signed(words) else _weight(outcomes)
    # Punctuation may do for a verb.
    is_punctuated = bool(_SPOKEN_RESULT.search(folded))
    if len({word.meaning for word in subjects}) > 1 and (
        verbs or outcome or is_punctuated or _opens_pair(words)
    ):
        return True
    if outcome == _SIGNED and is_punctuated and words[-1].kind in ("sign", "aspect", "alchemical"):
        return True
    verb = _weight(verbs) or (_WEAK if is_punctuated and subjects else 0)
    return _weight(subjects) + verb + outcome >= _ENOUGH


def _opens_pair(words: list[Word]) -> bool:
    """Whether it starts with two ingredients that no "and" joins, as a result's short note does."""
    pair = [word for word in words if word.kind not in ("or", "sign")][:2]
    return [word.kind for word in pair] == ["ingredient"] * 2 and any(word.is_own for word in pair)


def _resembling(strange: list[str], *kinds: str) -> list[Word]:
    return [word for typed in strange for word in lookalikes(typed, kinds)[:1]]


def _weight(words: list[Word]) -> int:
    return max((_CLEAR if word.is_own else _WEAK for word in words), default=0)


def _is_signed(words: list[Word]) -> bool:
    """Whether it holds an alchemical, or a color whose sign is no hyphen before another word."""
    signs = "".join(word.meaning if word.kind == "sign" else " " for word in words)
    kinds = [*(word.kind for word in words), "end"]
    colored = any(
        pair == ("color", "sign") and (after != "unknown" or words[place + 1].typed != "-")
        for place, (pair, after) in enumerate(zip(pairwise(kinds), kinds[2:], strict=False))
    )
    return colored or 3 in map(len, signs.split()) or "aspect" in kinds or "alchemical" in kinds
