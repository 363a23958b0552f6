"""The lesson, and a seat's help and warnings, from what that seat knows."""
