import random

import pytest
from msgspec.structs import replace

from alchemists import Game
from alchemists.alchemy import ALCHEMICALS, INGREDIENTS
from alchemists.deduction import Notebook
from alchemists.game import events, moves
from alchemists.game.components import Space
from alchemists.replay.game_file import Frame, GameFile, Handover, Marking, Participant
from alchemists.replay.review import review

KEEN = {Space.FORAGE, Space.STUDENT, Space.DRINK, Space.PUBLISH, Space.TRANSMUTE}


def recorded(seed, variant):
    """Players who experiment and publish at random, and never debunk."""
    game, rng = Game.new(3, variant, seed), random.Random(seed)
    frames = [Frame.of(0, game)]
    while not game.is_over:
        seat = game.to_act[0]
        legal = [m for m in game.legal_moves(seat) if not isinstance(m, moves.Place) or m.space in KEEN]
        move = rng.choice([m for m in legal if m not in (moves.DONE, moves.DECLINE)] or legal)
        played = game.play(seat, move)
        frames.append(Frame.of(len(frames), game, seat, [move], played.events))
    return GameFile((Participant("A"),) * 3, tuple(frames))


@pytest.fixture(scope="module", params=["apprentice", "master"])
def records(request):
    return [recorded(seed, request.param) for seed in range(6)]


def notebook_at(record, step, seat):
    return Notebook(record.frames[step].game().view(seat).facts)


def test_an_ingredient_is_knowable_from_the_very_step_that_settles_it(records):
    settled = 0
    for record in records:
        for each in review(record):
            for finding in each.findings:
                assert finding.left == notebook_at(record, -1, each.seat).candidates(finding.ingredient)
                assert bool(finding.knowable) == (len(finding.left) == 1)
                if at := finding.knowable:
                    settled += 1
                    assert (
                        notebook_at(record, at.step, each.seat).known()[finding.ingredient]
                        == finding.alchemical
                    )
                    assert finding.ingredient not in notebook_at(record, at.step - 1, each.seat).known()
                    assert at.round == record.frames[at.step - 1].game().view(None).round
    assert settled


def test_a_star_is_a_guess_unless_its_theory_was_certain(records):
    stars = 0
    for record in records:
        guessed = {guess.at.step: guess for each in review(record) for guess in each.guesses}
        for frame in record.frames:
            sealed = next((e for e in frame.events if isinstance(e, events.YouSealed)), None)
            if sealed and sealed.kind in ("gold", "silver"):
                stars += 1
                theory = next(
                    t for t in frame.game().view(None).theories if t.ingredient == sealed.ingredient
                )
                notebook = notebook_at(record, frame.step, frame.seat)
                chance = notebook.counts()[theory.ingredient][theory.alchemical] / notebook.worlds
                assert (guessed[frame.step].chance if frame.step in guessed else 1) == chance
    assert stars


def test_a_missed_debunk_was_certain_from_the_players_own_facts(records):
    found = [
        (record, each.seat, missed)
        for record in records
        for each in review(record)
        for missed in each.debunks
    ]
    assert found
    for record, seat, missed in found:
        view = record.frames[missed.at.step - 1].game().view(seat)
        theory = next(t for t in view.theories if t.ingredient == missed.ingredient)
        assert theory.alchemical.has(missed.potion.opposite)
        assert seat not in [seal.seat for seal in theory.seals]
        assert (missed.pair is None) == (view.variant == "apprentice")
        line = f"{' + '.join(missed.pair)} =" if missed.pair else f"{missed.ingredient} has"
        notebook = Notebook(view.facts)
        assert notebook.add(f"{line} {missed.potion}").worlds == notebook.worlds


def test_hand_marks_are_held_against_what_could_be_deduced(records):
    record = records[0]
    plain = review(record)[0]
    assert not plain.used_marks
    narrowed = [each for each in plain.findings if len(each.left) < 8]
    kept, half, wrong = narrowed[:3]
    out = [each for each in ALCHEMICALS if each not in half.left]
    marks = {
        kept.ingredient: {kept.alchemical: "sure"},
        half.ingredient: dict.fromkeys(out[1:], "out"),
        wrong.ingredient: {wrong.alchemical: "out"},
    }
    last = record.frames[-1].step
    marked, other, _ = review(GameFile(record.players, record.frames, (Marking(0, last, marks),)))
    findings = dict(zip(INGREDIENTS, marked.findings, strict=True))
    assert marked.used_marks
    assert not other.used_marks
    assert (findings[kept.ingredient].marked.round, findings[kept.ingredient].unmarked) == (6, ())
    assert findings[half.ingredient].unmarked == (out[0],)
    assert [each.ingredient for each in marked.findings if each.slip] == [wrong.ingredient]


def test_with_auto_help_only_a_wrong_mark_is_held_against_the_player(records):
    toad = review(records[0])[0].findings[0]
    marked = replace(records[0], markings=(Marking(0, 0, {toad.ingredient: {toad.alchemical: "out"}}),))
    by_hand, helped = (
        review(replace(marked, players=(Participant("A", auto_help=auto),) * 3))[0] for auto in (False, True)
    )
    assert any(each.unmarked for each in by_hand.findings)
    assert not any(each.unmarked or each.since for each in helped.findings)
    assert helped.findings[0].slip


def handed_over(record, *bots_from):
    """Every seat goes to each bot, or back to its person, just before that frame. Steps are doubled."""
    frames = tuple(replace(frame, step=2 * frame.step) for frame in record.frames)
    handovers = tuple(Handover(2 * at - 1, seat, bot) for at, bot in bots_from for seat in range(3))
    return replace(record, frames=frames, handovers=handovers)


def test_a_bots_seals_and_missed_debunks_are_marked_as_its_own(records):
    seen = set()
    for record in records:
        left, back = len(record.frames) // 2, len(record.frames) * 3 // 4
        for each in review(handed_over(record, (left, "adept"), (back, None))):
            [absence] = each.absences
            assert (absence.bot, absence.since.step, absence.until.step) == ("adept", 2 * left, 2 * back)
            for entry in (*each.guesses, *each.debunks):
                assert entry.standin == ("adept" if 2 * left <= entry.at.step < 2 * back else None)
                seen.add((type(entry), entry.standin))
    assert len(seen) == 4


def test_nobody_is_to_mark_what_was_found_after_they_had_left(records):
    assert any(
        each.unmarked for each in review(handed_over(records[0], (1, "adept"), (200, None)))[0].findings
    )
    assert not any(each.unmarked for each in review(handed_over(records[0], (1, "adept")))[0].findings)
