"""Game files, for the commands that read them."""

from pathlib import Path

from alchemists.bots import full_name
from alchemists.errors import excerpt
from alchemists.replay.game_file import GameFile, distrusted
from alchemists.replay.wrappings import MOST_BYTES


def read_game_file(file: Path) -> GameFile:
    with file.open("rb") as stream, distrusted():
        return GameFile.from_bytes(stream.read(MOST_BYTES + 1))


def names_in(record: GameFile) -> list[str]:
    bots = [full_name(str(player.bot), player.style) for player in record.players]
    # A file is anyone's text, so nothing in it may steer the terminal.
    return [excerpt(player.name or f"{bots[seat]} {seat + 1}") for seat, player in enumerate(record.players)]
