"""How replies and packed steps are encoded, and the types of fields that hold the engine's own JSON."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

COMPONENT = "#/components/schemas/{name}"


def reference(name: str) -> dict[str, Any]:
    return {"$ref": COMPONENT.format(name=name)}


# For fields that hold a `view_json`, or any of the engine's events.
ViewJson = Annotated[Any, Meta(extra_json_schema=reference("View"))]
OptionalViewJson = Annotated[Any, Meta(extra_json_schema={"anyOf": [reference("View"), {"type": "null"}]})]
EventJson = Annotated[Any, Meta(extra_json_schema=reference("Event"))]


def _as_text(value: object) -> str:
    return str(value)


encode = msgspec.json.Encoder(enc_hook=_as_text).encode


def one_of(*names: str) -> dict[str, Any]:
    """The schema of JSON that is sent as it was stored."""
    return {"oneOf": [reference(name) for name in names]}
