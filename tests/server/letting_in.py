"""`alchemists`, on a computer whose "Wi-Fi address" is the loopback address in a file."""

import os
import sys
import webbrowser
from pathlib import Path

from alchemists import cli
from alchemists.server import addresses

if __name__ == "__main__":
    folder = Path(os.environ["COMPUTER"])
    addresses.lan_address = lambda: (folder / "address").read_text(encoding="utf-8") or None
    webbrowser.open = lambda url: (folder / "opened").write_text(url + "\n", encoding="utf-8")
    sys.argv.remove("--no-browser")
    cli.main()
