import re
from collections import Counter

import pytest
from fluent.syntax import ast

from alchemists.locales import LANGUAGES
from tests.locales.catalog import CATALOG, entries, messages, parameters, parts
from tests.locales.sources import ANY, read_sources

CASES = {"gen", "dat", "acc", "ins", "loc"}
# A library's own words, which are English.
ONLY_IN_ENGLISH = {"error-bad_field": {"reason"}}
# The notes' parser adds it to each problem on the way out.
ADDED_LATER = {"line"}
each_language = pytest.mark.parametrize("language", LANGUAGES)


def pattern_of(template):
    return re.compile(".+".join(map(re.escape, template.split(ANY))))


def names_in(language):
    return [
        call.arguments for call in parts(entries(language), ast.FunctionReference) if call.id.name == "NAME"
    ]


def assert_none(faults):
    """Lists them all, which pytest would cut short."""
    if faults := sorted(faults):
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.fixture(scope="module")
def sources():
    return read_sources()


@each_language
def test_everything_parses(language):
    assert_none(junk.content for junk in parts(entries(language), ast.Junk))


@each_language
def test_no_id_is_defined_twice(language):
    defined = Counter(
        (type(each), each.id.name) for each in parts(entries(language), (ast.Message, ast.Term))
    )
    assert_none(name for (_, name), times in defined.items() if times > 1)


def test_both_languages_have_the_same_messages():
    def ids(language):
        attributes = [
            (name, each.id.name)
            for name, message in messages(language).items()
            for each in message.attributes
        ]
        return {*messages(language), *(f"{name}.{each}" for name, each in attributes if each not in CASES)}

    assert_none(ids("en") ^ ids("pl"))


def test_both_languages_take_the_same_parameters():
    """Only a number that one language inflects by, and does not show, may be missing from the other."""
    english, polish = messages("en"), messages("pl")
    faults = []
    for name in english.keys() & polish.keys():
        odd = parameters(english[name]) ^ parameters(polish[name], "pl")
        for choice in parts([english[name], polish[name]], ast.SelectExpression):
            if "one" in [getattr(variant.key, "name", None) for variant in choice.variants]:
                odd -= parameters(choice.selector) - parameters(choice.variants)
        faults += [f"{name}: {parameter}" for parameter in odd - ONLY_IN_ENGLISH.get(name, set())]
    assert_none(faults)


@each_language
def test_messages_refer_only_to_what_exists(language):
    known = messages(language)
    terms = {term.id.name for term in parts(entries(language), ast.Term)}
    missing = {each.id.name for each in parts(entries(language), ast.MessageReference)} - known.keys()
    missing |= {each.id.name for each in parts(entries(language), ast.TermReference)} - terms
    kinds = {name.rpartition("-")[0] for name in known}
    for call in names_in(language):
        missing |= {each.value for each in parts(call.positional[0], ast.StringLiteral)} - kinds
        missing |= {each.value.value for each in call.named} - CASES
    assert_none(missing)


def test_every_message_and_problem_in_the_code_exists(sources):
    known = messages("en")
    missing = [each for each in sources.requests if not any(map(pattern_of(each.id).fullmatch, known))]
    assert len(sources.requests) > 100
    assert_none(f"{each.place}: {each.id.replace(ANY, '*')}" for each in missing)


def test_every_request_brings_the_parameters_of_its_message(sources):
    known = messages("en")
    told = [each for each in sources.requests if each.params is not None and each.id in known]
    lacking = {
        f"{each.place}: {each.id}": parameters(known[each.id].value) - each.params - ADDED_LATER
        for each in told
    }
    assert_none(f"{place} lacks {names}" for place, names in lacking.items() if names)


def test_no_message_is_unused(sources):
    strings = {string.partition(".")[0] for string in sources.strings}
    strings |= {f"error-{string}" for string in strings}
    for language in LANGUAGES:
        strings |= {each.id.name for each in parts(entries(language), ast.MessageReference)}
        strings |= {f"{call.positional[0].value}-{ANY}" for call in names_in(language)}
    # A name is asked for by its kind and an identifier that comes from the engine.
    kinds = re.findall(
        r"^([a-z]+)-", (CATALOG / "en" / "names.ftl").read_text(encoding="utf-8"), re.MULTILINE
    )
    strings |= {f"{kind}-{ANY}" for kind in sources.name_kinds | (set(kinds) & sources.strings)}
    # A template counts only if it starts with a prefix of its own: `error-${code}` would excuse every error.
    templates = [
        pattern_of(each) for each in strings if re.match(rf"(?!error-{ANY})[a-z]+-[\w-]*{ANY}", each)
    ]
    unused = [name for name in messages("en") if name not in strings]
    assert_none(name for name in unused if not any(each.fullmatch(name) for each in templates))
