"""Anyone's own bot, named `module:Class`. Importing runs code: take the name only from the command line."""

import importlib
import sys
from collections.abc import Callable
from pathlib import Path

from alchemists.bots.base import Bot
from alchemists.errors import Problem, excerpt


def load_bot(name: str) -> Callable[..., Bot]:
    """The class, which is built as `Class(seed=N)`. Its module may lie in the current folder."""
    module_name, _, class_name = name.rpartition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in [*module_name.split("."), class_name]):
        raise Problem("bot_name_form", name=excerpt(name, 80))
    # An installed command, unlike `python`, does not look in the current folder.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    try:
        found: Callable[..., Bot] = getattr(importlib.import_module(module_name), class_name)
    except (Exception, SystemExit) as error:
        reason = excerpt(f"{type(error).__name__}: {error}", 200)
        raise Problem("bot_not_loaded", name=excerpt(name, 80), reason=reason) from error
    if not callable(found) or not hasattr(found, "choose"):
        raise Problem("bot_cannot_choose", name=excerpt(name, 80))
    return found
