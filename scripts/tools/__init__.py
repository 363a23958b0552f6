"""What scripts/play and scripts/test are made of. It needs nothing but the standard library."""

import sys

# This file, like those two, must parse on any Python, so that an old one gets to say this.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Alchemists needs Python 3.11 or later, and this is "
        + sys.version.split()[0]
        + ". Get it from https://www.python.org/downloads/"
    )
