"""Exact deduction over all 40,320 solutions, with explanations and advice."""

from alchemists.deduction.advice import Advice
from alchemists.deduction.experiments import Experiment
from alchemists.deduction.notebook import Notebook
from alchemists.deduction.puzzles import Puzzle
from alchemists.deduction.steps import Explanation, Grade, Step
from alchemists.deduction.worlds import Worlds

__all__ = ["Advice", "Experiment", "Explanation", "Grade", "Notebook", "Puzzle", "Step", "Worlds"]
