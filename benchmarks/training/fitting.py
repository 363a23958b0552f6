"""From noted games to a model: the table, then the evaluator's network, the policy and the credence."""

from typing import NamedTuple

import jax.nn
import jax.numpy as jnp
import numpy as np

from alchemists.bots.learned.credence import SCORES
from alchemists.bots.learned.menus import TRAITS
from alchemists.bots.learned.network import Inputs
from benchmarks.training.descent import Learner

# The share of a round's target that comes from later rounds rather than from the next round's estimate.
HINDSIGHT = 0.3
# Each of the table's worths is drawn towards that of the next round, as if by this many games.
RIDGE = 70
# Every so manieth game is kept out of the fit, to measure it by.
HELD_OUT = 20
# A branch is compared with others that had the same luck, so it counts like this many plain decisions.
BRANCH_WEIGHT = 5


class Schedule(NamedTuple):
    widths: tuple[int, int, int]
    passes: int
    batch: int
    rate: float
    decay: float


VALUE = Schedule(widths=(24, 64, 32), passes=5, batch=64, rate=2e-3, decay=3.0)
# Better, but too slow for every generation.
LAST_VALUE = Schedule(widths=(48, 128, 32), passes=12, batch=128, rate=2e-3, decay=4.0)
POLICY = Schedule(widths=(24, 128, 64), passes=3, batch=1024, rate=2e-3, decay=2.5)
CREDENCE = Schedule(widths=(24, 32, 16), passes=4, batch=48, rate=4e-3, decay=1.0)


def fit(games, decisions, hearings, value_plan=VALUE):
    """A model's table, value, policy and credence."""
    table, foreseen = fit_table(games)
    value, gains = fit_value(games, foreseen, value_plan)
    return table, value, fit_policy(decisions, gains), fit_credence(hearings)


def leads(values, seated):
    """Along the last axis: each seat's value, less the mean of its rivals'."""
    count = seated.sum(axis=-1, keepdims=True)
    total = (values * seated).sum(axis=-1, keepdims=True)
    return (values - (total - values) / (count - 1)) * seated


def fit_table(games):
    """The table, and by game, round and seat the lead that it foresees.

    A player's kind gets a worth too, which is then dropped. Else whatever marks a weak player would seem to
    be the cause of losing.
    """
    seated = _seated(games)
    outcome = target = leads(games.scores.astype(float), seated)
    worths, table, foreseen = 0.0, [], []
    for round_ in reversed(range(games.banked.shape[1])):
        amounts = np.concatenate([games.amounts[:, round_], games.kinds], axis=-1).astype(float)
        amounts = leads(amounts.swapaxes(1, 2), seated[:, None]).swapaxes(1, 2)
        banked = leads(games.banked[:, round_].astype(float), seated)
        rows = amounts.reshape(-1, amounts.shape[-1])
        worths = np.linalg.solve(
            rows.T @ rows + RIDGE * np.eye(rows.shape[1]), rows.T @ (target - banked).ravel() + RIDGE * worths
        )
        foreseen.insert(0, banked + amounts @ worths)
        table.insert(0, worths[: games.amounts.shape[-1]])
        target = HINDSIGHT * target + (1 - HINDSIGHT) * foreseen[0]
    foreseen = np.stack(foreseen, axis=1)
    _report("table", foreseen, outcome, seated)
    return np.array(table), foreseen


