import gzip
import json

import pytest

from alchemists import cli
from alchemists.replay.wrappings import MOST_BYTES
from tests.server.tables import ADA, BO, BOT, Table, hurry, ok, refusal, until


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
        (lambda record: record.update(version=99, frames="of a new kind"), "newer_game_file"),
        (lambda record: record["frames"].pop(), "not_a_game_file"),
        (lambda record: record["players"].append(BO), "not_a_game_file"),
        (lambda record: record["frames"][1].update(seat=3), "not_a_game_file"),
        (lambda record: record["handovers"].append({"step": 1, "seat": 3}), "not_a_game_file"),
        (lambda record: record["frames"][1].update(state=[]), "not_a_save"),
        (lambda record: record.update(padding=" " * MOST_BYTES), "game_file_too_large"),
    ],
)
def test_an_upload_is_not_trusted(http, file, edit, code):
    assert refusal(http.post("/api/replay", content=edited(file, edit))) == (422, code)


def test_what_is_not_a_game_file_is_refused(http, file):
    for content in (b"", b"hello", file[:-9], gzip.compress(b"[" * 100_000)):
        assert refusal(http.post("/api/replay", content=content)) == (422, "not_a_game_file")
    assert refusal(http.post("/api/replay", content=bytes(MOST_BYTES + 1))) == (413, "body_too_large")


def test_the_command_prints_the_game_and_no_control_character(file, tmp_path, capsys):
    path = tmp_path / "game"
    path.write_bytes(edited(file, lambda record: record["players"][1].update(name="Bo\x1b[2J")))
    assert cli.run(["replay", str(path)]) == 0
    printed = capsys.readouterr().out
    assert all(part in printed for part in ("Round 6", "<b>Ada", "order ", "raven_feather", "reputation"))
    assert "\x1b" not in printed


def test_an_unpacked_file_opens_however_long_the_game(http, finished, file):
    unpacked = gzip.decompress(file).ljust(MOST_BYTES)
    assert ok(http.post("/api/review", content=unpacked)) == finished.get(None, "/review")


def test_the_command_keeps_emoji_whole_and_its_columns_straight(file, tmp_path, capsys):
    names = ["👩\u200d🔬 Ola", "李明"]
    path = tmp_path / "game"
    path.write_bytes(edited(file, lambda record: record.update(players=[{"name": name} for name in names])))
    assert cli.run(["replay", str(path)]) == 0
    printed = capsys.readouterr().out
    assert f"  {names[0]}  order" in printed
    assert f"  {names[1]}    order" in printed


def test_a_stored_name_opens_though_it_is_invisible(http, file):
    content = edited(file, lambda record: record["players"][0].update(name="\u3164"))
    assert ok(http.post("/api/replay?seat=0", content=content))["players"][0]["name"] == "\u3164"


def test_what_a_bot_played_for_a_person_is_the_bots(http, tmp_path, capsys):
    table = Table.new(http, ADA | {"help": "check"}, BO)
    table.play(0)
    ok(table.send("PUT", "/seats/1/bot", 1, BOT))
    until(lambda: 1 not in table.get()["view"]["to_act"])
    ok(table.send("DELETE", "/seats/1/bot", 1))
    table.finish()
    steps = table.get(None, "/steps")["steps"]
    left, back = (
        next(step["step"] for step in steps if kind in [event["type"] for event in step["events"]])
        for kind in ("handed_over", "came_back")
    )
    file = table.send("GET", "/file").content
    frames = ok(http.post("/api/replay?seat=0", content=file))["frames"]
    assert [(each["step"], each["seat"], each["bot"]) for frame in frames for each in frame["handovers"]] == [
        (left, 1, "random"),
        (back, 1, None),
    ]
    the_bots = [frame["step"] for frame in frames if frame["seat"] == 1 and left < frame["step"] < back]
    assert the_bots
    assert {f["step"]: f["standin"] for f in frames if f["standin"]} == dict.fromkeys(the_bots, "random")
    reviews = ok(http.post("/api/review", content=file))["reviews"]
    assert [(each["auto_help"], len(each["absences"])) for each in reviews] == [(False, 0), (True, 1)]

    (tmp_path / "game").write_bytes(file)
    assert cli.run(["replay", str(tmp_path / "game")]) == 0
    printed = capsys.readouterr().out
    during = printed.partition("A bot takes over from Bo: random.")[2].partition("Bo is back")[0]
    assert during.count("Bo (bot)") == printed.count("Bo (bot)") == len(the_bots)
