"""The routes in OpenAPI. `python -m alchemists.server.openapi` prints it, to make the client's types."""

import inspect
import json
from collections.abc import Iterator
from functools import cache
from types import NoneType
from typing import Any, get_args

import msgspec
from msgspec import UNSET, Struct

from alchemists.api.calls import JSON, Media
from alchemists.api.fields import Body
from alchemists.api.routing import REQUIRED, Parameter, Route
from alchemists.game.schema import json_schemas
from alchemists.refusals import Error
from alchemists.server.routes import ALL_ROUTES
from alchemists.tables.events import Notice
from alchemists.tables.wire import COMPONENT, reference

Schema = dict[str, Any]

# Generated clients know `Message` by these names.
_FORMER_NAMES = dict.fromkeys(("Blunder", "Refusal", "Remark"), "Message")


@cache
def description() -> Schema:
    paths: dict[str, Schema] = {}
    for route in ALL_ROUTES:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route)
    schemes = {
        scheme.name: {"type": "http", "scheme": "bearer"} | _described(scheme.description)
        for scheme in (route.caller.scheme for route in ALL_ROUTES if route.caller)
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Alchemists", "version": "1"},
        "paths": paths,
        "components": {"schemas": _schemas(), "securitySchemes": schemes},
    }


def _operation(route: Route) -> Schema:
    operation: Schema = {"tags": [route.tag], "summary": route.name.replace("_", " ").title()}
    operation |= _described(inspect.getdoc(route.work)) | {"operationId": route.name}
    if route.caller:
        # A spectator sends no token.
        operation["security"] = [{route.caller.scheme.name: []}, {}]
    if parameters := _parameters_of(route):
        operation["parameters"] = list(map(_parameter, parameters))
    if route.upload:
        operation["requestBody"] = _required(route.upload.required) | _bytes(route.upload)
    elif route.body:
        operation["requestBody"] = _required(NoneType not in get_args(route.body)) | _json(route.body)
    success = {"description": "Successful Response"} | _bytes(route.download) if route.download else None
    responses = {str(route.status): success or _response(route.reply)}
    return operation | {"responses": responses | dict.fromkeys(("4XX", "5XX"), _response(Error))}


def _parameters_of(route: Route) -> list[Parameter]:
    """With those of the path that only the caller's check reads."""
    named = {parameter.name for parameter in route.parameters}
    in_path = [part[1:-1] for part in route.path.split("/") if part.startswith("{")]
    return [
        Parameter(name, "path", str, REQUIRED) for name in in_path if name not in named
    ] + route.parameters


def _parameter(parameter: Parameter) -> Schema:
    schema, _ = _components(parameter.kind)
    if parameter.default not in (REQUIRED, None):
        schema["default"] = msgspec.to_builtins(parameter.default)
    place = {"name": parameter.sent_as, "in": parameter.place, "required": parameter.default is REQUIRED}
    return place | {"schema": schema} | _described(schema.get("description"))


def _response(struct: type) -> Schema:
    return {"description": struct.__name__} | _json(struct)


def _json(kind: Any) -> Schema:
    return {"content": {JSON: {"schema": _components(kind)[0]}}}


def _bytes(media: Media) -> Schema:
    schema = {"type": "string"} if media.type.startswith("text/") else {"type": "string", "format": "binary"}
    return {"content": {media.type: {"schema": schema}}}


def _described(text: str | None) -> Schema:
    return {"description": text} if text else {}


def _required(is_required: bool) -> Schema:
    return {"required": True} if is_required else {}


def _components(kind: Any) -> tuple[Schema, dict[str, Schema]]:
    (schema,), named = msgspec.json.schema_components(
        [kind], ref_template=COMPONENT, schema_hook=lambda _: {"type": "string"}
    )
    return schema, named


def schema_sets() -> Iterator[dict[str, Schema]]:
    """Each type is described by itself, since msgspec would rename two classes that share a name."""
    yield json_schemas()
    kinds = [Error, *get_args(Notice)]
    for route in ALL_ROUTES:
        kinds += [parameter.kind for parameter in route.parameters]
        kinds += [kind for kind in (route.body, None if route.download else route.reply) if kind]
    for kind in dict.fromkeys(kinds):
        yield _components(kind)[1]


def _schemas() -> dict[str, Schema]:
    schemas = {name: schema for found in schema_sets() for name, schema in found.items()}
    partial = {
        kind.__name__
        for kind in _subclasses(Struct)
        if issubclass(kind, Body) or kind.__struct_config__.omit_defaults
    }
    unset = {
        (kind.__name__, field)
        for kind in _subclasses(Struct)
        for field, default in zip(kind.__struct_fields__[::-1], kind.__struct_defaults__[::-1], strict=False)
        if default is UNSET
    }
    for name, schema in schemas.items():
        # In a reply, a field with a default is sent like any other, unless it may be left unset.
        if "properties" in schema and name not in partial:
            schema["required"] = [field for field in schema["properties"] if (name, field) not in unset]
    return schemas | {former: reference(name) for former, name in _FORMER_NAMES.items()}


def _subclasses(kind: type[Struct]) -> Iterator[type[Struct]]:
    for child in kind.__subclasses__():
        yield child
        yield from _subclasses(child)


if __name__ == "__main__":
    print(json.dumps(description(), indent=1))
