"""Problems with an HTTP status, and the one shape in which every error is sent. A plain Problem is a 422."""

import msgspec
from msgspec import Struct

from alchemists.errors import Message, Problem
from alchemists.locales import LANGUAGES


class Refusal(Problem):
    status = 422


class Unauthorized(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class WrongMethod(Refusal):
    status = 405


class TooSlow(Refusal):
    status = 408


class Conflict(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


class Broken(Refusal):
    status = 500


class Unavailable(Refusal):
    status = 503


class Unstored(Unavailable):
    """A browser's storage has refused, and asking again by itself would not help."""

    status = 507


class ErrorDetail(Message, frozen=True, kw_only=True):
    message: str


class Error(Struct):
    error: ErrorDetail


def status_of(problem: Problem) -> int:
    return problem.status if isinstance(problem, Refusal) else Refusal.status


def language_asked(accept_language: str) -> str:
    language = accept_language[:2].lower()
    return language if language in LANGUAGES else "en"


def error_body(problem: Problem, accept_language: str = "") -> bytes:
    message = problem.translate(language_asked(accept_language))
    return msgspec.json.encode(Error(ErrorDetail(problem.code, problem.params, message=message)))
