"""The database's tables. Each module here declares some on `metadata`, and is found by itself.

A change needs a revision in ../migrations/versions; a test compares the two.
"""

import importlib
import pkgutil

from sqlalchemy import MetaData, Table

metadata = MetaData()


def all_tables() -> list[Table]:
    """Every table, after those that it refers to."""
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return metadata.sorted_tables
