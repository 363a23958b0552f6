"""The message catalog: a folder of Fluent files per language, which the browser reads too."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib import resources
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("en", "pl")


def text(message_id: str, params: Mapping[str, object] | None = None, language: str = "en") -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(message_id).value
    assert pattern is not None, message_id
    # Fluent matches variants by exact type, so names must arrive as plain strings.
    plain = {key: str(value) if isinstance(value, str) else value for key, value in (params or {}).items()}
    return str(bundle.format_pattern(pattern, plain)[0])


def name(kind: str, identifier: str, language: str = "en", case: str | None = None) -> str:
    """A thing's name, as `NAME("ingredient", $x, case: "gen")` gives it inside a message."""
    bundle = _bundle(language)
    message = bundle.get_message(f"{kind}-{identifier.replace('+', '_plus').replace('-', '_minus')}")
    pattern = message.attributes.get(case or "", message.value)
    assert pattern is not None, identifier
    return str(bundle.format_pattern(pattern)[0])


@cache
def _bundle(language: str) -> FluentBundle:
    # Imported late: most games and deductions never need a sentence.
    from fluent.runtime import FluentBundle, FluentResource

    def inflected(kind: str, identifier: str, case: str | None = None) -> str:
        return name(kind, identifier, language, case)

    functions: dict[str, Any] = {"NAME": inflected}
    bundle = FluentBundle([language], functions=functions, use_isolating=False)
    for file in sorted((resources.files(__name__) / language).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".ftl"):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle
