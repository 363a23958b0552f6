"""The `alchemists` command.

Each public module here is one command. It has a `register(app)`, and imports what it needs only when run.
"""

import importlib
import io
import os
import pkgutil
import sys

import typer

from alchemists.errors import Problem

BAD_INPUT = 2


def _commands() -> typer.Typer:
    app = typer.Typer(
        help="Play, learn and study the board game Alchemists. With no command, runs the site.",
        callback=lambda: None,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    for module in pkgutil.iter_modules(__path__):
        if not module.name.startswith("_"):
            importlib.import_module(f"{__name__}.{module.name}").register(app)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A redirected stream on Windows cannot hold every name otherwise.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Runs one command line and gives its exit status. Bad input is one plain line, never a traceback."""
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    try:
        status = _commands()(arguments, prog_name="alchemists", standalone_mode=False)
    except Problem as problem:
        return _refuse(problem.message)
    except BrokenPipeError:
        # The reader went away, as `head` does; Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except typer.TyperException as error:
        return _refuse(error.format_message())
    except typer.Abort:
        return 130
    return status if isinstance(status, int) else 0


def _refuse(line: str) -> int:
    print(line, file=sys.stderr)
    return BAD_INPUT
