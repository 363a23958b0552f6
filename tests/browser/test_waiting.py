import ast

from tests.browser.waiting import wait_until
from tests.locales.sources import ROOT


def test_a_bare_expression_is_polled_in_spite_of_the_content_security_policy(open_page):
    page = open_page("/")
    page.evaluate("window.polls = 0")
    assert wait_until(page, "++polls >= 3 && polls") == 3


def test_a_text_is_not_also_found_in_the_log(open_page):
    page = open_page("/")
    page.set_content('<b>Bo</b> <ol class="log"><li>Bo left</ol> <div data-announcer><p>Bo left</div>')
    assert page.get_by_text("Bo").all_text_contents() == ["Bo"]
    assert page.locator(".log").get_by_text("Bo").all_text_contents() == ["Bo left"]


def test_only_wait_until_polls_a_script():
    files = [file for folder in ("tests", "scripts", "benchmarks") for file in (ROOT / folder).rglob("*.py")]
    files += [file for file in (ROOT / "scripts").iterdir() if file.is_file() and not file.suffix]
    polling = {
        file.relative_to(ROOT).as_posix()
        for file in files
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr == "wait_for_function"
    }
    assert polling == {"tests/browser/waiting.py"}
