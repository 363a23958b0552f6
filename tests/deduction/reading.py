"""What some notes are read as, or why they are refused."""

import pytest

from alchemists.deduction.links import import_notes
from alchemists.errors import Problem


def entries(notes):
    return [str(line.entry) for line in import_notes(notes).lines if line.entry]


def refusal(notes):
    with pytest.raises(Problem) as caught:
        import_notes(notes)
    assert "{" not in caught.value.translate("en") + caught.value.translate("pl")
    return caught.value
