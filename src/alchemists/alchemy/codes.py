"""The official app's game codes: four letters, or five with the golem."""

from __future__ import annotations

import random
import secrets
from collections.abc import Iterator
from string import ascii_uppercase as LETTERS

from msgspec import Struct

from alchemists.alchemy.elements import INGREDIENTS, Alchemical, Ingredient
from alchemists.alchemy.golem import TRIGGERS, Golem, Trigger
from alchemists.alchemy.solution import SOLUTION_COUNT, Solution
from alchemists.errors import Problem

_POOL = tuple(map(Alchemical, ["++-", "-++", "+-+", "--+", "+--", "-+-", "+++", "---"]))
_PICKERS = tuple(
    map(
        Ingredient,
        ["fern", "bird_claw", "mushroom", "flower", "mandrake", "scorpion", "toad", "raven_feather"],
    )
)
_KEYS = (7, 13, 19, 29, 37, 43, 53, 61)
_BITS = ("ones", "twos", "fours")


class Secret(Struct, frozen=True):
    """All that a code stands for."""

    solution: Solution
    golem: Golem | None = None


class _Scheme(Struct, frozen=True):
    key_factor: int
    modulus: int
    first_tail: int


_FOUR_LETTERS = _Scheme(key_factor=613, modulus=46_137, first_tail=5)
_FIVE_LETTERS = _Scheme(key_factor=18_617, modulus=1_485_172, first_tail=0)


def clean_code(typed: str) -> str:
    """The code in capitals, without stray spaces."""
    code = "".join(typed.split()) if isinstance(typed, str) and len(typed) < 100 else ""
    if not (len(code) in (4, 5) and code.isascii() and code.isalpha()):
        raise Problem("bad_code")
    return code.upper()


def is_ambiguous(code: str) -> bool:
    """Whether the official web and Android apps are reported to read this clean code differently."""
    return len(code) == 5 and code[3] <= "E"


def read_code(typed: str) -> Secret:
    code = clean_code(typed)
    a, b, c, d, *rest = map(LETTERS.index, code)
    if not rest and (code == "DEMO" or d < _FOUR_LETTERS.first_tail):
        return Secret(_solution([a % 8, b % 7, c % 6, d % 5, c // 6 % 4, b // 7 % 3, a // 8 % 2]))

    scheme = _FIVE_LETTERS if rest else _FOUR_LETTERS
    late = a % 2 + 2 * (b % 2) + 4 * (c % 2)
    tail = d + 26 * sum(rest) - scheme.first_tail
    number = a // 2 + 13 * (b // 2) + 169 * (c // 2) + 2197 * tail
    number = (number - scheme.key_factor * _KEYS[late]) % scheme.modulus
    digits = {}
    for name, base in _digits(late, golem=bool(rest)):
        number, digits[name] = divmod(number, base)
    first_pick = sum(digits[name] << place for place, name in enumerate(_BITS))
    solution = _solution([first_pick, *(digits[f"pick{n}"] for n in range(1, 7))])
    if not rest:
        return Secret(solution)
    chest = TRIGGERS[digits["chest"]]
    return Secret(solution, Golem(_beside(chest)[digits["ears"]], chest))


def new_code(*, golem: bool = False, rng: random.Random | None = None) -> str:
    """A code for a uniformly drawn secret. Random letters would favor some solutions."""
    rng = rng or secrets.SystemRandom()
    solution = Solution.numbered(rng.randrange(SOLUTION_COUNT))
    chest = rng.choice(TRIGGERS)
    secret = Secret(solution, Golem(rng.choice(_beside(chest)), chest) if golem else None)
    return rng.choice(list(codes_for(secret)))


def codes_for(secret: Secret) -> Iterator[str]:
    """Every code that may be issued for this secret."""
    pool = list(_POOL)
    digits = {}
    for n, ingredient in enumerate(_PICKERS):
        digits[f"pick{n}"] = pool.index(secret.solution[ingredient])
        pool.remove(secret.solution[ingredient])
    digits |= {name: digits["pick0"] >> place & 1 for place, name in enumerate(_BITS)}
    scheme = _FOUR_LETTERS
    if secret.golem:
        scheme = _FIVE_LETTERS
        digits["chest"] = TRIGGERS.index(secret.golem.chest)
        digits["ears"] = _beside(secret.golem.chest).index(secret.golem.ears)

    for late, key in enumerate(_KEYS):
        least, span = 0, 1
        for name, base in _digits(late, golem=secret.golem is not None):
            least += digits[name] * span
            span *= base
        for number in range(least, scheme.modulus, span):
            tail, head = divmod((number + scheme.key_factor * key) % scheme.modulus, 2197)
            letters = [head // 13**place % 13 * 2 + (late >> place & 1) for place in range(3)]
            letters += [tail % 26, tail // 26] if secret.golem else [tail + scheme.first_tail]
            code = "".join(LETTERS[letter] for letter in letters)
            if code != "DEMO" and not is_ambiguous(code):
                yield code


def _digits(late: int, *, golem: bool) -> Iterator[tuple[str, int]]:
    """The digits of a code's number, lowest first, with their bases. `late` has a bit per `_BITS`."""
    for stage in range(6):
        bit = stage % 3
        if (late >> bit & 1) == stage // 3:
            if golem and bit < 2:
                yield (("chest", 6), ("ears", 4))[bit]
            yield _BITS[bit], 2
        yield f"pick{stage + 1}", 7 - stage


def _beside(chest: Trigger) -> list[Trigger]:
    return [trigger for trigger in TRIGGERS if trigger.color is not chest.color]


def _solution(picks: list[int]) -> Solution:
    pool = list(_POOL)
    picked = {ingredient: pool.pop(pick) for ingredient, pick in zip(_PICKERS, [*picks, 0], strict=True)}
    return Solution(tuple(picked[ingredient] for ingredient in INGREDIENTS))
