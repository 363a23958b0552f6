"""Makes the README's pictures from a folder of screenshots. scripts/screenshots runs it."""

import sys
from pathlib import Path

from PIL import Image

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
GAP = 24
SHOWN = {
    "table": ["table/laptop-en"],
    "phones": [
        "table-offer/phone-pl",
        "notebook-why/phone-en",
        "reader-result/phone-dark",
        "lesson-04/phone-en",
    ],
}

if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for name, screens in SHOWN.items():
        files = [Path(sys.argv[1], f"{screen}.png") for screen in screens]
        if not all(map(Path.exists, files)):
            continue
        parts = list(map(Image.open, files))
        width, height = parts[0].size
        picture = Image.new("RGBA", ((width + GAP) * len(parts) - GAP, height))
        for place, part in enumerate(parts):
            picture.paste(part, ((width + GAP) * place, 0))
        picture.save(PICTURES / f"{name}.webp", quality=88)
