"""A route is declared once, by a decorator and the signature of its function.

- The first parameter's type says who may call: `Services` for anyone, or a `Caller` from `access.py`.
- `body` is a `Body`, or bytes with their `Media`.
- `address` is the caller's, for a route that spends a rate only sometimes.
- Any other is in the path if that names it, a header if it is annotated with `HEADER`, or else in the query.
- The function gives a Struct, an `Encoded` one, or a `Download` with its `Media`.
"""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import (
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    NewType,
    Self,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

from alchemists.api.bodies import BODY_BYTES, is_json, parse_json
from alchemists.api.calls import Call, Download, Encoded, Media, Reply
from alchemists.api.fields import read_body, read_parameter, unwrapped
from alchemists.api.services import Rate, Services
from alchemists.errors import Problem
from alchemists.tables.wire import encode

HEADER = "in a header"
REQUIRED = inspect.Parameter.empty

Address = NewType("Address", str)
Method = Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
Place = Literal["path", "query", "header"]
Handler = Callable[..., Awaitable[object]]
H = TypeVar("H", bound=Handler)


class Scheme(NamedTuple):
    """A kind of bearer token, as the description of the routes names it."""

    name: str
    description: str | None = None


class Caller(ABC):
    """Someone who has proved to be allowed in."""

    scheme: ClassVar[Scheme]

    @classmethod
    @abstractmethod
    async def admit(cls, services: Services, call: Call) -> Self:
        """Refuses anyone else."""


class Parameter(NamedTuple):
    name: str
    place: Place
    kind: Any
    default: object

    @property
    def sent_as(self) -> str:
        return self.name.replace("_", "-") if self.place == "header" else self.name

    def read(self, call: Call) -> object:
        given = {"path": call.path, "query": call.query, "header": call.headers}[self.place].get(self.sent_as)
        if given is not None:
            return read_parameter(self.kind, given, self.sent_as)
        if self.default is REQUIRED:
            raise Problem("missing_field", field=self.sent_as)
        return self.default


@dataclass(frozen=True, eq=False)
class Route:
    """`compress` marks a reply that is worth packing, for whoever sends it over a network."""

    method: Method
    path: str
    work: Handler
    tag: str
    status: int = 200
    rate: Rate | None = None
    most_bytes: int = BODY_BYTES
    compress: bool = False

    @property
    def name(self) -> str:
        return self.work.__name__

    @cached_property
    def _hints(self) -> dict[str, Any]:
        return get_type_hints(self.work, include_extras=True)

    @cached_property
    def caller(self) -> type[Caller] | None:
        first: type = next(iter(self._hints.values()))
        return first if issubclass(first, Caller) else None

    @cached_property
    def parameters(self) -> list[Parameter]:
        """In the order in which they are checked."""
        _, *others = inspect.signature(self.work).parameters.values()
        found = [
            Parameter(each.name, self._place_of(each.name), self._hints[each.name], each.default)
            for each in others
            if each.name not in ("body", "address")
        ]
        return sorted(found, key=lambda parameter: get_args(Place).index(parameter.place))

    def _place_of(self, name: str) -> Place:
        if f"{{{name}}}" in self.path:
            return "path"
        return "header" if HEADER in unwrapped(self._hints[name])[1] else "query"

    @cached_property
    def upload(self) -> Media | None:
        return _media(self._hints.get("body"))

    @cached_property
    def body(self) -> Any:
        """The type of its JSON body, if it takes one."""
        return None if self.upload else self._hints.get("body")

    @cached_property
    def download(self) -> Media | None:
        return _media(self._hints["return"])

    @cached_property
    def reply(self) -> type:
        given = self._hints["return"]
        struct: type = get_args(given)[0] if get_origin(given) is Encoded else given
        return struct

    async def answer(self, services: Services, call: Call) -> Reply:
        """Checks, in this order: the JSON's syntax, the rate, the token, parameters, the body's fields."""
        sent = await _json_in(call) if self.body else None
        if self.rate:
            services.spend(self.rate, call.address)
        caller = await self.caller.admit(services, call) if self.caller else services
        arguments = {parameter.name: parameter.read(call) for parameter in self.parameters}
        if "address" in self._hints:
            arguments["address"] = call.address
        if self.body:
            arguments["body"] = read_body(self.body, sent)
        elif self.upload:
            arguments["body"] = await _upload_in(call)
        return self._reply_with(await self.work(caller, **arguments))

    def _reply_with(self, result: object) -> Reply:
        if isinstance(result, Download):
            assert self.download
            saved_as = {"Content-Disposition": f'attachment; filename="{result.filename}"'}
            return Reply(self.status, result.content, self.download.type, saved_as if result.filename else {})
        return Reply(self.status, result.json if isinstance(result, Encoded) else encode(result))


def _media(kind: Any) -> Media | None:
    return next((note for note in unwrapped(kind)[1] if isinstance(note, Media)), None)


async def _json_in(call: Call) -> object:
    """A body of another type stays bytes, which no route accepts: any site's form could send it."""
    body, content_type = await call.read_body(), call.headers.get("content-type", "")
    parsed = parse_json(body) if body and "json" in content_type.lower() else None
    return parsed if not body or is_json(content_type) else body


async def _upload_in(call: Call) -> bytes:
    body = await call.read_body()
    if body and "json" in call.headers.get("content-type", "").lower():
        parse_json(body)
    return body


class Routes:
    """One module's routes. Their paths begin alike."""

    def __init__(self, prefix: str, tag: str) -> None:
        self._prefix = prefix
        self._tag = tag
        self._routes: list[Route] = []

    def __iter__(self) -> Iterator[Route]:
        return iter(self._routes)

    def add(
        self,
        method: Method,
        path: str,
        *,
        status: int = 200,
        rate: Rate | None = None,
        most_bytes: int = BODY_BYTES,
        compress: bool = False,
    ) -> Callable[[H], H]:
        def declare(work: H) -> H:
            self._routes.append(
                Route(method, self._prefix + path, work, self._tag, status, rate, most_bytes, compress)
            )
            return work

        return declare
