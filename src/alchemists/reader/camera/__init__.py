"""Recognizes ingredient cards in photos, from a deck that its owner has taught.

Importing this loads OpenCV, so the rest of the package does it only when a photo arrives.
"""

from alchemists.reader.camera.deck import Deck
from alchemists.reader.camera.scanning import Unsure, scan
from alchemists.reader.camera.teaching import teach

__all__ = ["Deck", "Unsure", "scan", "teach"]
