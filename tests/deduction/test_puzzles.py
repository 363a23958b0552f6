import json
from functools import cache
from itertools import permutations

import pytest

from alchemists.alchemy import ALCHEMICALS, Solution
from alchemists.cli import run
from alchemists.deduction import Grade, Notebook
from alchemists.deduction.puzzles import Difficulty, Puzzle
from alchemists.deduction.reasoning import reason
from alchemists.errors import Problem

# A link of the first release. It must open for ever.
FIRST_LINK = "1-2-020-225-243"


@cache
def every_solution():
    return [Solution(order) for order in permutations(ALCHEMICALS)]


@pytest.mark.parametrize("difficulty", Difficulty)
def test_one_answer_and_no_spare_clue(difficulty):
    for seed in range(40):
        puzzle = Puzzle.new(difficulty, seed)
        assert Notebook(puzzle.notes).candidates(puzzle.ingredient) == (puzzle.answer,)
        for spare in puzzle.notes:
            others = Notebook([note for note in puzzle.notes if note != spare])
            assert len(others.candidates(puzzle.ingredient)) > 1
        assert Puzzle.from_code(puzzle.code) == puzzle


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_answer_is_what_trying_every_solution_gives(difficulty):
    puzzle = Puzzle.new(difficulty, seed=99)
    fitting = (each for each in every_solution() if all(clue.holds(each) for clue in puzzle.clues))
    assert {each[puzzle.ingredient] for each in fitting} == {puzzle.answer}


def test_difficulty_is_the_reasoning_needed_and_not_the_number_of_clues():
    grades = {"easy": Grade.SIMPLE, "medium": Grade.COMBINED, "hard": Grade.SUPPOSITION}
    sizes = []
    for difficulty, grade in grades.items():
        puzzles = [Puzzle.new(difficulty, seed) for seed in range(20)]
        sizes.append({len(puzzle.clues) for puzzle in puzzles})
        for puzzle in puzzles:
            assert puzzle.difficulty == difficulty
            assert puzzle.explain().grade <= grade
            if difficulty != "easy":
                assert len(reason(puzzle.clues, Grade(grade - 1)).candidates[puzzle.ingredient]) > 1
    assert set.intersection(*sizes)


def test_a_link_of_the_first_release_opens(client):
    sheet = client.get(f"/api/puzzles/{FIRST_LINK}").json()
    assert sheet["notes"] == ["mushroom + toad = red+", "toad has blue-", "toad + flower = green-"]
    assert (sheet["ingredient"], sheet["answer"], sheet["difficulty"]) == ("toad", "+--", "easy")
    assert set(sheet["against"]) == set(ALCHEMICALS) - {"+--"}
    for guess, steps in sheet["against"].items():
        assert ["toad", guess] in steps[-1]["cells"]


@pytest.mark.parametrize(
    "code",
    ["", "1-2", "1-2-020-225", "1-2-020-021-243", "1-2-226", "1-8-020", "1-٢-020", FIRST_LINK + "-020" * 6],
)
def test_a_code_that_is_no_puzzle_is_refused(code):
    with pytest.raises(Problem, match="cut off"):
        Puzzle.from_code(code)


def test_a_newer_code_is_told_apart(client):
    assert client.get("/api/puzzles/2-anything").json()["error"]["code"] == "newer_puzzle"


def test_the_command_and_the_route_give_the_same_puzzle_for_a_seed(capsys, client):
    assert run(["puzzle", "--difficulty", "hard", "--seed", "5", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    served = client.get("/api/puzzles", params={"difficulty": "hard", "seed": 5}).json()
    assert all(printed[key] == served[key] for key in ("notes", "ingredient", "answer", "code"))


def test_the_printed_puzzle_is_a_notes_file_that_keeps_its_answer_back(capsys):
    puzzle = Puzzle.new("medium", 5)
    for extra, shown in (([], False), (["--answer"], True)):
        assert run(["puzzle", "--difficulty", "medium", "--seed", "5", *extra]) == 0
        printed = capsys.readouterr().out
        assert Notebook.parse(printed).facts == puzzle.clues
        assert (f"is {puzzle.answer}." in printed) == shown


def test_an_unknown_difficulty_names_the_known_ones(capsys):
    assert run(["puzzle", "--difficulty", "brutal"]) == 2
    assert "easy, medium, hard" in capsys.readouterr().err
