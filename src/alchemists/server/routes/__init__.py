"""The HTTP API. Each module here has a `router`, and is found by itself."""
