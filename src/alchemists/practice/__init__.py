"""Reasons to come back: the challenges, and the deal and the puzzle of each day."""
