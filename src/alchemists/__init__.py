"""Play, learn and study the board game Alchemists."""
