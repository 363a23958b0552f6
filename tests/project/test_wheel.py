import os
import re
import subprocess
import sys
from importlib.metadata import distributions

from tests.locales.sources import ROOT
from tests.serving import Server


def python(*arguments, **options):
    return subprocess.check_output([sys.executable, *arguments], encoding="utf-8", **options)


def test_a_wheel_serves_and_exports_the_game_outside_the_checkout(tmp_path, monkeypatch, sqlite_url):
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    installed = tmp_path / "zażółć gęślą"
    python("-m", "pip", "install", "--no-deps", "--no-index", "--no-compile", "--target", installed, wheel)
    (package,) = distributions(path=[str(installed)])
    assert package.entry_points["alchemists"].load().__name__ == "main"

    monkeypatch.setenv("PYTHONPATH", str(installed))
    monkeypatch.chdir(tmp_path)
    assert python("-X", "utf8", "-c", "import alchemists; print(alchemists.__file__)").startswith(
        str(installed)
    )
    # With no program on the PATH, Node least of all.
    python("-m", "alchemists", "export", "pocket", env=os.environ | {"PATH": ""})
    assert len(list(tmp_path.glob("pocket/assets/python/*.bin"))) == 4
    with Server(sqlite_url) as server:
        for page in ("/", "/table/", "/notebook/", "/reader/", "/learn/"):
            script = re.search(r'<script[^>]* src="([^"]+)"', server.http.get(page).raise_for_status().text)
            assert "javascript" in server.http.get(page + script[1]).headers["content-type"]
        seats = [{"name": "Ada"}, {"bot": "random"}]
        table = server.http.post("/api/tables", json={"seats": seats}).raise_for_status().json()
        route, seat = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {table['tokens'][0]}"}
        seen = server.http.get(route, headers=seat).json()
        move = {"decision": seen["decision"], "move": seen["view"]["moves"][0]}
        assert server.http.post(f"{route}/moves", json=move, headers=seat).json()["step"] > seen["step"]
