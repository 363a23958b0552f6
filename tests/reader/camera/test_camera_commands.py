import io
import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from alchemists.cli import run
from tests.reader.camera.cards import card, cropped, file_of, photo


def test_teach_then_scan(tmp_path, capsys):
    names = {"bird_claw": "Bird Claw.PNG", "fern": "paproć.png"}
    for name, picture in cropped().items():
        (tmp_path / names.get(name, f"{name}.png")).write_bytes(picture)
    (tmp_path / "flower.png").unlink()
    (tmp_path / "flower.HEIC").write_bytes(file_of(card("flower"), "HEIF"))
    deck = str(tmp_path / "mine" / "talia")
    assert run(["reader", "teach", str(tmp_path), "--deck", deck]) == 0

    pair = np.asarray(Image.open(io.BytesIO(photo("bird_claw", "fern"))))
    (tmp_path / "pair.heic").write_bytes(file_of(pair, "HEIF", tile_size=512))
    capsys.readouterr()
    files = [str(tmp_path / "pair.heic"), str(tmp_path / "toad.png")]
    assert run(["reader", "scan", *files, "--deck", deck, "--json"]) == 0
    results = [(each["photo"], each["ingredients"]) for each in json.loads(capsys.readouterr().out)]
    assert results == [(files[0], ["fern", "bird_claw"]), (files[1], None)]


def test_a_bad_file_does_not_cost_the_other_answers(tmp_path, deck_file, capsys):
    (tmp_path / "pair.jpg").write_bytes(photo("toad", "fern"))
    assert run(["reader", "scan", __file__, str(tmp_path / "pair.jpg"), "--deck", str(deck_file)]) == 2
    printed = capsys.readouterr()
    assert printed.out.endswith("pair.jpg: fern toad\n")
    assert "not a JPEG" in printed.err


def test_teach_says_what_is_missing_and_overwrites_only_decks(tmp_path, capsys):
    assert run(["reader", "teach", str(tmp_path), "--deck", str(tmp_path / "deck")]) == 2
    assert "mushroom.jpg" in capsys.readouterr().err
    (tmp_path / "thesis").write_bytes(b"years of work")
    assert run(["reader", "teach", str(tmp_path), "--deck", str(tmp_path / "thesis")]) == 2
    assert "not a taught deck" in capsys.readouterr().err
    assert (tmp_path / "thesis").read_bytes() == b"years of work"


def test_a_bad_photo_is_explained_wholly_in_polish(tmp_path, capsys):
    (tmp_path / "mushroom.jpg").write_bytes(b"text")
    assert run(["reader", "teach", str(tmp_path), "--deck", str(tmp_path / "deck"), "--language", "pl"]) == 2
    assert "się nie nadaje. To nie jest obraz" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("failure", "command", "language", "told"),
    [
        ("ModuleNotFoundError(name='cv2')", "teach", "en", "which is not installed"),
        ("ModuleNotFoundError(name='cv2')", "scan", "pl", "której nie ma na komputerze"),
        ("ImportError('DLL load failed')", "scan", "en", "DLL load failed\nThe camera needs"),
    ],
)
def test_without_opencv_the_commands_say_why(failure, command, language, told, tmp_path):
    (tmp_path / "cv2.py").write_text(f"raise {failure}", encoding="utf-8")
    words = ["reader", command, ".", "--deck", "deck", "--language", language]
    ran = subprocess.run(
        [sys.executable, "-m", "alchemists", *words], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert ran.returncode == 2
    assert told in ran.stderr
    assert "Traceback" not in ran.stderr


def test_opencv_waits_for_the_first_photo():
    check = (
        "import sys; from alchemists import cli; from alchemists.server import app, openapi;"
        "openapi.description(); cli.run(['reader', 'new']); sys.exit('cv2' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
