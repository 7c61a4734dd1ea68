"""What the runs that have weights of their own share: replaying the steps, in floats and in whole numbers."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from perceptron.core.arrays import Floats, Integers, blank_rows
from perceptron.core.exact.rounding import CANCELLED, EPSILON
from perceptron.core.exact.typed_numbers import Scaled, nearest_floats
from perceptron.core.exact.whole_run import WholeRun, add_steps, row_totals
from perceptron.core.lazy import lazy
from perceptron.core.models.class_lines import ClassLines
from perceptron.core.models.line import Line
from perceptron.core.models.model import Model
from perceptron.core.trace.base import CHECKPOINT_GAP, Trace


class LinearTrace(Trace):
    @lazy
    def whole(self) -> WholeRun:
        return WholeRun(self.examples, self.start, self.settings, self.log)

    @lazy
    def whole_weights(self) -> WholeRun:
        """`whole`, for a caller that needs no scores. Weights alone more often fit in floats."""
        return WholeRun(self.examples, self.start, self.settings, self.log, scores=False)

    @property
    def has_short_numbers(self) -> bool:
        """Are the exact weights quick to work out? Then every weight that is handed out is their nearest float."""
        return self.is_exact and self.examples.are_short

    def weights_after(self, updates: ArrayLike) -> Floats:
        steps = self.mistakes_after(updates)
        if self.has_short_numbers:
            return self.nearest_after(steps)
        weights = self.sums_after(steps)
        if self.is_exact:
            can_move = self.rates[: self.start.shape[-1]] * self.examples.magnitudes > 0
            has_cancelled = (abs(weights) < CANCELLED * self.drift) & can_move
            if (doubtful := (steps > 0) & has_cancelled.reshape(len(steps), -1).any(axis=1)).any():
                weights[doubtful] = self.nearest_after(steps[doubtful])
        return weights

    def nearest_after(self, steps: Integers) -> Floats:
        """The floats nearest to the exact weights, after each of these ascending counts of steps."""
        return nearest_floats(self.whole_weights.weights_after(steps), self.whole_weights.weight_scale)

    def sums_after(self, steps: Integers) -> Floats:
        """The loop's own float weights, after each of these ascending counts of steps."""
        if steps[0] == len(self.rows):
            return np.repeat([self.last_state[..., : self.start.shape[-1]]], len(steps), axis=0)
        if steps[-1] - steps[0] > len(steps) * CHECKPOINT_GAP:
            return np.concatenate([self.sums_after(step) for step in steps[:, None]])
        checkpoint = int(steps[0]) // CHECKPOINT_GAP
        return self._replay(
            self.checkpoints[checkpoint] if checkpoint else self.start, checkpoint * CHECKPOINT_GAP, steps
        )

    @lazy
    def checkpoints(self) -> Floats:
        """The float weights after every `CHECKPOINT_GAP` steps, which put any update within quick reach."""
        return self._replay(self.start, 0, np.arange(0, len(self.rows) + 1, CHECKPOINT_GAP))

    def model_at(self, k: int) -> Model:
        steps = int(self.mistakes_after(self.checked(k)))
        weights = self.final if k == len(self) else self.weights_at(k)
        return self._model(weights, lambda: self.whole.scaled_weights(steps), self.drift)

    def blend(self, lifetimes: Integers, total: int) -> Model:
        totals = row_totals(self.examples, self.log, slice(None), lifetimes)
        if self.has_short_numbers:
            exact = self.whole.blend(totals, total)
            return self._model(nearest_floats(*exact), lambda: exact, 0.0)
        weights = self.start + self.rates[: self.start.shape[-1]] * (totals / total @ self.examples.signed)
        longest_sum = len(self.rows) * self.settings.step_size * self.examples.reach
        drift = self.drift + (len(self.examples) + 3) * EPSILON * longest_sum
        return self._model(weights, lambda: self.whole.blend(totals, total), drift)

    def _model(self, weights: Floats, exact: Callable[[], Scaled], drift: float) -> Model:
        proof = (exact, 0.0 if self.has_short_numbers else drift) if self.is_exact else (None, 0.0)
        return (
            ClassLines(weights, *proof) if weights.ndim > 1 else Line(weights, self.settings.zero_is_positive, *proof)
        )

    def _replay(self, origin: Floats, done: int, steps: Integers) -> Floats:
        size = origin.shape[-1]
        w, snapshots = blank_rows(origin.size // size, size), np.empty((len(steps), *origin.shape))
        w[:, :size] = origin
        add_steps(
            w.reshape(self.last_state.shape),
            self.rates,
            self.examples.Z,
            self.examples,
            self.log,
            done,
            steps,
            snapshots,
        )
        return snapshots
