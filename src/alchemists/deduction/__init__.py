"""Exact deduction over all 40,320 solutions."""

from alchemists.deduction.experiments import Experiment
from alchemists.deduction.notebook import Notebook
from alchemists.deduction.worlds import Worlds, entropy

__all__ = ["Experiment", "Notebook", "Worlds", "entropy"]
