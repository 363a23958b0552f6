"""A program written against a release keeps working. `surface.py` records what each one offered."""

import copy

import pytest

from alchemists.coach.lesson import lesson
from tests.project import surface
from tests.project.compatibility import broken_calls, broken_routes, lost_values

RELEASES = surface.releases()
each_release = pytest.mark.parametrize("released", RELEASES.values(), ids=RELEASES)
# Exported for annotations. Only the engine makes one, so its fields count and their order does not.
NEVER_CALLED = {"alchemists.game.View"}
LESSON_PARAMS = "wrong.additionalProperties.params.additionalProperties may also be integer"


@pytest.fixture(scope="module")
def site():
    return surface.site()


@each_release
def test_public_names_keep_their_signatures(released):
    today, faults = surface.names(), []
    assert released["names"].keys() <= today.keys()
    for name, was in released["names"].items():
        now = today[name]
        if "parameters" in was and name not in NEVER_CALLED:
            faults += broken_calls(was["parameters"], now["parameters"], name)
        for member, parameters in was.get("members", {}).items():
            if member not in now["members"]:
                faults.append(f"{name}.{member} is gone")
            elif parameters is not None:
                faults += broken_calls(parameters, now["members"][member], f"{name}.{member}")
        faults += lost_values({key: was[key] for key in was.keys() & {"value", "values", "bases"}}, now, name)
    assert faults == []


@each_release
def test_commands_keep_their_options(released):
    today = surface.commands()
    assert list(lost_values(released["commands"], today, "")) == []
    for name, was in released["commands"].items():
        added = today[name]["options"].keys() - was["options"].keys()
        assert not [option for option in added if today[name]["options"][option]["required"]]


@each_release
def test_routes_keep_their_shapes(released, site):
    faults = broken_routes(released["openapi"], site["openapi"])
    # The lesson shares `Message`, whose params may be numbers. The next test holds it to strings.
    assert [fault for fault in faults if not fault.endswith(LESSON_PARAMS)] == []


def test_the_lessons_params_are_still_strings():
    given = [value for task in lesson().tasks for why in task.wrong.values() for value in why.params.values()]
    assert {isinstance(value, str) for value in given} == {True}


@each_release
def test_no_printed_figure_is_lost(released, site):
    # The tiles of new games are a guess, which may be corrected.
    figures = {name: value for name, value in released["figures"].items() if name != "stand_in_grants"}
    assert list(lost_values(figures, site["figures"], "figures")) == []


@each_release
def test_the_environment_keeps_its_actions_and_shapes(released):
    assert surface.environment() == released["environment"]


@each_release
def test_views_and_observations_stay_as_they_were(released):
    assert list(lost_values(released["positions"], surface.positions(), "")) == []


@pytest.mark.parametrize(
    ("schema", "change", "fault"),
    [
        ("View", lambda schema: schema["properties"].pop("blocked"), "blocked is gone"),
        ("TableState", lambda schema: schema["required"].remove("step"), "step is no longer certain"),
        ("Took", lambda schema: schema["properties"].update(seat={"type": "string"}), "seat is no longer"),
        ("Event", lambda schema: schema["oneOf"].pop(0), "no longer round_started"),
        ("NewTable", lambda schema: schema["required"].append("variant"), "variant is newly required"),
        ("Draft", lambda schema: schema["properties"]["moves"].update(maxItems=8), "tighter maxItems"),
        ("Variant", lambda schema: schema["enum"].remove("master"), "has lost ['master']"),
    ],
)
def test_a_changed_route_is_noticed(schema, change, fault):
    old = RELEASES["f267803"]["openapi"]
    new = copy.deepcopy(old)
    change(new["components"]["schemas"][schema])
    assert any(fault in each for each in broken_routes(old, new))


def test_a_changed_signature_is_noticed():
    old = RELEASES["f267803"]["names"]["alchemists.Game"]["members"]["new"]
    required = {"name": "more", "kind": "KEYWORD_ONLY"}
    for new in (old[1:], old[1::-1] + old[2:], [*old, required], [old[0] | {"default": "0x3"}, *old[1:]]):
        assert list(broken_calls(old, new, ""))
    assert not list(broken_calls(old, [*old, required | {"default": "()"}], ""))
