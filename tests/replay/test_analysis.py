import json
import pickle
import subprocess
import sys
from random import Random

import msgspec
import pytest
from msgspec import Raw
from msgspec.structs import replace

from alchemists.errors import Problem
from alchemists.replay.analysis import ReviewPlan
from alchemists.replay.decisions import decisions_of
from alchemists.replay.game_file import Frame, GameFile, Handover
from alchemists.replay.gap import gap_of
from alchemists.replay.jobs import ChartJob, JobResult, JudgeJob, run_job
from tests.game.scrambling import scrambled
from tests.replay.games import played_by
from tests.server.stored import FOLDER

DUEL = ("novice", "adept")


def moves_of(decisions):
    return [str(move) for each in decisions for move in each.played]


def test_every_move_belongs_to_one_decision():
    record = played_by("random", "adept", "novice", promos=("publisher",))
    for seat in range(3):
        decisions = decisions_of(record, seat)
        assert moves_of(decisions) == [frame.moves[0] for frame in record.frames if frame.seat == seat]
        kinds = [each.view.question.kind for each in decisions]
        assert kinds.count("declare") == 6
        assert not {"seal", "reseal", "sell_mix", "exhibit_mix"} & set(kinds)
        for each in decisions:
            assert each.view == record.frames[each.position].game().view(seat)
            assert record.frames[each.last_step].moves == (str(each.played[-1]),)


def test_moves_that_were_sent_together_are_cut_alike():
    record = played_by(*DUEL)
    frames = list(record.frames[:1])
    for frame in record.frames[1:]:
        joins = frame.seat == frames[-1].seat
        frames.append(replace(frame, moves=frames.pop().moves + frame.moves) if joins else frame)
    joined, apart = decisions_of(replace(record, frames=tuple(frames)), 0), decisions_of(record, 0)
    assert [(each.view, each.played) for each in joined] == [(each.view, each.played) for each in apart]


def test_a_file_of_the_first_release_is_cut_whole():
    record = GameFile.from_bytes((FOLDER / "game-1.alchemists").read_bytes())
    played = [move for frame in record.frames if frame.seat == 0 for move in frame.moves]
    assert [str(move) for each in decisions_of(record, 0) for move in each.played] == played


def test_what_a_stand_in_had_a_hand_in_is_left_out():
    record = played_by(*DUEL)
    every = decisions_of(record, 0)
    first, last = [each for each in every if len(each.played) > 2][1:3]
    away = Handover(first.step, 0, "adept"), Handover(last.step, 0)
    own = [each for each in every if not first.step <= each.step <= last.step]
    assert decisions_of(replace(record, handovers=away), 0) == own


def test_a_game_may_start_in_the_middle_of_a_decision():
    record = played_by(*DUEL)
    begun = [each for each in decisions_of(record, 1) if each.view.question.kind == "publish"]
    step = next(each.step for each in begun if len(each.played) == 2)
    plan = ReviewPlan(replace(record, frames=record.frames[step:]), 1, 8)
    assert run_job(next(job for job in plan.jobs if getattr(job, "number", None) == 0)).kind == "seal"
    assert sum(part.lead for part in plan.analysis([]).gap.parts) == gap_of(record, 1).lead


def test_verdicts_stay_the_same_when_all_that_is_hidden_is_scrambled():
    record, rng = played_by(*DUEL), Random(1)
    frames = [
        replace(frame, state=Frame.of(0, scrambled(frame.game(), 0, rng)).state, events=())
        for frame in record.frames
    ]
    assert all(one.state != other.state for one, other in zip(frames, record.frames, strict=True))
    real, other = (
        [job for job in ReviewPlan(each, 0, 8).jobs if isinstance(job, JudgeJob)]
        for each in (record, replace(record, frames=tuple(frames)))
    )
    assert real == other
    verdicts = list(map(run_job, real[3:9]))
    assert any(each.cost for each in verdicts)
    assert verdicts == list(map(run_job, other[3:9]))


