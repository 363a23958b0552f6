"""Compares a release's surface with today's. Each function yields what a program would trip over."""

LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minItems", "minLength")
UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxItems", "maxLength", "maxProperties")


def lost_values(old, new, place):
    """Mappings may gain keys, and nothing else may differ."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from (
                lost_values(value, new[key], f"{place}.{key}") if key in new else [f"{place}.{key} is gone"]
            )
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for number, pair in enumerate(zip(old, new, strict=True)):
            yield from lost_values(*pair, f"{place}[{number}]")
    elif old != new:
        yield f"{place} was {old!r} and is {new!r}"


def broken_calls(old, new, place):
    """Parameters may be added if they have defaults and move no other."""
    by_name = {each["name"]: each for each in new}
    for number, was in enumerate(old):
        now = by_name.pop(was["name"], None)
        if now is None or was | now != now or now | was != now:
            yield f"{place}: {was} is now {now}"
        elif was["kind"].startswith("POSITIONAL") and new.index(now) != number:
            yield f"{place}: {was['name']} has moved"
    for name, added in by_name.items():
        if "default" not in added and not added["kind"].startswith("VAR"):
            yield f"{place}: {name} is newly required"


def broken_routes(old, new):
    schemas = _Schemas(old, new)
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            place, now = f"{method.upper()} {path}", new["paths"].get(path, {}).get(method)
            if now is None:
                yield f"{place} is gone"
                continue
            for key in ("operationId", "security"):
                yield from lost_values(was.get(key), now.get(key), f"{place} {key}")
            yield from schemas.differences(_inputs(was), _inputs(now), place, is_sent=True)
            for status, response in was["responses"].items():
                replies = _contents(response), _contents(now["responses"].get(status, {}))
                yield from schemas.differences(*replies, f"{place} {status}", is_sent=False)
    gone = old["components"]["schemas"].keys() - new["components"]["schemas"].keys()
    yield from (f"the schema {name} is gone" for name in sorted(gone))


def _contents(message):
    by_type = {kind: content["schema"] for kind, content in message.get("content", {}).items()}
    return {"type": "object", "properties": by_type}


def _inputs(operation):
    """A request's parameters and body, as the fields of one object."""
    body = operation.get("requestBody", {})
    given = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", [])}
    given["body"] = {"schema": _contents(body), "required": body.get("required")}
    return {
        "type": "object",
        "properties": {name: each["schema"] for name, each in given.items()},
        "required": [name for name, each in given.items() if each.get("required")],
    }


class _Schemas:
    """What was sent must still be accepted. A reply keeps its fields and types, and may gain new kinds."""

    def __init__(self, old, new):
        self._old, self._new = old["components"]["schemas"], new["components"]["schemas"]
        self._open = set()

    def differences(self, old, new, place, is_sent):
        pair = old.get("$ref"), new.get("$ref"), is_sent
        if pair in self._open:
            return []
        if old.get("$ref"):
            self._open.add(pair)
        olds, news = _alternatives(old, self._old), _alternatives(new, self._new)
        found = []
        for was in olds:
            alike = [now for now in news if _is_alike(was, now, is_sent)]
            if alike and not is_sent:
                alike = [_merged(alike)]
            tries = [list(self._compare(was, now, place, is_sent)) for now in alike]
            found += min(tries, key=len, default=[f"{place} is no longer {_tag(was) or _type(was)}"])
        self._open.discard(pair)
        if is_sent and "default" in old and new.get("default", old["default"]) != old["default"]:
            found.append(f"{place} has another default")
        for now in news if not is_sent and not any(map(_tag, olds)) else ():
            if not any(_is_alike(was, now, is_sent) for was in olds):
                found.append(f"{place} may also be {_type(now)}")
        return found

    def _compare(self, old, new, place, is_sent):
        narrow, wide = (old, new) if is_sent else (new, old)
        if _values(new) and (lost := set(_values(old) or ["anything"] * is_sent) - set(_values(new))):
            yield f"{place} has lost {sorted(lost)}"
        if is_sent:
            tighter = [key for key in LOWER_LIMITS if key in new and new[key] > old.get(key, new[key] - 1)]
            tighter += [key for key in UPPER_LIMITS if key in new and new[key] < old.get(key, new[key] + 1)]
            tighter += ["pattern"] * (new.get("pattern", old.get("pattern")) != old.get("pattern"))
            yield from (f"{place} has a tighter {key}" for key in tighter)
        for name in set(wide.get("required", ())) - set(narrow.get("required", ())):
            yield f"{place}.{name} is {'newly required' if is_sent else 'no longer certain'}"
        for name, was, now in _parts(old, new):
            if now is None:
                yield f"{place}.{name} is gone"
            else:
                yield from self.differences(was, now, f"{place}.{name}", is_sent)


def _alternatives(schema, components):
    if "$ref" in schema:
        return _alternatives(components[schema["$ref"].rpartition("/")[2]], components)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return [each for choice in choices for each in _alternatives(choice, components)]
    if "allOf" in schema:
        common, rest = schema["allOf"]
        return [
            each | {"properties": each["properties"] | common["properties"]}
            for each in _alternatives(rest, components)
        ]
    return [schema]


def _is_alike(old, new, is_sent):
    wide = new if is_sent else old
    return (not _type(wide) or _type(old) == _type(new)) and _tag(old) in (None, _tag(new))


def _merged(schemas):
    """Several kinds of reply, as a program sees them that does not tell them apart."""
    if len(schemas) == 1:
        return schemas[0]
    merged = {"enum": [value for each in schemas for value in _values(each)]}
    if "properties" in schemas[0]:
        names = set.intersection(*(set(each["properties"]) for each in schemas))
        merged["properties"] = {name: {"anyOf": [s["properties"][name] for s in schemas]} for name in names}
        merged["required"] = set.intersection(*(set(each["required"]) for each in schemas))
    return merged if all(map(_values, schemas)) else merged | {"enum": []}


def _values(schema):
    return schema.get("enum") or ([schema["const"]] if "const" in schema else [])


def _type(schema):
    kinds = {str: "string", int: "integer"}
    return schema.get("type") or next((kinds[type(value)] for value in _values(schema)), None)


def _tag(schema):
    """Which kind of event or fact this is."""
    tags = [_values(schema.get("properties", {}).get(field, {})) for field in ("type", "fact")]
    return next((values[0] for values in tags if len(values) == 1), None)


def _parts(old, new):
    for name, was in old.get("properties", {}).items():
        yield name, was, new.get("properties", {}).get(name)
    for number, was in enumerate(old.get("prefixItems", ())):
        yield str(number), was, dict(enumerate(new.get("prefixItems", ()))).get(number)
    for key in ("items", "additionalProperties", "propertyNames"):
        if isinstance(old.get(key), dict):
            # A mapping that has become a record names its keys instead.
            for now in [new[key]] if isinstance(new.get(key), dict) else new.get("properties", {}).values():
                yield key, old[key], now
