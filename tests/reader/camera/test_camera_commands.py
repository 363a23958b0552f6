import json
import subprocess
import sys

from alchemists.cli import run
from tests.reader.camera.cards import cropped, photo


def test_teach_then_scan(tmp_path, capsys):
    names = {"bird_claw": "Bird Claw.PNG", "fern": "paproć.png"}
    for name, picture in cropped().items():
        (tmp_path / names.get(name, f"{name}.png")).write_bytes(picture)
    deck = str(tmp_path / "mine" / "talia")
    assert run(["reader", "teach", str(tmp_path), "--deck", deck]) == 0

    (tmp_path / "pair.jpg").write_bytes(photo("bird_claw", "fern"))
    capsys.readouterr()
    files = [str(tmp_path / "pair.jpg"), str(tmp_path / "toad.png")]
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


def test_opencv_waits_for_the_first_photo():
    check = (
        "import sys; from alchemists import cli; from alchemists.server import app, openapi;"
        "openapi.description(); cli.run(['reader', 'new']); sys.exit('cv2' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
