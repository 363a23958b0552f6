"""The card reader for the boxed game: it holds a code's secret and answers questions about it."""

from alchemists.alchemy.golem import Reaction
from alchemists.reader.questions import Reader

__all__ = ["Reaction", "Reader"]
