"""The same run in whole numbers, where nothing is ever rounded.

The weights are w⁰ + η·Σ cᵢzᵢ, where cᵢ counts the mistakes on row i. So the log alone gives their exact value.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perceptron.core.arrays import Floats, Integers
from perceptron.core.exact.typed_numbers import Scaled, as_typed, python_integers, scaled
from perceptron.core.examples import Examples
from perceptron.core.fast import fastest
from perceptron.core.log import Log
from perceptron.core.primitives import replay, replay_classes
from perceptron.core.settings import Settings

LONG_GAP = 30  # Past one step a row and this many more, counting each row's mistakes beats adding them one by one.


class WholeRun:
    """Weights are whole numbers over `weight_scale`, and scores are whole numbers over `score_scale`."""

    def __init__(self, examples: Examples, start: Floats, settings: Settings, log: Log, scores: bool = True) -> None:
        """Weights are far smaller than scores, so a run that gives no `scores` can more often use floats."""
        (Z, row_scale), (w, start_scale) = examples.scaled, scaled(start)
        rate, margin = as_typed(settings.step_size), as_typed(settings.margin)
        self.weight_scale = math.lcm(rate.denominator * row_scale, margin.denominator, start_scale)
        self.score_scale = self.weight_scale * row_scale
        self.margin = int(margin * self.score_scale)
        w = python_integers(w) * (self.weight_scale // start_scale)
        step, size = int(rate * self.weight_scale / row_scale), start.shape[-1]

        # A float holds every whole number up to 2⁵³, and is far faster than Python's integers.
        longest_row = int(abs(Z).max())
        largest = abs(w).max() + (len(log.rows) + 1) * step * longest_row
        largest, scale = (largest * longest_row * size, self.score_scale) if scores else (largest, self.weight_scale)
        kind = float if max(2 * largest + self.margin, scale) < 2**53 else object
        self.Z = Z.astype(kind)
        self.start, self.rates = np.zeros((*start.shape[:-1], Z.shape[1]), kind), np.zeros(Z.shape[1], kind)
        self.start[..., :size] = w
        self.rates[: size if settings.learn_bias else size - 1] = step
        self._examples, self._log, self._shape = examples, log, start.shape
        self._latest = 0, self.start

    def weights_at(self, steps: int) -> NDArray[Any]:
        """The weights after this many steps, padded like the rows. It goes on from the last answer."""
        done, w = self._latest
        if 0 < steps - done < len(self.Z):
            w, unused = w.copy(), np.empty((1, *self._shape), w.dtype)
            add_steps(w, self.rates, self.Z, self._examples, self._log, done, np.array([steps]), unused)
        elif steps != done:
            totals = row_totals(self._examples, self._log, slice(*sorted((done, steps))), 1 if steps > done else -1)
            w = w + self.rates * (totals @ self.Z)
        self._latest = steps, w
        return w

    def weights_after(self, steps: Integers) -> NDArray[Any]:
        """The weights after each of these ascending counts of steps."""
        snapshots = np.empty((len(steps), *self._shape), self.Z.dtype)
        gaps = (np.flatnonzero(np.diff(steps) > len(self.Z) + LONG_GAP) + 1).tolist() if self.Z.dtype == object else []
        for first, end in zip([0, *gaps], [*gaps, len(steps)], strict=True):
            done = int(steps[first])
            w = self.weights_at(done).copy()
            add_steps(w, self.rates, self.Z, self._examples, self._log, done, steps[first:end], snapshots[first:end])
            self._latest = int(steps[end - 1]), w
        return snapshots

    def blend(self, shares: Integers, total: int) -> Scaled:
        """The weights w⁰ + η·Σ (shareᵢ ÷ total)·zᵢ."""
        start, rates, Z = (python_integers(each[..., : self._shape[-1]]) for each in (self.start, self.rates, self.Z))
        return Scaled(start * total + rates * (shares.astype(object) @ Z), self.weight_scale * total)

    def scaled_weights(self, steps: int) -> Scaled:
        return Scaled(python_integers(self.weights_at(steps)[..., : self._shape[-1]]), self.weight_scale)


def row_totals(examples: Examples, log: Log, steps: slice, sizes: NDArray[Any] | int = 1) -> NDArray[Any]:
    """How often these steps add each row to the weights, or to each class's weights, if each counts `sizes` times."""
    rows, sizes = log.rows[steps], sizes * log.shares[steps] if len(log.shares) else sizes
    totals = np.zeros(
        (examples.classes, len(examples)) if examples.classes > 2 else len(examples), np.result_type(sizes)
    )
    if examples.classes > 2:
        np.add.at(totals, (examples.labels[rows], rows), sizes)
        np.subtract.at(totals, (log.rivals[steps], rows), sizes)
    else:
        np.add.at(totals, rows, sizes)
    return totals


def add_steps(
    w: Floats, rates: Floats, Z: Floats, examples: Examples, log: Log, done: int, stops: Integers, snapshots: Floats
) -> None:
    """Add the logged steps from `done` on to w, and copy w to `snapshots` at each of these ascending counts."""
    speed_up: Callable[[Any], Any] = (lambda plain: plain) if Z.dtype == object else fastest
    if examples.classes > 2:
        moves = log.rows[done:], examples.labels, log.rivals[done:]
        speed_up(replay_classes)(w, rates, -rates, Z, *moves, stops - done, snapshots)
    else:
        speed_up(replay)(w, rates, Z, log.rows[done:], log.shares[done:], stops - done, snapshots)
