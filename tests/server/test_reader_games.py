import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlalchemy import delete, select, update

from alchemists.reader.history import FORMAT, MOST_PHONES
from alchemists.server.storage.schema.reader import reader_games

GAME = "/api/reader/game"
KEY = "k" * 22
SECRET_KINDS = ["student", "drink", "exhibit", "check", "sell", "golem", "animate", "library"]


def entry(name, kind="student", cards=("mushroom", "toad"), answer="red+", **more):
    return {"id": name, "at": 1, "kind": kind, "cards": cards, "answer": answer, **more}


@pytest.fixture
def phone(http):
    in_database(http, delete(reader_games))
    http.headers["Authorization"] = f"Bearer {KEY}"
    assert http.put(GAME, json={"variant": "master"}).status_code == 200
    return http


def in_database(phone, statement):
    with phone.app.state.site.database.transaction(write=True) as connection:
        result = connection.execute(statement)
        return result.all() if result.returns_rows else None


def test_settings_change_one_at_a_time(phone):
    phone.patch(GAME, json={"deck": "ours"})
    phone.patch(GAME, json={"final_round": True})
    phone.put(GAME, json={"variant": "apprentice"})
    settings = {"variant": "master", "final_round": True, "deck": "ours"}
    assert phone.get(GAME).json() == settings | {"entries": [], "phones": []}


def test_phones_say_who_they_are_and_when_they_leave(phone):
    for said in [{"id": "a"}, {"id": "b", "name": "Żaneta"}, {"id": "a", "name": "Ada", "left": True}]:
        phone.patch(GAME, json={"phone": said})
    assert phone.patch(GAME, json={"entries": [entry("a")]}).json()["phones"] == [
        {"id": "a", "name": "Ada", "left": True},
        {"id": "b", "name": "Żaneta", "left": False},
    ]


def test_an_invisible_phone_name_is_no_name(phone):
    assert phone.patch(GAME, json={"phone": {"id": "a", "name": "\u3164"}}).json()["phones"][0]["name"] == ""


def test_a_full_list_of_phones_shuts_nobody_out(phone):
    names = [str(number) for number in range(MOST_PHONES + 1)]
    for name in names:
        phone.patch(GAME, json={"phone": {"id": name}})
    assert [each["id"] for each in phone.get(GAME).json()["phones"]] == names[1:]


def test_an_invisible_name_is_no_name(phone):
    entries = [entry("a", who="\u3164\u2800"), entry("b", who="Ola")]
    assert [each["who"] for each in phone.patch(GAME, json={"entries": entries}).json()["entries"]] == [
        "",
        "Ola",
    ]


def test_nothing_sent_before_the_answers_depends_on_the_secret_cards(phone):
    def heard(key, cards, light):
        phone.headers["Authorization"] = f"Bearer {key}"
        entries = [entry(kind, kind, cards, light if kind == "library" else "yes") for kind in SECRET_KINDS]
        return [
            phone.put(GAME, json={"entries": entries[:1]}).content,
            phone.patch(GAME, json={"entries": [*entries, entry("t", "triangle", [], None)]}).content,
            phone.get(GAME).content,
        ]

    one = heard("a" * 22, ["mushroom", "toad"], "solar")
    assert one == heard("b" * 22, ["fern", "flower"], "lunar")
    assert len(json.loads(one[-1])["entries"]) == 9


def test_debunks_are_public_and_the_answers_open_the_rest(phone):
    debunks = [entry("b", "aspect", ["fern"], "-", about="red"), entry("c", "confirm", answer="no")]
    before = phone.patch(GAME, json={"entries": [entry("a"), *debunks]}).json()["entries"]
    assert [shown["cards"] for shown in before] == [None, ["fern"], ["mushroom", "toad"]]
    phone.patch(GAME, json={"entries": [entry("d", "answers", [], None)]})
    assert phone.get(GAME).json()["entries"][0]["cards"] == ["mushroom", "toad"]


def test_a_retry_neither_doubles_an_entry_nor_undoes_a_strike(phone):
    phone.patch(GAME, json={"entries": [entry("a")]})
    phone.patch(GAME, json={"strikes": {"a": True, "never-sent": True}})
    entries = phone.patch(GAME, json={"entries": [entry("a")]}).json()["entries"]
    assert [(shown["id"], shown["struck"]) for shown in entries] == [("a", True)]
    assert not phone.patch(GAME, json={"strikes": {"a": False}}).json()["entries"][0]["struck"]


def test_entries_sent_at_once_all_count(phone):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: phone.patch(GAME, json={"entries": [entry(str(n))]}), range(12)))
    assert len(phone.get(GAME).json()["entries"]) == 12


def test_a_full_history_refuses_more_and_keeps_what_it_has(phone):
    for start in (0, 250):
        phone.patch(GAME, json={"entries": [entry(str(n)) for n in range(start, start + 250)]})
    refusal = phone.patch(GAME, json={"entries": [entry("more")]})
    assert (refusal.status_code, refusal.json()["error"]["code"]) == (422, "reader_history_full")
    assert len(phone.get(GAME).json()["entries"]) == 500


@pytest.mark.parametrize(
    "changes",
    [
        {"code": "DEMO"},
        {"deck": "../x"},
        {"phone": {"id": ""}},
        {"phone": {"id": "a", "name": "x" * 41}},
        {"entries": [entry("a", cards=["newt"])]},
        {"entries": [entry("a", answer="toad")]},
        {"entries": [entry("a", who="x" * 41)]},
        {"entries": [entry("a", who="\ud800")]},
        {"entries": [entry("a", at=10**30)]},
    ],
)
def test_bad_changes_are_refused(phone, changes):
    headers = {"Content-Type": "application/json"}
    assert phone.patch(GAME, content=json.dumps(changes), headers=headers).status_code == 422


def test_only_the_key_opens_a_game_and_it_is_not_stored(phone):
    assert KEY not in str(in_database(phone, select(reader_games)))
    assert phone.get(GAME, headers={"Authorization": "Bearer " + "x" * 22}).status_code == 404
    assert phone.put(GAME, json={}, headers={"Authorization": "Bearer short"}).status_code == 401
    del phone.headers["Authorization"]
    assert phone.get(GAME).status_code == 401


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_each_format_opens_and_a_newer_one_is_left_alone(phone, version):
    stored = (Path(__file__).parents[1] / f"reader/fixtures/shared-game-{version}.json").read_bytes()
    in_database(phone, update(reader_games).values(game=stored, format=version))
    assert phone.get(GAME).json() == {"phones": []} | json.loads(stored)

    in_database(phone, update(reader_games).values(format=FORMAT + 1))
    assert phone.patch(GAME, json={"variant": "apprentice"}).json()["error"]["code"] == "newer_reader_game"
    assert in_database(phone, select(reader_games.c.game)) == [(stored,)]
