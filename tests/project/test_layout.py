import ast
from collections import defaultdict

from tests.locales.sources import ROOT

PACKAGE, TESTS = ROOT / "src" / "alchemists", ROOT / "tests"


def nodes(folder):
    for file in sorted(folder.rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            yield file.relative_to(ROOT).as_posix(), node


def test_a_class_name_has_one_meaning():
    homes = defaultdict(list)
    for file, node in nodes(PACKAGE):
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            homes[node.name].append(file)
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


def test_no_test_imports_another():
    found = []
    for file, node in nodes(TESTS):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [f"{getattr(node, 'module', '')}.{each.name}" for each in node.names]
            found += [(file, name) for name in names if ".test_" in name]
    assert found == []


def test_the_tests_mirror_the_package():
    def folders(top):
        return {file.parent.relative_to(top).as_posix() for file in top.rglob("*.py")}

    assert folders(TESTS) - folders(PACKAGE) == {"browser", "project"}
