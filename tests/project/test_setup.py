"""The first run, on the systems and in the folders where players meet it."""

import importlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from scripts.tools import causes, client, progress
from tests.locales.sources import ROOT

WORKFLOW = ROOT / ".github" / "workflows" / "systems.yml"


def wheel(folder, name, tag="py3-none-any"):
    with zipfile.ZipFile(folder / f"{name}-1-{tag}.whl", "w") as file:
        file.writestr(f"{name}.py", "")
        file.writestr(f"{name}-1.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        file.writestr(f"{name}-1.dist-info/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        file.writestr(f"{name}-1.dist-info/RECORD", "")


@pytest.fixture
def set_up(tmp_path, monkeypatch):
    """Runs the real set-up and pip, with a folder of wheels for an index. Gives what was installed."""
    monkeypatch.syspath_prepend(ROOT / "scripts")
    setup = importlib.import_module("tools.setup")
    wheel(tmp_path, "plain")
    for name in ("opencv_python_headless", "vital"):
        wheel(tmp_path, name, "py3-none-macosx_99_0_x86_64")
    for name, value in {"NO_INDEX": "1", "FIND_LINKS": tmp_path, "TARGET": tmp_path / "installed"}.items():
        monkeypatch.setenv(f"PIP_{name}", str(value))
    monkeypatch.setattr(setup, "ROOT", tmp_path)
    monkeypatch.setattr(setup, "PYTHON", sys.executable)
    monkeypatch.setattr(setup, "_INSTALLED", tmp_path / "installed.txt")
    monkeypatch.setattr(setup, "_has_environment", lambda: True)
    monkeypatch.setattr(setup.client, "is_built", lambda _: True)
    (tmp_path / "requirements").mkdir()

    def run(*pins):
        (tmp_path / "requirements" / "play.txt").write_text("\n".join(pins), encoding="utf-8")
        setup.prepare("play")
        return [file.stem for file in (tmp_path / "installed").glob("*.py")]

    return run


def test_without_a_wheel_for_the_camera_all_else_installs_in_one_line(set_up, capfd):
    assert set_up("opencv-python-headless==1", "plain==1") == ["plain"]
    printed = capfd.readouterr()
    assert re.fullmatch(r"\[1/1\] Installing Python packages\.{3,} done \(\d+ s\)\n", printed.err)
    assert printed.out == ""
    set_up("opencv-python-headless==1", "plain==1")
    assert capfd.readouterr().err == ""


def test_another_missing_wheel_is_named_with_the_details(set_up, capfd):
    with pytest.raises(SystemExit, match="no ready-made vital for this computer"):
        set_up("plain==1", "vital==1")
    assert "No matching distribution" in capfd.readouterr().err


RETRY = "WARNING: Retrying (Retry(total={}, connect=None)) after connection broken by '{}': /simple/a/\n"
NOTHING = "ERROR: No matching distribution found for opencv-python-headless==1\n"


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (RETRY.format(0, "NewConnectionError") + NOTHING, "Connect to the internet"),
        (RETRY.format(4, "ReadTimeoutError") + NOTHING, "no ready-made opencv-python-headless"),
        (RETRY.format(0, "SSLError(CERTIFICATE_VERIFY_FAILED)") + NOTHING, "certificate"),
        ("npm error code EAI_AGAIN", "Connect to the internet"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("SyntaxError: Unexpected token", "reason is above"),
    ],
)
def test_a_failure_is_given_its_true_cause(output, cause):
    assert cause in causes.explain(output)


@pytest.mark.parametrize(
    ("terminal", "shown"), [(True, "\r[1/1] Waiting... 3 of 7 ("), (False, "Waiting....")]
)
def test_a_long_step_shows_that_it_goes_on(terminal, shown, tmp_path, monkeypatch):
    screen, seen = io.StringIO(), tmp_path / "seen"
    screen.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(progress, "_TICK_SECONDS", 0.01)

    def status(output):
        if shown in screen.getvalue():
            seen.touch()
        return output.partition(" chatter")[0]

    waiting = f"import os\nprint('3 of 7 chatter')\nwhile not os.path.exists({str(seen)!r}): pass"
    steps = progress.Steps(1)
    with steps.step("Waiting"):
        steps.run([sys.executable, "-c", waiting], status)
    assert shown in screen.getvalue()
    assert screen.getvalue().count("\n") == 1
    assert "chatter" not in screen.getvalue()


def test_scripts_run_without_a_shell_in_any_folder(tmp_path, monkeypatch):
    """There is no shell here, and none of npm's launchers, which on Windows break at such a name."""
    root = tmp_path / "a & b ^ %PATH% (ż)"
    tool = root / "web" / "node_modules" / "tool"
    tool.mkdir(parents=True)
    files = {
        tool / "cli.js": "require('fs').appendFileSync('heard', process.argv.slice(2).join('|') + ';')",
        root / "web/package.json": json.dumps({"scripts": {"build": "tool 'o ne' && tool two"}}),
        root / "web/package-lock.json": json.dumps(
            {"packages": {"node_modules/tool": {"bin": {"tool": "cli.js"}}}}
        ),
    }
    for file, text in files.items():
        file.write_text(text, encoding="utf-8")
    monkeypatch.setenv("npm_config_script_shell", str(tmp_path / "no shell"))
    client.npm(root, "run", "--silent", "build", "--", "x & ^y")
    assert (root / "web" / "heard").read_text(encoding="utf-8") == "o ne;two|x & ^y;"


def test_windows_is_told_to_pass_over_the_shebang():
    """A bare `py` follows `env python3` to the Store's stub."""
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), WORKFLOW]
    told = [found for page in pages for found in re.findall(r"(?<!`)[`']py\b( -3)?", page.read_text("utf-8"))]
    assert set(told) == {" -3"}


def test_the_workflow_runs_the_commands_of_the_readme():
    commands = re.findall(r"^python3 (\S+)", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE)
    assert re.findall(r"\$PYTHON (\S+)", WORKFLOW.read_text("utf-8")) == commands


def test_the_workflows_smoke_test_passes_here():
    subprocess.run(
        [sys.executable, ROOT / "scripts" / "smoke", sys.executable, "-m", "alchemists"], check=True
    )


def test_actionlint_accepts_the_workflows():
    path = os.pathsep.join([*os.get_exec_path(), str(ROOT / ".venv-actionlint" / "bin")])
    program = shutil.which("actionlint", path=path) or pytest.skip("actionlint is not installed")
    # Without the linters that it uses only if they happen to be there.
    subprocess.run([program, "-shellcheck=", "-pyflakes=", *WORKFLOW.parent.iterdir()], check=True)
