import gzip
import json

import pytest

from alchemists import cli
from alchemists.replay.game_file import MOST_UNPACKED
from tests.server.tables import BO, Table, hurry, ok, refusal


def publish_soon(view):
    return next((move for move in view["moves"] if "publish" in move), None) or hurry(view)


@pytest.fixture(scope="module")
def finished(http):
    table = Table.new(http, {"name": "<b>Ada"}, BO)
    ok(table.send("PUT", "/marks", 0, {"marks": {"toad": {"+++": "out"}}}))
    table.play(0)
    ok(table.undo(0))
    table.play_until(lambda view: view["theories"], publish_soon)
    table.finish()
    return table


@pytest.fixture(scope="module")
def file(finished):
    return finished.send("GET", "/file").content


def edited(file, edit):
    record = json.loads(gzip.decompress(file))
    edit(record)
    return gzip.compress(json.dumps(record).encode(), 1)


@pytest.mark.parametrize("path", ["/file", "/replay", "/replay?seat=1", "/review"])
def test_nothing_is_replayed_before_the_end(http, path):
    table = Table.new(http)
    assert {refusal(table.send("GET", path, who)) for who in (0, "host", None)} == {(409, "table_unfinished")}


def test_a_replay_shows_what_the_seat_saw_without_what_was_undone(finished):
    frames = finished.get(None, "/replay?seat=0")["frames"]
    seen = {step["step"]: step for step in finished.get(0, "/steps?views=true")["steps"]}
    assert [frame["step"] for frame in frames[:2]] == [0, 3]
    for frame in frames[:60]:
        assert (frame["view"], frame["events"]) == (
            seen[frame["step"]]["view"],
            seen[frame["step"]]["events"],
        )
    assert frames[-1]["scores"] == [
        score["total"] for score in finished.get()["view"]["revelation"]["scores"]
    ]


def test_a_replay_with_everything_shown_has_every_hand_and_seal(finished):
    frames = finished.get(None, "/replay")["frames"]
    assert frames[5]["hands"][1] == finished.get(None, "/replay?seat=1")["frames"][5]["view"]["hand"]
    seals = [seal for frame in frames for theory in frame["view"]["theories"] for seal in theory["seals"]]
    assert seals
    assert all(seal["kind"] for seal in seals)


def test_the_file_opens_as_the_table_does_and_holds_no_token(http, finished, file):
    assert ok(http.post("/api/replay?seat=1", content=file)) == finished.get(None, "/replay?seat=1")
    reviews = ok(http.post("/api/review", content=file))
    assert reviews == finished.get(None, "/review")
    assert [each["used_marks"] for each in reviews["reviews"]] == [True, False]
    text = gzip.decompress(file).decode()
    assert not any(secret in text for secret in (finished.id, finished.host_token, *finished.tokens))
    assert json.loads(text)["markings"] == [{"seat": 0, "step": 0, "marks": {"toad": {"+++": "out"}}}]


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        (lambda record: record.update(version=2, frames="of a new kind"), "newer_game_file"),
        (lambda record: record["frames"].pop(), "not_a_game_file"),
        (lambda record: record["players"].append(BO), "not_a_game_file"),
        (lambda record: record["frames"][1].update(seat=3), "not_a_game_file"),
        (lambda record: record["frames"][1].update(state=[]), "not_a_save"),
        (lambda record: record.update(padding=" " * MOST_UNPACKED), "game_file_too_large"),
    ],
)
def test_an_upload_is_not_trusted(http, file, edit, code):
    assert refusal(http.post("/api/replay", content=edited(file, edit))) == (422, code)


def test_what_is_not_a_game_file_is_refused(http, file):
    for content in (b"", b"hello", file[:-9], gzip.compress(b"[" * 100_000)):
        assert refusal(http.post("/api/replay", content=content)) == (422, "not_a_game_file")
    assert refusal(http.post("/api/replay", content=bytes(3 * 2**20))) == (413, "body_too_large")


def test_the_command_prints_the_game_and_no_control_character(file, tmp_path, capsys):
    path = tmp_path / "game"
    path.write_bytes(edited(file, lambda record: record["players"][1].update(name="Bo\x1b[2J")))
    assert cli.run(["replay", str(path)]) == 0
    printed = capsys.readouterr().out
    assert all(part in printed for part in ("Round 6", "<b>Ada", "order ", "raven_feather", "reputation"))
    assert "\x1b" not in printed
