import random

from alchemists.tables.store import History, StepRow, Undo
from alchemists.tables.stored import steps_of


def history(kinds, undos):
    return History([StepRow(n, kind, 0, None, None, None, 1, b"") for n, kind in enumerate(kinds)], undos)


def test_a_move_is_undone_if_any_undo_spans_it():
    rng = random.Random(1)
    for _ in range(200):
        kinds = ["table", *rng.choices(["move", "automatic", "undo", "table"], [5, 2, 1, 1], k=30)]
        undos = [Undo(n, max(0, n - rng.randint(2, 6))) for n, kind in enumerate(kinds) if kind == "undo"]
        spanned = {step for undo in undos for step in range(undo.back_to + 1, undo.step)}
        shown = kinds[: rng.randint(1, 31)]
        assert {step.step for step in steps_of(history(shown, undos)) if step.undone} == {
            step for step, kind in enumerate(shown) if step in spanned and kind in ("move", "automatic")
        }


def test_each_undo_is_looked_at_only_a_few_times():
    looks = []

    class Counted:
        def __init__(self, step):
            self._undo = Undo(step, step - 2)

        def __getattr__(self, name):
            looks.append(name)
            return getattr(self._undo, name)

    steps = steps_of(history(["table", *["move", "undo"] * 500], [Counted(n) for n in range(2, 1001, 2)]))
    assert sum(step.undone for step in steps) == 500
    assert len(looks) < 3 * len(steps)
