"""The trace of the rule for many classes."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np

from perceptron.core.arrays import Integers
from perceptron.core.exact.rounding import score_doubt
from perceptron.core.examples import Examples
from perceptron.core.trace.base import Block
from perceptron.core.trace.evaluation import BLOCK, BLOCK_SIDE
from perceptron.core.trace.linear import LinearTrace


class MulticlassTrace(LinearTrace):
    def scored_blocks(self, examples: Examples, updates: Integers) -> Iterator[Block]:
        # Whole numbers that fit in floats are scored as fast as any others, and leave nothing in doubt.
        is_whole = self.has_short_numbers and examples is self.examples and self.whole.Z.dtype == float
        Z = self.whole.Z[:, : examples.features + 1] if is_whole else examples.signed
        rows_at_once = min(len(examples), BLOCK_SIDE)
        at_once = 4 * BLOCK // (len(self.start) * max(rows_at_once, examples.features)) + 1
        for first in range(0, len(updates), at_once):
            place = slice(first, first + at_once)
            steps = self.mistakes_after(updates[place])
            weights = self.whole.weights_after(steps) if is_whole else self.sums_after(steps)
            length = math.hypot(*abs(weights).max(axis=(0, 1)).tolist())
            doubt = 2 * score_doubt(self.drift if self.is_exact else 0, length, examples.reach, Z.shape[1])
            model_at = cache(self.model_at)
            for row in range(0, len(examples), rows_at_once):
                rows = slice(row, row + rows_at_once)
                labels = examples.labels[rows]
                scores = (weights.reshape(-1, Z.shape[1]) @ Z[rows].T).reshape(len(steps), -1, len(labels))
                own = scores[:, labels, np.arange(len(labels))]
                scores[:, labels, np.arange(len(labels))] = -np.inf
                leads = own - scores.max(axis=1)
                is_wrong = leads < 0
                if is_whole:
                    when, tied = np.nonzero(leads == 0)
                    is_wrong[when, tied] = scores[when, :, tied].argmax(axis=1) < labels[tied]
                    leads /= self.whole.score_scale
                else:
                    for at in np.flatnonzero((abs(leads) <= doubt).any(axis=1)).tolist():
                        close = np.flatnonzero(abs(leads[at]) <= doubt)
                        predicted = model_at(int(updates[first + at])).classes(Z[row + close, :-1])
                        is_wrong[at, close] = predicted != labels[close]
                yield Block(place, rows, leads, is_wrong)
