"""Faster twins of the functions in `primitives.py`. numba compiles them, so they can use plain loops."""

import math
from typing import Any

import numpy as np
from numba import uint64

from perceptron.core import primitives, randomness
from perceptron.core.arrays import Booleans, Floats, Integers
from perceptron.core.fast import callback, close_calls, simd
from perceptron.core.fast.simd import BLOCK_ROWS, add_share_of_row, dot, prefetch, rows_above
from perceptron.core.problem import Problem

FITS_IN_CACHE = 100_000  # numbers
SHORT_ROW = 24  # numbers
SHORT_ROWS_AHEAD, LONG_ROWS_AHEAD = 64, 16
TAYLOR = tuple(1 / math.factorial(power) for power in range(12, -1, -1))


def skip_clear_rows(w: Floats, problem: Problem, place: int, end: int, level: float) -> int:
    """On noisy data, a branch on each row's score is often mispredicted. Scoring a block of rows needs no branch.

    That wastes the scores after the block's first mistake. So it only pays where the rows are short, and too many
    for the branch predictor to memorise their outcomes.
    """
    Z, order = problem.Z, problem.order
    if Z.shape[1] > SHORT_ROW:
        fetch_ahead(problem, place)
    elif len(Z) < (500 if problem.shuffled else 2_000):
        while place < end - 1 and dot(w, Z, order[uint64(place)]) > level:
            place += 1
    else:
        while place < end and place + BLOCK_ROWS <= len(order):  # A block may reach into the next batch.
            if is_worth_fetching(problem) and place + SHORT_ROWS_AHEAD + BLOCK_ROWS < len(order):
                for k in range(BLOCK_ROWS):
                    prefetch(Z, order[uint64(place + SHORT_ROWS_AHEAD + k)])
            clear = rows_above(w, Z, order, place, level)
            if clear < BLOCK_ROWS:
                return min(place + clear, end - 1)
            place += BLOCK_ROWS
    return min(place, end - 1)


def sign_rows(X: Floats, is_positive: Booleans, Z: Floats, magnitudes: Floats) -> None:
    """Copies, signs and measures in one pass, since a large table is limited by the speed of memory."""
    n, d = X.shape
    for i in range(n):
        y = 2.0 * is_positive[i] - 1.0
        for j in range(d):
            x = X[i, j]
            Z[i, j] = y * x
            size = abs(x) if x == x else np.inf
            magnitudes[j] = size if size > magnitudes[j] else magnitudes[j]
        Z[i, d] = y
    magnitudes[d] = 1.0


def is_worth_fetching(problem: Problem) -> bool:
    """The processor foresees rows in the given order by itself, and a hint only slows it down."""
    return problem.shuffled and problem.Z.size > FITS_IN_CACHE


def fetch_ahead(problem: Problem, place: int) -> None:
    if is_worth_fetching(problem) and place + LONG_ROWS_AHEAD < len(problem.order):
        prefetch(problem.Z, problem.order[uint64(place + LONG_ROWS_AHEAD)])


def skip_clear_winners(W: Floats, problem: Problem, place: int, end: int, level: float) -> int:
    """Compiled code gains nothing by skipping."""
    fetch_ahead(problem, place)
    return place


def score_classes(W: Floats, Z: Floats, i: int, scores: Floats) -> None:
    for k in range(len(W)):
        scores[k] = dot(Z[i], W, k)


def kernel_row(columns: Floats, i: int, degree: int, gamma: float, row: Floats) -> None:
    for k in range(len(row)):
        row[k] = 0
    for j in range(len(columns)):
        x = columns[j, i]
        for k in range(len(row)):
            row[k] += x * columns[j, k] if degree else (x - columns[j, k]) ** 2
    if degree:
        for k in range(len(row)):
            row[k] = (row[k] + 1) ** degree
    else:
        for k in range(len(row)):
            row[k] = _decay(gamma * row[k])


def _decay(x: float) -> float:
    """exp(−x) to within 10⁻¹³, as the 64th power of a Taylor series. Unlike `math.exp`, this becomes SIMD code."""
    small, total = min(x, 45.0) / -64, 0.0
    for coefficient in TAYLOR:
        total = total * small + coefficient
    for _ in range(6):
        total *= total
    return total


def add_multiple(scores: Floats, factor: float, values: Floats, constant: float) -> None:
    for k in range(len(scores)):
        scores[k] += factor * values[k] + constant


def replay(
    w: Floats, rates: Floats, Z: Floats, rows: Integers, shares: Floats, stops: Integers, snapshots: Floats
) -> None:
    done = 0
    for k in range(len(stops)):
        while done < stops[k]:
            add_share_of_row(w, shares[done] if len(shares) else 1.0, rates, Z, rows[done])
            done += 1
        for j in range(snapshots.shape[1]):
            snapshots[k, j] = w[j]


def copy_weights(W: Floats, snapshot: Floats) -> None:
    for k in range(len(W)):
        for j in range(snapshot.shape[1]):
            snapshot[k, j] = W[k, j]


TWINS: dict[Any, Any] = {
    primitives.dot: dot,
    primitives.ordered_dot: simd.ordered_dot,
    primitives.add_row: simd.add_row,
    primitives.add_share_of_row: add_share_of_row,
    primitives.add_multiple: add_multiple,
    primitives.score_classes: score_classes,
    primitives.kernel_row: kernel_row,
    primitives.fetch_ahead: fetch_ahead,
    primitives.skip_clear_rows: skip_clear_rows,
    primitives.skip_clear_winners: skip_clear_winners,
    primitives.ask_referee: callback.ask_referee,
    primitives.exact_excess: close_calls.exact_excess,
    primitives.exact_lead: close_calls.exact_lead,
    primitives.sign_rows: sign_rows,
    primitives.replay: replay,
    primitives.copy_weights: copy_weights,
    primitives.uint64: uint64,
    randomness.shuffle: randomness.fisher_yates,
}
