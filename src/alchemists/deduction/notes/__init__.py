"""Reads notes as people type and save them. A line is understood or refused, never guessed at."""

from alchemists.deduction.notes.files import MOST_BYTES, as_text
from alchemists.deduction.notes.grammar import read_cell
from alchemists.deduction.notes.lines import MOST_FACTS, read_lines, read_notes

__all__ = ["MOST_BYTES", "MOST_FACTS", "as_text", "read_cell", "read_lines", "read_notes"]
