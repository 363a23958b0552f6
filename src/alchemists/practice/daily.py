"""The deal and the puzzle of a date. Anyone can compute them, so they are played on trust."""

import re
from datetime import date

from alchemists.deduction.puzzles import Difficulty, Puzzle
from alchemists.errors import Problem, excerpt
from alchemists.game import Game

# The magister searches until its time is up, so it would play differently on each device.
DAILY_BOT = "adept"
# From Monday.
_DIFFICULTIES = (Difficulty.EASY,) * 2 + (Difficulty.MEDIUM,) * 3 + (Difficulty.HARD,) * 2


def read_date(text: str) -> date:
    """Only as 2026-03-01, so that a day has one name."""
    try:
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise Problem("bad_date", text=excerpt(text))


def daily_deal(day: date) -> Game:
    return Game.new(2, "apprentice", _seed(day), first=day.toordinal() % 2)


def daily_puzzle(day: date) -> Puzzle:
    return Puzzle.new(_DIFFICULTIES[day.weekday()], _seed(day))


def _seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