@pytest.mark.parametrize("bots", [DUEL, ("random", "adept", "novice")])
def test_the_parts_of_the_gap_add_up(bots):
    record = played_by(*bots, **({"promos": ("publisher",)} if len(bots) > 2 else {}))
    game = record.frames[-1].game()
    for seat, score in enumerate(game.scores):
        gap = gap_of(record, seat)
        assert [
            sum(column) for column in zip(*(part.points for part in gap.parts), strict=True)
        ] == game.scores
        assert gap.lead == score - max(game.scores[:seat] + game.scores[seat + 1 :])
        assert gap.lead == sum(part.lead for part in gap.parts)
        assert {part.points for part in gap.parts if part.source == "reputation"} == {(10,) * len(bots)}


def test_the_chart_runs_from_an_open_game_to_the_winner():
    record = played_by("random", "adept")
    frames = [
        frame for job in ReviewPlan(record, 0).jobs if isinstance(job, ChartJob) for frame in job.frames
    ]
    start, late, end = run_job(ChartJob((frames[0], frames[-8], frames[-1]))).points
    assert (start.step, end.step) == (0, record.frames[-1].step)
    assert 0.3 < start.chances[0] < 0.7
    assert sum(start.chances) == pytest.approx(1, abs=0.002)
    assert late.chances[1] > 0.95
    assert end.chances == (0, 1)


def test_jobs_travel_and_their_results_add_up_in_any_order():
    plan = ReviewPlan(played_by("random", "adept"), 0, 8)
    jobs = [job for job in plan.jobs if isinstance(job, JudgeJob) and job.decision.view.round == 6]
    jobs.append(next(job for job in reversed(plan.jobs) if isinstance(job, ChartJob)))
    results = [run_job(pickle.loads(pickle.dumps(job))) for job in jobs]
    stored = msgspec.json.decode(msgspec.json.encode(results), type=list[JobResult])
    analysis = plan.analysis(results)
    assert plan.analysis(reversed(stored)) == analysis
    assert (analysis.done, analysis.total) == (len(jobs), len(plan.jobs))
    costs = {each.number: each.cost for each in analysis.decisions if each.cost}
    assert [costs[number] for number in analysis.costliest] == sorted(costs.values(), reverse=True)[:3] != []
    assert (
        analysis.cost == pytest.approx(sum(costs.values())) == pytest.approx(sum(analysis.by_topic.values()))
    )


def forged(record, step, change):
    save = json.loads(bytes(record.frames[step].state))
    change(save["state"])
    frames = list(record.frames)
    frames[step] = replace(frames[step], state=Raw(json.dumps(save).encode()))
    return replace(record, frames=tuple(frames))


@pytest.mark.parametrize(
    "change",
    [
        lambda state: state["players"][0].update(cubes=10**9),
        lambda state: state["players"][0].update(gold=140),
        lambda state: state["players"][0].update(facts=state["players"][0]["facts"] * 60),
        lambda state: state["players"][0]["facts"].append(state["players"][0]["facts"][0] | {"potions": []}),
        lambda state: state.update(stack=state["stack"][:1] + state["stack"][1:] * 200),
    ],
)
def test_a_forged_position_is_refused(change):
    record = played_by(*DUEL)
    number, decision = [each for each in enumerate(decisions_of(record, 0)) if len(each[1].played) > 2][-1]
    with pytest.raises(Problem) as refused:
        run_job(JudgeJob(number, ReviewPlan(forged(record, decision.position, change), 0).decisions[number]))
    assert refused.value.code in ("not_a_game_file", "damaged_save")


def test_a_file_with_endless_decisions_is_refused():
    record = played_by(*DUEL)
    with pytest.raises(Problem, match="finished Alchemists game"):
        ReviewPlan(replace(record, frames=record.frames * 9), 0)


def test_planning_a_review_needs_no_numpy():
    code = "import sys, alchemists.replay.analysis, alchemists.coach.hints; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
