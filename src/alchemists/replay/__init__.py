"""The file of a finished game, and its review."""
