import re
from pathlib import Path

import pytest

from alchemists import locales
from alchemists.preview.figures import figures

TIPS = (Path(__file__).parents[2] / "web/learn/coach/tips.ts").read_text(encoding="utf-8")


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_even_the_rarest_tip_has_words_and_figures(language):
    """One game in the browser does not come upon them all."""
    catalog = (Path(locales.__file__).parent / language / "coach.ftl").read_text(encoding="utf-8")
    tips = dict(re.findall(r"^coach-tip-(\w+) =(.*(?:\n .*)*)", catalog, re.MULTILINE))
    given = re.findall(r'id: "(\w+)"|space\("(?:\w+", ")?(\w+)"\)', TIPS)
    assert set(tips) == {"".join(found) for found in given}
    known = {
        *figures().numbers.__struct_fields__,
        *re.findall(r"^    (\w+): ", TIPS.split("tipParams")[1], re.MULTILINE),
    }
    assert set(re.findall(r"\$(\w+)", " ".join(tips.values()))) <= known
