"""The same routes inside a browser: over its storage, with bots in a second worker."""
