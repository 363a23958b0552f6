"""Problems with an HTTP status, and the one shape in which every error is sent. A plain Problem is a 422."""

import logging
import traceback
from typing import Any

import msgspec
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from msgspec import Struct
from starlette.exceptions import HTTPException

from alchemists.errors import Message, Problem, excerpt
from alchemists.locales import LANGUAGES

log = logging.getLogger("alchemists")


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


class ErrorDetail(Message, frozen=True, kw_only=True):
    message: str


class Error(Struct):
    error: ErrorDetail


def status_of(problem: Problem) -> int:
    return problem.status if isinstance(problem, Refusal) else Refusal.status


def error_body(problem: Problem, accept_language: str = "") -> bytes:
    language = accept_language[:2].lower()
    message = problem.translate(language if language in LANGUAGES else "en")
    return msgspec.json.encode(Error(ErrorDetail(problem.code, problem.params, message=message)))


def error_response(problem: Problem, accept_language: str = "") -> Response:
    status = status_of(problem)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}, 503: {"Retry-After": "2"}}
    return Response(error_body(problem, accept_language), status, headers.get(status), "application/json")


def log_failure(what: str, error: BaseException) -> None:
    """Logs where it went wrong but not the error's own text, which may quote a token or a hidden card."""
    frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    log.error("%s: %s\n%s", what, type(error).__name__, frames)


def handle_errors(app: FastAPI) -> None:
    async def respond(request: Request, error: Exception) -> Response:
        response = error_response(_as_problem(error), request.headers.get("accept-language", ""))
        if isinstance(error, HTTPException):
            response.headers.update(error.headers or {})
        return response

    for kind in (Problem, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, respond)


def _as_problem(error: Exception) -> Problem:
    # FastAPI wraps whatever is raised while it reads a body.
    for cause in (error, error.__cause__):
        if isinstance(cause, Problem):
            return cause
    if isinstance(error, RequestValidationError):
        return _invalid(error.errors()[0])
    assert isinstance(error, HTTPException)
    by_status: dict[int, Problem] = {
        401: Unauthorized("unknown_token"),
        404: NotFound("no_such_page"),
        405: WrongMethod("wrong_method"),
        413: TooLarge("body_too_large"),
    }
    return by_status.get(error.status_code) or Problem("unreadable_body")


def _invalid(fault: dict[str, Any]) -> Problem:
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, Problem):
        return cause
    field = excerpt(".".join(map(str, fault["loc"][1:])), 80)
    if fault["type"] == "json_invalid" or not field:
        return Problem("unreadable_body")
    if fault["type"] == "missing":
        return Problem("missing_field", field=field)
    if fault["type"] == "extra_forbidden":
        return Problem("unknown_field", field=field)
    return Problem("bad_field", field=field, reason=excerpt(fault["msg"], 200))
