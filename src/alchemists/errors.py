"""The one kind of error that users are meant to read, and the one shape of a sentence that is sent."""

from functools import partial
from typing import Any

from msgspec import Struct

from alchemists import letters, locales


class Message(Struct, frozen=True):
    """A sentence of the catalog, still to be put into a language. Its holder names the id's prefix."""

    code: str
    params: dict[str, str | int] = {}


class Problem(ValueError):
    """Bad input, named by a stable `code`. Its sentence is `error-CODE` in the catalog."""

    def __init__(self, code: str, /, **params: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.params = params

    @property
    def message(self) -> str:
        return self.translate("en")

    def translate(self, language: str) -> str:
        return locales.text(f"error-{self.code}", self.params, language)

    def __str__(self) -> str:
        return self.message

    def __reduce__(self) -> tuple[Any, ...]:
        # Problems cross process pools, and the default would lose the params.
        return partial(type(self), self.code, **self.params), ()


def excerpt(typed: object, limit: int = 40) -> str:
    """What a user typed, short and on one line, so that an error can quote it."""
    text = letters.on_one_line(str(typed)[: limit + 1])
    return text if len(text) <= limit else letters.cut(text, limit) + "…"
