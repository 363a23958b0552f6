"""The site: tables, their storage, and the HTTP API. `alchemists serve` runs it; nothing here is public."""
