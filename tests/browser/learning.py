"""What the tests of the learning pages share."""

import json
from pathlib import Path

from tests.browser.checks import LAPTOP, PHONE

STORED = json.loads((Path(__file__).parent / "fixtures/learn-1.json").read_text(encoding="utf-8"))
DEVICES = [("en", LAPTOP, False), ("pl", PHONE, True)]
