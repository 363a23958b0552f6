import random
from collections import Counter

import pytest

from alchemists.alchemy.codes import Secret, codes_for, new_code, read_code
from alchemists.alchemy.solution import SOLUTION_COUNT, Solution
from alchemists.errors import Problem


@pytest.mark.parametrize(
    ("code", "alchemicals", "golem"),
    [
        ("DEMO", "++- --+ +-+ -+- --- +-- -++ +++", None),
        ("QTUE", "--+ ++- -++ +++ --- -+- +-- +-+", None),
        ("MQCX", "-+- +-- +++ -++ ++- --+ --- +-+", None),
        ("FJLL", "--+ +-+ --- +++ -+- +-- ++- -++", None),
        ("QUULF", "--- +-+ --+ -++ +-- ++- -+- +++", ("big blue", "big green")),
        ("XGMOA", "-+- -++ +-+ ++- +-- --- --+ +++", ("small blue", "small red")),
    ],
)
def test_known_codes(code, alchemicals, golem):
    secret = read_code(code)
    assert secret.solution.alchemicals == tuple(alchemicals.split())
    assert (secret.golem and (str(secret.golem.ears), str(secret.golem.chest))) == golem


def test_every_solution_round_trips():
    rng = random.Random(1)
    for number in range(SOLUTION_COUNT):
        secret = Secret(Solution.numbered(number))
        code = rng.choice(list(codes_for(secret)))
        assert code[3] > "E"
        assert read_code(code) == secret


def test_golem_codes_are_unambiguous_and_round_trip():
    rng = random.Random(2)
    golems = Counter()
    for _ in range(2400):
        code = new_code(golem=True, rng=rng)
        secret = read_code(code)
        assert code[3] > "E"
        assert code in codes_for(secret)
        golems[secret.golem] += 1
    assert len(golems) == 24
    assert 65 < min(golems.values()) <= max(golems.values()) < 135


def test_demo_is_never_issued():
    # These letters also fit the second scheme, where they would stand for another solution.
    twin = next(
        secret
        for secret in (Secret(Solution.numbered(number)) for number in range(SOLUTION_COUNT))
        if len(list(codes_for(secret))) < 8
    )
    assert "DEMO" not in codes_for(twin)
    assert twin != read_code("DEMO")


def test_case_and_spaces_do_not_matter():
    assert read_code(" d e\u00a0Mo\n") == read_code("DEMO")


@pytest.mark.parametrize("typed", ["", "ABC", "ABCDEF", "AB1D", "ŻABA", "ßßß", "A" * 10_000, None])
def test_anything_else_is_told_what_a_code_looks_like(typed):
    with pytest.raises(Problem, match="4 letters"):
        read_code(typed)
