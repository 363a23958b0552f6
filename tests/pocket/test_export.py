import json
import re

import pytest

from alchemists.cli import run
from alchemists.errors import Problem
from alchemists.pocket.export import export


def names(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def test_every_page_is_of_the_pocket_edition_and_names_only_files_that_are_there(tmp_path, capsys):
    folder = tmp_path / "gry & żaby"
    assert run(["export", str(folder)]) == 0
    assert f"MB to {folder}" in capsys.readouterr().out
    for page in folder.rglob("*.html"):
        text = page.read_text(encoding="utf-8")
        assert 'content="pocket"' in text
        assert "default-src 'self'" in text
        links = re.findall(r'(?:href|src)="([^"]+)"', text)
        assert links
        assert all(not link.startswith("/") and (page.parent / link).is_file() for link in links), page
    release = json.loads(
        re.match(r"const RELEASE = (.*);", (folder / "sw.js").read_text(encoding="utf-8"))[1]
    )
    assert release["edition"] == "pocket"
    kept = {*release["assets"], *release["appFiles"], *(f"{page[2:]}index.html" for page in release["pages"])}
    unkept = {name for name in names(folder) - kept if not name.startswith("assets/python/")}
    assert unkept == {"sw.js", ".nojekyll", "pocket-files.json"}


@pytest.fixture
def built(tmp_path):
    for name in ("sw.js", "index.html", "assets/old.js"):
        (tmp_path / "built" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "built" / name).write_bytes(b"")
    return tmp_path / "built"


def test_a_new_export_clears_away_only_what_the_last_one_wrote(built, tmp_path):
    site = tmp_path / "site"
    export(site, built)
    (site / "CNAME").write_bytes(b"mine")
    (site / "pocket-files.json").write_text('["assets/old.js", "../built/sw.js"]', encoding="utf-8")
    (built / "assets" / "old.js").rename(built / "assets" / "new.js")
    export(site, built)
    assert names(site) == {"CNAME", "assets/new.js", "index.html", "sw.js", ".nojekyll", "pocket-files.json"}
    assert (built / "sw.js").exists()


def test_someone_elses_folder_and_an_unbuilt_client_are_refused(built, tmp_path):
    with pytest.raises(Problem, match="already holds other files"):
        export(tmp_path, built)
    with pytest.raises(Problem, match="built"):
        export(tmp_path / "site", tmp_path / "nothing")
    assert not (tmp_path / "site").exists()
