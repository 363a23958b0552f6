import pytest

from alchemists import locales
from alchemists.coach.lesson import lesson
from alchemists.reader import Reader


def test_the_answers_are_those_of_the_code_demo():
    answers = [(task.kind, *task.answers) for task in lesson().tasks]
    assert ("quiz", "green+") in answers
    assert ("deduce", "+-+") in answers
    assert ("cross", "-+-", "-++", "--+", "---") in answers
    assert [found for kind, found, *_ in answers if kind == "exam"] == ["red+", "green+", "neutral"]
    assert lesson().triangle == {pair: Reader("DEMO").mix(*pair.split()) for pair in lesson().triangle}
    assert len(lesson().triangle) == 28


def test_a_wrong_answer_in_the_quiz_gets_its_own_reason():
    quiz = next(task for task in lesson().tasks if task.kind == "quiz")
    assert {potion: remark.code for potion, remark in quiz.wrong.items()} == {
        "red+": "same_size",
        "red-": "same_size",
        "green-": "other_sign",
        "blue+": "signs_differ",
        "blue-": "signs_differ",
    }


@pytest.mark.parametrize("language", locales.LANGUAGES)
def test_every_wrong_answer_has_a_whole_sentence(language):
    for task in lesson().tasks:
        named = dict(zip(("first", "second"), task.ingredients, strict=False))
        assert task.wrong
        for remark in task.wrong.values():
            sentence = locales.text(f"lesson-wrong-{remark.code}", named | remark.params, language)
            assert sentence.endswith(".")
            assert "NAME" not in sentence
            assert "<aspect>" not in sentence
