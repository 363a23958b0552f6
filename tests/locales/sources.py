"""What the Python and TypeScript sources ask of the message catalog."""

import ast
import re
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).parents[2]
# Stands for the computed part of an f-string or template.
ANY = "\0"

_TYPESCRIPT_STRING = re.compile(r'"([\w.+-]+)"|`([\w.-]+(?:\$\{(?:[^{}]|\{[^{}]*\})*\}[\w.-]*)*)`')
_TYPESCRIPT_CALL = re.compile(r"(?<![\w.])(t|new Problem)\(")


@dataclass
class Request:
    """A message that is certainly asked for. `params` is None where they cannot be told."""

    place: str
    id: str
    params: set[str] | None = None


@dataclass
class Sources:
    strings: set[str] = field(default_factory=set)
    name_kinds: set[str] = field(default_factory=set)
    requests: list[Request] = field(default_factory=list)


def read_sources():
    found = Sources()
    trees = {file: ast.parse(file.read_bytes()) for file in (ROOT / "src").rglob("*.py")}
    problems = _problem_classes(trees.values())
    for file, tree in trees.items():
        _read_python(file, tree, problems, found)
    for folder in (ROOT / "web").iterdir():
        if folder.name not in ("node_modules", "generated"):
            for file in [*folder.rglob("*.ts"), *folder.rglob("*.tsx")]:
                _read_typescript(file, found)
    return found


def _problem_classes(trees):
    classes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    names = {"Problem"}
    while more := {each.name for each in classes if names & set(map(ast.unparse, each.bases))} - names:
        names |= more
    return names


def _python_strings(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return [node.value]
    if isinstance(node, ast.JoinedStr):
        return ["".join(part.value if isinstance(part, ast.Constant) else ANY for part in node.values)]
    if isinstance(node, ast.IfExp):
        return _python_strings(node.body) + _python_strings(node.orelse)
    return []


def _read_python(file, tree, problems, found):
    for node in ast.walk(tree):
        found.strings.update(_python_strings(node))
        if not (isinstance(node, ast.Call) and node.args):
            continue
        called, place = ast.unparse(node.func), f"{file.relative_to(ROOT)}:{node.lineno}"
        if called.rpartition(".")[2] in problems:
            given = {keyword.arg for keyword in node.keywords}
            for code in _python_strings(node.args[0]):
                found.requests.append(Request(place, f"error-{code}", None if None in given else given))
        elif called == "locales.name":
            found.name_kinds.update(_python_strings(node.args[0]))
        elif called == "locales.text":
            found.requests += [Request(place, name) for name in _python_strings(node.args[0])]


def _typescript_strings(code):
    pairs = _TYPESCRIPT_STRING.findall(code)
    # A template may hold strings of its own, which the first search steps over.
    inner = [plain for _, template in pairs for plain, _ in _TYPESCRIPT_STRING.findall(template) if plain]
    return [
        plain or re.sub(r"\$\{(?:[^{}]|\{[^{}]*\})*\}", ANY, template) for plain, template in pairs
    ], inner


def _first_argument(code, start):
    depth = 0
    for end in range(start, len(code)):
        depth += (code[end] in "([{") - (code[end] in ")]}")
        if depth < 0 or (depth == 0 and code[end] == ","):
            return code[start:end]
    return ""


def _read_typescript(file, found):
    code = file.read_text(encoding="utf-8")
    found.strings.update(*_typescript_strings(code))
    found.name_kinds.update(re.findall(r'\bname\(\s*"([\w-]+)"', code))
    for call in _TYPESCRIPT_CALL.finditer(code):
        line = code.count("\n", 0, call.start()) + 1
        # In `t(kind === "a" ? "b" : "c")` only the branches are ids.
        argument = re.sub(r'[=!]== "[^"]*"|\("[^"]*"\)|"[^"]*" in ', "", _first_argument(code, call.end()))
        for name in _typescript_strings(argument)[0]:
            message = name.partition(".")[0] if call[1] == "t" else f"error-{name}"
            found.requests.append(Request(f"{file.relative_to(ROOT)}:{line}", message))
