"""The trace of the classic rule."""

from collections.abc import Iterator

import numpy as np

from perceptron.core.arrays import Integers
from perceptron.core.examples import Examples
from perceptron.core.problem import error_threshold
from perceptron.core.trace.base import Block
from perceptron.core.trace.evaluation import BLOCK, BLOCK_SIDE
from perceptron.core.trace.linear import LinearTrace
from perceptron.core.trace.snapshots import Snapshots


class TwoClassTrace(LinearTrace):
    def scored_blocks(self, examples: Examples, updates: Integers) -> Iterator[Block]:
        rows_at_once = min(len(examples), BLOCK_SIDE)
        updates_at_once = BLOCK // max(rows_at_once, examples.features)
        tie_is_wrong = error_threshold(self.settings).tie_fails(examples.y)
        for first in range(0, len(updates), updates_at_once):
            place = slice(first, first + updates_at_once)
            snapshots = Snapshots(self, examples, self.mistakes_after(updates[place]))
            # A zero start scores every row 0. That is common, and takes no exact arithmetic.
            zeros = 0 if self.start.any() else np.count_nonzero(snapshots.steps == 0)
            for row in range(0, len(examples), rows_at_once):
                rows = slice(row, row + rows_at_once)
                agreements = snapshots.sums @ examples.signed[rows].T
                is_wrong = agreements < -snapshots.doubt
                if np.count_nonzero(agreements[zeros:] <= snapshots.doubt) > np.count_nonzero(is_wrong):
                    if len(examples) > rows_at_once:  # One replay of the run then serves every block of rows.
                        agreements = snapshots.with_true_signs(rows)
                    else:
                        close = np.flatnonzero((abs(agreements) <= snapshots.doubt).any(axis=1))
                        agreements[close] = Snapshots(self, examples, snapshots.steps[close]).with_true_signs(rows)
                    is_wrong = (agreements < 0) | ((agreements == 0) & tie_is_wrong[rows])
                is_wrong[:zeros] = tie_is_wrong[rows]
                yield Block(place, rows, agreements, is_wrong)
