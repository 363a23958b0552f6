"""The server's peak memory with the largest pictures that it accepts, alone and many at once. Linux only.

python -m benchmarks.photo_memory [--keep FOLDER]
"""

import argparse
import io
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
import numpy as np
import pillow_heif
from PIL import Image

from tests.reader.camera.cards import photo
from tests.serving import Server

FIFTY = (8160, 6144)
HEIC = {"format": "HEIF", "quality": 40, "enc_params": {"preset": "ultrafast"}}
PROGRESSIVE = {"format": "JPEG", "progressive": True}
# Each kind at the largest size that phones make, or else just within the limit for it.
PICTURES = {
    "JPEG, 50 MP": (FIFTY, "RGB", {"format": "JPEG", "quality": 95}),
    "JPEG, 200 MP": ((16320, 12240), "RGB", {"format": "JPEG"}),
    "progressive JPEG, 79 MP": ((10240, 7680), "RGB", PROGRESSIVE),
    "progressive JPEG in full color, 40 MP": ((7296, 5472), "RGB", PROGRESSIVE | {"subsampling": 0}),
    "PNG, 58 MP": ((8800, 6600), "RGB", {"format": "PNG", "compress_level": 1}),
    "WebP, 58 MP": ((8800, 6600), "RGB", {"format": "WEBP", "method": 0}),
    "transparent WebP, 24 MP": ((5696, 4272), "RGBA", {"format": "WEBP", "method": 0}),
    "lossless WebP, 26 MP": ((5888, 4416), "RGBA", {"format": "WEBP", "lossless": True, "method": 0}),
    "HEIC in tiles, 54 MP": ((8448, 6336), "RGB", HEIC | {"tile_size": 512}),
    "HEIC in one piece, 39 MP": ((7232, 5424), "RGB", HEIC),
    "10-bit HEIC, 27 MP": ((5952, 4464), "RGB;16", HEIC | {"tile_size": 512}),
}
MOST_MEGABYTES = 500


def make(size, mode, options):
    pillow_heif.register_heif_opener()
    picture, file = Image.open(io.BytesIO(photo("toad"))).resize(size, Image.Resampling.NEAREST), io.BytesIO()
    if mode == "RGBA":
        picture.putalpha(picture.convert("L"))
    if mode == "RGB;16":
        picture = pillow_heif.from_bytes(mode, size, (np.asarray(picture).astype(np.uint16) << 8).tobytes())
    picture.save(file, **options)
    return file.getvalue()


def peak_megabytes(server):
    """Since it was last asked."""
    status = Path(f"/proc/{server.process.pid}/status").read_text(encoding="utf-8")
    Path(f"/proc/{server.process.pid}/clear_refs").write_text("5", encoding="utf-8")
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def send(server, picture):
    try:
        reply = server.http.post("/api/decks/photo", content=picture, timeout=600)
    except httpx2.TransportError:
        return "closed"
    return "read" if reply.is_success else reply.json()["error"]["code"]


def measure(folder):
    """One server takes them all, so that whatever a picture leaves behind counts against the next."""
    pictures = {}
    for name, recipe in PICTURES.items():
        if not (folder / name).exists():
            (folder / name).write_bytes(make(*recipe))
        pictures[name] = (folder / name).read_bytes()
    heaviest = pictures["JPEG, 200 MP"].ljust(32 * 2**20, b"\0")
    rounds = {name: [picture] for name, picture in pictures.items()}
    rounds["all of them at once, three times"] = [*pictures.values()] * 3
    rounds["the same among files of 32 MB"] = [
        each for one in pictures.values() for each in (one, heaviest)
    ] * 3
    worst = 0
    with tempfile.TemporaryDirectory() as data, Server(f"sqlite:///{Path(data) / 'photos.db'}") as server:
        send(server, photo("toad"))
        for name, sent in rounds.items():
            with ThreadPoolExecutor(len(sent)) as pool:
                replies = Counter(pool.map(lambda picture: send(server, picture), sent))
            peak = peak_megabytes(server)
            print(f"{name}: {dict(replies)}, peak {peak:.0f} MB", flush=True)
            assert replies["read"], "nothing was read, so nothing was measured"
            worst = max(worst, peak)
        # The worst order: the uploads fill their room while the costliest picture is being decoded.
        for name in ("HEIC in tiles, 54 MP", "PNG, 58 MP"):
            with ThreadPoolExecutor(4) as pool:
                costly = pool.submit(lambda name=name: [send(server, pictures[name]) for _ in range(3)])
                while not costly.done():
                    list(pool.map(lambda picture: send(server, picture), [heaviest] * 3))
            worst = max(worst, peak := peak_megabytes(server))
            print(f"{name} during uploads of 32 MB: {dict(Counter(costly.result()))}, peak {peak:.0f} MB")
    print(f"photos: peak memory {worst:.0f} MB")
    assert worst < MOST_MEGABYTES


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder for the pictures, which are slow to make")
    with tempfile.TemporaryDirectory() as folder:
        measure(parser.parse_args().keep or Path(folder))


if __name__ == "__main__":
    main()
