"""Moves through the words of a line, and says what is wrong where it cannot go on."""

from __future__ import annotations

import re
from typing import NoReturn

from alchemists.alchemy import Ingredient
from alchemists.deduction.notes.words import Word, completions, fold, split_words, suggestion
from alchemists.errors import Problem, excerpt

# What may be missing from a line, and the kinds of word that could have been meant there.
_WANTED = {
    "start": ("ingredient", "opener", "golem"),
    "ingredient": ("ingredient",),
    "verb": ("verb",),
    "equals": ("verb", "potion", "color"),
    "result": (),
    "potion": ("potion", "color", "sign"),
    "aspect": ("potion", "color"),
    "sign": ("sign",),
    "alchemical": ("light", "not", "sign", "color"),
    "quality": ("quality",),
    "mark": ("mark",),
    "reaction": ("reaction",),
    "answer": ("yes", "not"),
    "end": ("or",),
}
_END = Word("end", "", "")


class Cursor:
    def __init__(self, text: str) -> None:
        self.text = text
        self._ahead = [_END, *reversed(split_words(text))]
        self.word = self._ahead.pop()

    def peek(self, offset: int) -> Word:
        """With 1, the word after the next."""
        if offset == 0:
            return self.word
        return self._ahead[-offset] if offset <= len(self._ahead) else _END

    def holds(self, *kinds: str) -> bool:
        """Whether any word that is left is of these kinds."""
        return self.word.kind in kinds or any(word.kind in kinds for word in self._ahead)

    def advance(self) -> Word:
        word = self.word
        self.word = self._ahead.pop() if self._ahead else _END
        return word

    def take(self, kind: str, *meanings: str) -> str | None:
        """The meaning of the next word, which is used up, if it is of this kind."""
        if self.word.kind == kind and (not meanings or self.word.meaning in meanings):
            return self.advance().meaning
        return None

    def skip(self, *kinds: str) -> bool:
        """Passes any words of these kinds, and tells whether there were some."""
        skipped = self.word.kind in kinds
        while self.word.kind in kinds:
            self.advance()
        return skipped

    def past_commas(self) -> Word:
        offset = 0
        while self.peek(offset).kind == "comma":
            offset += 1
        return self.peek(offset)

    def at_ingredient(self, offset: int = 0) -> bool:
        word = self.peek(offset)
        return word.kind in ("ingredient", "ambiguous") or (
            word.kind == "unknown" and bool(completions(word.typed))
        )

    def ingredient(self, wanted: str = "ingredient") -> Ingredient:
        """By a name, or by two or more letters that start the name of no other."""
        word = self.word
        if word.kind == "ingredient":
            return Ingredient(self.advance().meaning)
        meanings = completions(word.typed) if word.kind == "unknown" else ()
        if word.kind == "ambiguous":
            meanings = tuple(word.meaning.split())
        if not meanings:
            self.refuse(wanted)
        if len(meanings) == 1 and len(word.typed) > 1:
            self.advance()
            return Ingredient(meanings[0])
        if len(meanings) == 2:
            raise Problem("notes_which_ingredient", word=self.quoted(), first=meanings[0], second=meanings[1])
        raise Problem("notes_too_short", word=self.quoted())

    def quoted(self) -> str:
        """The next word as it stands in the line."""
        folded = fold(self.word.typed)
        return excerpt(
            next((each for each in re.findall(r"\w+", self.text) if fold(each) == folded), self.word.typed)
        )

    def refuse(self, wanted: str) -> NoReturn:
        word = self.word
        if word is _END:
            raise Problem("notes_unfinished", wanted=wanted)
        if word.kind in ("unsure", "?") or (word.meaning == "maybe" and wanted != "mark"):
            raise Problem("notes_unsure", word=self.quoted())
        if word.kind != "unknown" or not word.typed.isalpha():
            raise Problem("notes_misplaced", word=self.quoted(), wanted=wanted)
        if meant := suggestion(word.typed, _WANTED[wanted]):
            raise Problem("notes_unknown_word", word=self.quoted(), nearest=meant.typed)
        raise Problem("notes_strange_word", word=self.quoted(), wanted=wanted)
