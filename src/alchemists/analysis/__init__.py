"""From a view to prices, hints and warnings, and from a finished game to its review."""
