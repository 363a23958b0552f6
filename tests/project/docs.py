"""The examples in the docs."""

import re
from textwrap import dedent


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return [dedent(each) for each in re.findall(rf"(?ms)^ *```{language}\n(.*?)^ *```$", text)]
