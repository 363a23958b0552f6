import pytest

from alchemists.errors import excerpt
from alchemists.letters import is_blank

FAMILY = "👩\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
SIGNS = [FAMILY, SCOTLAND, "🇵🇱", "👍🏽", "1\ufe0f\u20e3", "z\u0307", "\u1112\u1161\u11ab", "\U0001fae9"]


@pytest.mark.parametrize(
    "code",
    [0xAD, 0x34F, 0x115F, 0x1160, 0x17B4, 0x180E, 0x2065, 0x2800, 0x3164, 0xFE0F, 0xFFA0, 0x1D159, 0xE0002],
)
def test_what_shows_nothing_is_blank(code):
    assert is_blank(f"{chr(code)} \u200b{chr(code)}")
    assert not is_blank(f"{chr(code)}a")


@pytest.mark.parametrize("name", [*SIGNS, "李", "한", "⠁", "?", "مریم"])
def test_any_visible_sign_will_do(name):
    assert not is_blank(name)


@pytest.mark.parametrize("sign", SIGNS)
def test_an_excerpt_never_ends_inside_a_sign(sign):
    assert excerpt(sign) == sign
    for limit in range(len(sign), 4 * len(sign)):
        assert excerpt(sign * 5, limit) == sign * (limit // len(sign)) + "…"


def test_an_excerpt_stays_short_and_steers_nothing():
    assert excerpt("a\x1b\n\u202e\ud800b") == "a    b"
    assert len(excerpt("a" + "\u0301" * 500)) == 41
