"""Dispatch is checked against the unions, so a kind that they lack would slip through everywhere."""

from typing import get_args

import pytest

from alchemists.game import moves, questions


@pytest.mark.parametrize(
    ("base", "union"), [(moves.Move, moves.AnyMove), (questions._Asked, questions.Question)]
)
def test_a_union_has_every_kind_under_its_own_tag(base, union):
    kinds = get_args(union)
    assert set(kinds) == set(base.__subclasses__())
    assert len({kind.__struct_config__.tag for kind in kinds}) == len(kinds)


def test_any_question_has_the_fields_of_the_first_release():
    question = questions.DiscardQuestion(2)
    assert (question.kind, question.left, question.potion) == ("discard", 2, None)
    assert question.to_dict() == {"kind": "discard"} | questions.BLANKS | {"left": 2}
