"""Exact deduction over all 40,320 solutions, with explanations and advice."""

from alchemists.deduction.advice import Advice
from alchemists.deduction.experiments import Experiment
from alchemists.deduction.notebook import Notebook
from alchemists.deduction.reasoning import reason
from alchemists.deduction.steps import Explanation, Grade, Step
from alchemists.deduction.worlds import Worlds, entropy

__all__ = ["Advice", "Experiment", "Explanation", "Grade", "Notebook", "Step", "Worlds", "entropy", "reason"]
