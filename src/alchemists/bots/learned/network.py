"""The one shape of network that all the learned parts have."""

from __future__ import annotations

from typing import NamedTuple

from alchemists.bots.belief import FloatArray


class Inputs(NamedTuple):
    """A position as numbers. Training stacks many, along leading axes."""

    plain: FloatArray
    # A row per ingredient, or whatever else has no order.
    ingredients: FloatArray


class Network(NamedTuple):
    """Written with operators alone, so that training differentiates the very code that plays."""

    ingredient: FloatArray
    ingredient_bias: FloatArray
    pooled: FloatArray
    plain: FloatArray
    first_bias: FloatArray
    second: FloatArray
    second_bias: FloatArray
    output: FloatArray
    output_bias: FloatArray

    def __call__(self, inputs: Inputs) -> FloatArray:
        # All ingredients go through the same weights and are added up: none is special.
        pooled = _rectified(inputs.ingredients @ self.ingredient + self.ingredient_bias).sum(axis=-2)
        first = _rectified(inputs.plain @ self.plain + pooled @ self.pooled + self.first_bias)
        return _rectified(first @ self.second + self.second_bias) @ self.output + self.output_bias


def _rectified(values: FloatArray) -> FloatArray:
    return values * (values > 0)
