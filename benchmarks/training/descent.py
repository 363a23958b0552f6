"""Gradient descent on a `Network`, with JAX."""

import jax
import numpy as np
import optax

from alchemists.bots.learned.network import Inputs, Network

# Rare inputs are not blown up to the spread of common ones.
_LEAST_SPREAD = 0.4
_SAMPLE = 50_000
_CHUNK = 4096


class Learner:
    """A network under training. It sees standardized inputs; `network()` takes them as they are.

    `loss(outputs, *targets)` is that of one batch. Over all steps, `decay` is how many times an idle weight
    shrinks by e.
    """

    def __init__(self, inputs, widths, loss, steps, rate, decay):
        self._means, self._spreads = [], []
        for each in inputs:
            rows = each[:: max(len(each) // _SAMPLE, 1)].reshape(-1, each.shape[-1]).astype(np.float32)
            rows = rows[rows.any(axis=1)]
            self._means.append(rows.mean(axis=0))
            self._spreads.append(np.maximum(rows.std(axis=0), _LEAST_SPREAD))
        self._weights = _fresh(*[each.shape[-1] for each in inputs], *widths)
        rates = optax.linear_schedule(rate, 0, steps)
        optimizer = optax.adamw(rates, weight_decay=decay / (steps * rate / 2))
        self._state = optimizer.init(self._weights)

        def outputs(weights, inputs):
            scaled = zip(inputs, self._means, self._spreads, strict=True)
            return weights(Inputs(*[(each - mean) / spread for each, mean, spread in scaled]))

        def step(weights, state, inputs, targets):
            slopes = jax.grad(lambda weights: loss(outputs(weights, inputs), *targets))(weights)
            changes, state = optimizer.update(slopes, state, weights)
            return optax.apply_updates(weights, changes), state

        self._outputs, self._step = jax.jit(outputs), jax.jit(step)

    def learn(self, inputs, targets, rows, batch):
        """One pass over the rows, in their order."""
        for start in range(0, len(rows) - batch + 1, batch):
            some = rows[start : start + batch]
            self._weights, self._state = self._step(
                self._weights, self._state, [each[some] for each in inputs], [each[some] for each in targets]
            )

    def outputs(self, inputs):
        starts = range(0, len(inputs[0]), _CHUNK)
        chunks = ([each[start : start + _CHUNK] for each in inputs] for start in starts)
        return np.concatenate([self._outputs(self._weights, each) for each in chunks])

    def network(self):
        weights = Network(*[np.array(each, float) for each in self._weights])
        plain = weights.plain / self._spreads[0][:, None]
        ingredient = weights.ingredient / self._spreads[1][:, None]
        return weights._replace(
            plain=plain,
            first_bias=weights.first_bias - self._means[0] @ plain,
            ingredient=ingredient,
            ingredient_bias=weights.ingredient_bias - self._means[1] @ ingredient,
        )


def _fresh(plain, per_ingredient, pooled, first, second, outputs):
    """Its outputs are 0: it starts by correcting nothing."""
    rng = np.random.default_rng(0)

    def layer(rows, columns, gain=1.0):
        return (rng.normal(size=(rows, columns)) * gain / rows**0.5).astype(np.float32)

    return Network(
        ingredient=layer(per_ingredient, pooled),
        ingredient_bias=np.zeros(pooled, np.float32),
        pooled=layer(pooled, first, 0.15),
        plain=layer(plain, first, 0.5),
        first_bias=np.zeros(first, np.float32),
        second=layer(first, second),
        second_bias=np.zeros(second, np.float32),
        output=np.zeros((second, outputs), np.float32),
        output_bias=np.zeros(outputs, np.float32),
    )
