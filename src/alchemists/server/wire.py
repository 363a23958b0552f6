"""Sending msgspec Structs through FastAPI, which knows only pydantic, and describing them in OpenAPI."""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from fastapi import Response
from msgspec import Meta, Struct
from pydantic import BaseModel, ConfigDict

from alchemists.game.schema import json_schemas

_COMPONENT = "#/components/schemas/{name}"
_described: list[type] = []
# Generated clients know `Message` by these names.
_FORMER_NAMES = dict.fromkeys(("Blunder", "Refusal", "Remark"), "Message")


def _reference(name: str) -> dict[str, Any]:
    return {"$ref": _COMPONENT.format(name=name)}


# For fields that hold a `view_json`, or any of the engine's events.
ViewJson = Annotated[Any, Meta(extra_json_schema=_reference("View"))]
OptionalViewJson = Annotated[Any, Meta(extra_json_schema={"anyOf": [_reference("View"), {"type": "null"}]})]
EventJson = Annotated[Any, Meta(extra_json_schema=_reference("Event"))]


class Body(BaseModel):
    """A request's body. An unknown field is refused, so that a misspelled option is never ignored."""

    model_config = ConfigDict(extra="forbid")


def _as_text(value: object) -> str:
    return str(value)


encode = msgspec.json.Encoder(enc_hook=_as_text).encode


def reply(struct: object, status: int = 200) -> Response:
    return Response(encode(struct), status, media_type="application/json")


def returns(struct: type, status: int | str = 200) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a route that gives `reply(a_struct)`."""
    _described.append(struct)
    schema = _reference(struct.__name__)
    return {status: {"description": struct.__name__, "content": {"application/json": {"schema": schema}}}}


def one_of(*kinds: type | str) -> dict[str, Any]:
    """The schema of JSON that is sent as it was stored. A string names one of the engine's schemas."""
    _described.extend(kind for kind in kinds if isinstance(kind, type))
    return {"oneOf": [_reference(kind if isinstance(kind, str) else kind.__name__) for kind in kinds]}


def schema_sets() -> Iterator[dict[str, Any]]:
    """Each Struct is described by itself, since msgspec would rename two classes that share a name."""
    yield json_schemas()
    for struct in dict.fromkeys(_described):
        _, schemas = msgspec.json.schema_components(
            [struct], ref_template=_COMPONENT, schema_hook=lambda _: {"type": "string"}
        )
        yield schemas


def struct_schemas() -> dict[str, Any]:
    schemas = {name: schema for found in schema_sets() for name, schema in found.items()}
    omitting = {kind.__name__ for kind in _subclasses(Struct) if kind.__struct_config__.omit_defaults}
    for name, schema in schemas.items():
        # These are only ever sent, and a field with a default is sent like any other.
        if "properties" in schema and name not in omitting:
            schema["required"] = list(schema["properties"])
    return schemas | {former: _reference(name) for former, name in _FORMER_NAMES.items()}


def _subclasses(kind: type[Struct]) -> Iterator[type[Struct]]:
    for child in kind.__subclasses__():
        yield child
        yield from _subclasses(child)
