"""The Fluent catalog, parsed."""

from functools import cache

from fluent.syntax import FluentParser, ast

from tests.locales.sources import ROOT

CATALOG = ROOT / "src" / "alchemists" / "locales"


@cache
def entries(language):
    files = sorted((CATALOG / language).glob("*.ftl"))
    parser = FluentParser(with_spans=False)
    return [entry for file in files for entry in parser.parse(file.read_text(encoding="utf-8")).body]


@cache
def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ast.Message)}


def parts(node, kind):
    if isinstance(node, kind):
        yield node
    children = (
        node if isinstance(node, list) else vars(node).values() if isinstance(node, ast.BaseNode) else ()
    )
    for child in children:
        yield from parts(child, kind)


def parameters(node, language="en"):
    """With those of the messages that it includes."""
    found = {variable.id.name for variable in parts(node, ast.VariableReference)}
    for reference in parts(node, ast.MessageReference):
        if included := messages(language).get(reference.id.name):
            chosen = [
                each
                for each in included.attributes
                if reference.attribute and each.id.equals(reference.attribute)
            ]
            found |= parameters(chosen or included.value, language)
    return found