def fit_value(games, by_table, plan):
    """The network, and by game, round and seat how much better the round went than was foreseen."""
    seated, rounds = _seated(games), by_table.shape[1]
    outcome = leads(games.scores.astype(np.float32), seated)
    inputs = Inputs(*[each.reshape(-1, *each.shape[2:]) for each in (games.plain, games.ingredients)])
    chairs = seated.repeat(rounds, axis=0)
    rows = np.flatnonzero(np.arange(len(chairs)) // rounds % HELD_OUT)

    def loss(outputs, missed, seated):
        return ((leads(outputs[..., 0], seated) - missed) ** 2).mean()

    steps = plan.passes * len(rows) // plan.batch
    learner = Learner(inputs, (*plan.widths, 1), loss, steps, plan.rate, plan.decay)
    foreseen, rng = by_table, np.random.default_rng(0)
    for _ in range(plan.passes):
        missed = (_targets(foreseen, outcome)[:, 1:] - by_table).reshape(chairs.shape).astype(np.float32)
        learner.learn(inputs, (missed, chairs), rng.permutation(rows), plan.batch)
        foreseen = by_table + leads(learner.outputs(inputs)[..., 0], chairs).reshape(by_table.shape)
    _report("network", foreseen, outcome, seated)
    targets = _targets(foreseen, outcome)
    at_start = _by_kinds(games, targets[:, 0])
    return learner.network(), targets - np.concatenate([at_start[:, None], foreseen], axis=1)


def fit_policy(decisions, gains, plan=POLICY):
    """A plain decision is credited with the gain of its whole round. The rest of the round is only noise."""
    inputs = Inputs(decisions.plain, decisions.ingredients)
    is_branch = ~np.isnan(decisions.gain)
    gained = np.where(is_branch, decisions.gain, gains[tuple(decisions.place.T)]).astype(np.float32)
    targets = (
        decisions.surprise,
        gained - decisions.worth,
        np.where(is_branch, BRANCH_WEIGHT, 1).astype(np.float32),
    )
    is_fitted = decisions.place[:, 0] % HELD_OUT > 0
    rows, rng = np.flatnonzero(is_fitted), np.random.default_rng(0)

    def loss(outputs, surprise, unexplained, weight):
        return (weight * ((outputs * surprise).sum(axis=1) - unexplained) ** 2).mean()

    steps = plan.passes * len(rows) // plan.batch
    learner = Learner(inputs, (*plan.widths, len(TRAITS)), loss, steps, plan.rate, plan.decay)
    for _ in range(plan.passes):
        learner.learn(inputs, targets, rng.permutation(rows), plan.batch)
    outputs = learner.outputs([each[~is_fitted] for each in inputs])
    corrected, plain = (loss(each, *[one[~is_fitted] for one in targets]) for each in (outputs, 0 * outputs))
    print(f"  policy: a mean square error of {corrected:.3f}, and {plain:.3f} with the adept's worths")
    return learner.network()


def fit_credence(hearings, plan=CREDENCE):
    """The network by which the true solution stands out most from its decoys."""
    inputs, targets = Inputs(*hearings[:2]), hearings[2:]
    is_fitted = np.arange(len(hearings.plain)) < len(hearings.plain) * (1 - 1 / HELD_OUT)
    rows, rng = np.flatnonzero(is_fitted), np.random.default_rng(0)

    def loss(outputs, owners, trust, errors, drawn):
        odds = jax.nn.log_softmax(outputs.reshape(*outputs.shape[:2], -1) @ SCORES.T) + np.log(len(SCORES))
        said = (jax.nn.one_hot(errors.astype(int), len(SCORES)) * odds[:, None]).sum(axis=-1) @ owners
        believed = jnp.logaddexp(said + jnp.log(trust)[:, None], jnp.log(1 - trust)[:, None]).sum(axis=-1)
        return -jax.nn.log_softmax(believed - drawn)[:, 0].mean()

    outputs = SCORES.shape[1] // inputs.plain.shape[2]
    learner = Learner(
        inputs, (*plan.widths, outputs), loss, plan.passes * len(rows) // plan.batch, plan.rate, plan.decay
    )
    for _ in range(plan.passes):
        learner.learn(inputs, targets, rng.permutation(rows), plan.batch)
    missed = loss(
        learner.outputs([each[~is_fitted] for each in inputs]), *[each[~is_fitted] for each in targets]
    )
    bits = (np.log(hearings.drawn.shape[1]) - missed) / np.log(2)
    print(f"  credence: {bits:.2f} bits better than the adept's")
    return learner.network()


def _by_kinds(games, target):
    """The lead that the kinds of the players foretell."""
    kinds = leads(games.kinds.astype(float).swapaxes(1, 2), _seated(games)[:, None]).swapaxes(1, 2)
    return kinds @ np.linalg.lstsq(kinds.reshape(target.size, -1), target.ravel(), rcond=1e-6)[0]


def _seated(games):
    return games.kinds.sum(axis=-1, dtype=np.float32)


def _targets(foreseen, outcome):
    """By round from the first, the lead that followed it."""
    targets = [outcome]
    for round_ in reversed(range(foreseen.shape[1])):
        targets.insert(0, HINDSIGHT * targets[0] + (1 - HINDSIGHT) * foreseen[:, round_])
    return np.stack(targets, axis=1)


def _report(name, foreseen, outcome, seated):
    misses = (foreseen - outcome[:, None])[::HELD_OUT]
    errors = np.sqrt((misses**2).sum(axis=(0, 2)) / seated[::HELD_OUT].sum())
    print(f"  {name}: off by {', '.join(f'{each:.2f}' for each in errors)} points before rounds 2 to 6")
