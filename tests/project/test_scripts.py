import ast
import json
import os
import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts.tools import client
from tests.locales.sources import ROOT

LOCKS = ROOT / "requirements"


@pytest.mark.parametrize("script", ["play", "test"])
def test_an_old_python_gets_one_clear_line(script):
    path = ROOT / "scripts" / script
    for file in (path, path.parent / "tools" / "__init__.py"):
        ast.parse(file.read_bytes(), feature_version=(3, 4))
    pretend = f"import runpy, sys; sys.version_info = (3, 9); runpy.run_path({script!r})"
    ran = subprocess.run([sys.executable, "-c", pretend], cwd=path.parent, capture_output=True, text=True)
    assert ran.returncode == 1
    assert ran.stderr.startswith("Alchemists needs Python 3.11 or later")
    assert ran.stderr.count("\n") == 1


@pytest.mark.parametrize("name", ["play", "test"])
def test_the_lock_fits_the_project(name):
    config = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = config["project"]["dependencies"] + config["dependency-groups"]["client"]
    if name == "test":
        wanted += [each for extra in config["project"]["optional-dependencies"].values() for each in extra]
        wanted += config["dependency-groups"]["test"]
    lines = (LOCKS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    for need in map(Requirement, wanted):
        versions = [str(pin.specifier)[2:] for pin in pins if pin.name == canonicalize_name(need.name)]
        assert versions, f"{need} is not locked: run scripts/lock"
        assert all(version in need.specifier for version in versions), f"{need}: run scripts/lock"


def test_players_get_the_versions_that_are_tested():
    play, test = (set(re.findall(r"\S+==\S+", lock.read_text("utf-8"))) for lock in sorted(LOCKS.iterdir()))
    assert play < test


def test_locks_hold_no_download_addresses():
    assert '"resolved"' not in (ROOT / "web" / "package-lock.json").read_text(encoding="utf-8")
    assert not [lock for lock in LOCKS.iterdir() if b"://" in lock.read_bytes()]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_the_client_is_rebuilt_when_its_sources_change(tmp_path, monkeypatch):
    calls = []

    def npm(root, command, *_):
        calls.append(command)
        (root / client.STATIC).mkdir(parents=True, exist_ok=True)
        write(
            root / "web/node_modules/.package-lock.json", (root / "web/package-lock.json").read_text("utf-8")
        )

    def after_writing(name, text):
        write(tmp_path / name, text)
        calls.clear()
        if not client.is_built(tmp_path):
            client.build(tmp_path)
        return calls

    def lock(version):
        return json.dumps({"packages": {"": {}, "node_modules/preact": {"version": version}}})

    write(tmp_path / "src/alchemists/game/components.py", "STUDENT_FEE = 1")
    monkeypatch.setattr(client, "npm", npm)
    assert after_writing("web/package-lock.json", lock("1")) == ["ci", "run"]
    assert after_writing("web/generated/api.d.ts", "types") == []
    assert after_writing("web/home/main.tsx", "new") == ["run"]
    assert after_writing("web/home/main.tsx", "new") == []
    assert after_writing("src/alchemists/locales/pl/home.ftl", "a = b") == ["run"]
    assert after_writing("web/package-lock.json", lock("2")) == ["ci", "run"]
    assert after_writing("src/alchemists/game/components.py", "STUDENT_FEE = 2") == ["run"]


@pytest.mark.parametrize(
    "source", ["import pytest\ndef test_it(): pytest.skip()", "import pytest\npytest.importorskip('absent')"]
)
def test_a_skip_fails_in_ci(tmp_path, source):
    write(tmp_path / "conftest.py", (ROOT / "tests" / "conftest.py").read_text(encoding="utf-8"))
    write(tmp_path / "test_it.py", source)
    settings = os.environ | {"NO_SKIPS": "1", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": str(ROOT)}
    ran = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, env=settings, capture_output=True)
    assert ran.returncode in (1, 2)
    assert b"Not allowed with NO_SKIPS" in ran.stdout
