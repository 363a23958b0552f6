"""Sending msgspec Structs through FastAPI, which knows only pydantic, and describing them in OpenAPI."""

from typing import Any

import msgspec
from fastapi import Response
from pydantic import BaseModel, ConfigDict

_COMPONENT = "#/components/schemas/{name}"
_described: list[type] = []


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
    schema = {"$ref": _COMPONENT.format(name=struct.__name__)}
    return {status: {"description": struct.__name__, "content": {"application/json": {"schema": schema}}}}


def struct_schemas() -> dict[str, Any]:
    _, schemas = msgspec.json.schema_components(
        _described, ref_template=_COMPONENT, schema_hook=lambda _: {"type": "string"}
    )
    for schema in schemas.values():
        # These are only ever sent, and a field with a default is sent like any other.
        if "properties" in schema:
            schema["required"] = list(schema["properties"])
    return schemas
