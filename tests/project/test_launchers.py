import os
import shutil
import subprocess
import sys

from tests.locales.sources import ROOT


def test_the_windows_launcher_is_as_cmd_needs_it():
    """With bare line feeds it misses labels, and it reads other letters in the console's code page."""
    content = (ROOT / "Play on Windows.bat").read_bytes()
    assert content.isascii()
    assert content.count(b"\r\n") == content.count(b"\n") > 0


def test_this_systems_launcher_starts_the_game_from_any_folder(tmp_path):
    name = "Play on Windows.bat" if sys.platform == "win32" else "Play on a Mac.command"
    folder = tmp_path / "gry & żaby"
    (folder / "scripts").mkdir(parents=True)
    (folder / "scripts" / "play").write_text("import sys; print('playing', *sys.argv[1:])", encoding="utf-8")
    launcher = shutil.copy(ROOT / name, folder)
    path = os.pathsep.join([os.path.dirname(sys.executable), *os.get_exec_path()])  # noqa: PTH120
    said = subprocess.check_output([launcher, "--lan"], cwd=tmp_path, env=os.environ | {"PATH": path})
    assert said.split() == [b"playing", b"--lan"]
