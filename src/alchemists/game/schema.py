"""The JSON Schema of views and events, as `to_dict` writes them."""

from __future__ import annotations

from typing import Any

from msgspec import json

from alchemists.game.events import EVENTS
from alchemists.game.view import AS_TEXT, View


def json_schemas(*others: type, ref_template: str = "#/components/schemas/{name}") -> dict[str, Any]:
    """By name: `View`, `Event`, the `others`, and all that they refer to."""
    references, schemas = json.schema_components([*EVENTS, View, *others], ref_template=ref_template)
    schemas["Event"] = {"oneOf": list(references[: len(EVENTS)])}
    view = schemas["View"]
    del view["properties"]["_steps"]
    view["required"].remove("_steps")
    view["properties"] |= {name: {"type": "array", "items": {"type": "string"}} for name in AS_TEXT}
    for unused in ("GameStep", "Move", "Makes", "Has", "Is", "Shines"):
        del schemas[unused]
    return schemas
