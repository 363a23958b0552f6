"""The JSON Schema of views, questions, moves and events, as they are sent."""

from __future__ import annotations

from typing import Any, get_args

from msgspec import json

from alchemists.game.events import EVENTS
from alchemists.game.moves import AnyMove
from alchemists.game.questions import BLANKS, Question
from alchemists.game.view import AS_TEXT, View

_UNIONS = {"Event": EVENTS, "Question": get_args(Question), "Move": get_args(AnyMove)}


def json_schemas(*others: type, ref_template: str = "#/components/schemas/{name}") -> dict[str, Any]:
    """By name: `View`, `Event`, `Question`, `Move`, the `others`, and all that they refer to."""

    def reference(name: str) -> dict[str, str]:
        return {"$ref": ref_template.format(name=name)}

    _, schemas = json.schema_components([*EVENTS, View, *others], ref_template=ref_template)
    for name, kinds in _UNIONS.items():
        schemas[name] = {"oneOf": [reference(kind.__name__) for kind in kinds]}
    for kind in get_args(Question):
        fields = schemas[kind.__name__]["properties"]
        fields |= {name: {"type": "null"} for name in BLANKS if name not in fields}

    fields = schemas["View"]["properties"]
    del fields["_steps"], schemas["GameStep"]
    schemas["View"]["required"].remove("_steps")
    fields["question"] = {"anyOf": [reference("Question"), {"type": "null"}]}
    fields["typed_facts"] = fields["facts"]
    fields |= {name: {"type": "array", "items": {"type": "string"}} for name in AS_TEXT}
    return schemas
