"""The built client, and the folders into which it is exported."""

from pathlib import Path

from alchemists.errors import Problem

BUILT = Path(__file__).parent / "static"


def check_is_free(folder: Path, own_list: str) -> None:
    """Refuses a folder with other things in it. One that has `own_list` is an earlier export."""
    if not folder.exists() or (folder / own_list).is_file():
        return
    # A fresh repository for a static host holds only .git, and is as good as empty.
    if any(not entry.name.startswith(".") for entry in folder.iterdir()):
        raise Problem("export_folder_in_use", folder=str(folder))
