"""Hatch's hook: puts the built client into the wheel, so that an installed game needs no Node."""

import runpy
import shutil
import tempfile
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientHook(BuildHookInterface[Any]):
    _scratch: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        client = SimpleNamespace(**runpy.run_path(str(root / "scripts" / "tools" / "client.py")))
        if not client.is_built(root):
            if version != "editable":
                # In a copy: the sources may be read-only, or serving a game just now.
                self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
                copy = Path(self._scratch.name).resolve()
                for file in client.sources(root):
                    (copy / file).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(root / file, copy / file)
                root = copy
            client.build(root)
        if version != "editable":
            build_data["force_include"][str(root / client.STATIC)] = "alchemists/static"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            self._scratch.cleanup()
