"""A request and its reply, apart from how they travel."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from alchemists.errors import Problem
from alchemists.refusals import error_body, status_of

T = TypeVar("T")

JSON = "application/json"
_ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}, 503: {"Retry-After": "2"}}


class Call(NamedTuple):
    """Headers go by their lowercase names. An upload is not read until its sender has been let in."""

    path: Mapping[str, str]
    query: Mapping[str, str]
    headers: Mapping[str, str]
    read_body: Callable[[], Awaitable[bytes]]
    address: str = ""


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    body: bytes
    media_type: str = JSON
    headers: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def refusing(cls, problem: Problem, accept_language: str = "") -> "Reply":
        status = status_of(problem)
        return cls(status, error_body(problem, accept_language), headers=_ADVICE.get(status, {}))


@dataclass(frozen=True, slots=True)
class Encoded(Generic[T]):
    """What a route gives that has its `T` as JSON already."""

    json: bytes


class Download(NamedTuple):
    content: bytes
    filename: str | None = None


class Media(NamedTuple):
    """Annotates a body that is taken as bytes, or a `Download`."""

    type: str
    required: bool = False
