import pytest

from alchemists.errors import Problem
from alchemists.reader.export import export


@pytest.fixture
def built(tmp_path):
    files = {
        "reader/reader-files.json": '["../assets/reader.js"]',
        "reader/index.html": '<html data-server="yes"><script src="../assets/reader.js">',
        "reader/sw.js": "",
        "assets/reader.js": "reader",
        "assets/table.js": "table",
    }
    for name, text in files.items():
        (tmp_path / "built" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "built" / name).write_text(text, encoding="utf-8")
    return tmp_path / "built"


def test_an_export_holds_only_the_reader_and_can_be_renewed(built, tmp_path):
    site = tmp_path / "żaba"
    (site / ".git").mkdir(parents=True)
    export(site, built)
    export(site, built)
    assert [file.name for file in (site / "assets").iterdir()] == ["reader.js"]
    page = (site / "index.html").read_text(encoding="utf-8")
    assert page == '<html data-server="no"><script src="./assets/reader.js">'


def test_someone_elses_site_is_not_overwritten(built, tmp_path):
    (tmp_path / "index.html").write_text("mine", encoding="utf-8")
    with pytest.raises(Problem, match="already holds other files"):
        export(tmp_path, built)
    assert (tmp_path / "index.html").read_text(encoding="utf-8") == "mine"


def test_without_a_built_page_nothing_is_written(tmp_path):
    with pytest.raises(Problem, match="not been built"):
        export(tmp_path / "site", tmp_path / "built")
    assert not (tmp_path / "site").exists()
