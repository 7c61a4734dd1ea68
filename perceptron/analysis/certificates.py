"""Checking the two proofs about rows z = y·(x, 1), on the numbers as typed.

Either some w has w·z > 0 for every row, or a blend of at most d + 2 rows adds up to zero, and then no w can be
positive on them all. That is Gordan's theorem.
"""

import numpy as np

from perceptron.core.arrays import Booleans, Floats
from perceptron.core.exact.rounding import EPSILON
from perceptron.core.exact.typed_numbers import python_integers, scaled

ELIMINATION_BUDGET = 20_000_000  # multiplications of small whole numbers, which take about two seconds
SLOW_BITS = 500  # Past this length, multiplying two whole numbers slows down with its square.


def separates(Z: Floats, weights: Floats) -> bool:
    """Is every w·z positive by more than its worst possible rounding error?"""
    doubt = (Z.shape[1] + 2) * EPSILON * (abs(Z) @ abs(weights))
    return bool((Z @ weights > doubt).all())


def cancelling_rows(rows: Floats) -> Booleans | None:
    """Which of these rows blend to exactly zero, or None if that could not be proved."""
    # One equation for each column, and a last one that makes the shares add up to 1.
    equations = np.vstack([np.unique(rows.T[rows.any(axis=0)], axis=0), np.ones(len(rows))])
    if len(equations) == len(rows) and _solution_is_positive(equations):
        return np.ones(len(rows), bool)
    return _shares_by_elimination(equations)


def _solution_is_positive(A: Floats) -> bool:
    """Is the exact solution of A·x = (0, …, 0, 1) positive? A true answer is a proof, with every rounding bounded.

    For any matrix R with ‖I − R·A‖ < 1, a guess x is off by at most ‖R·(A·x − b)‖ ÷ (1 − ‖I − R·A‖).
    """
    rounding = (len(A) + 4) * EPSILON  # This also covers the gap between each float and the number as typed.
    with np.errstate(all="ignore"):
        try:
            R = np.linalg.inv(A)
        except np.linalg.LinAlgError:
            return False
        x, identity = R[:, -1], np.eye(len(A))
        contraction = (abs(identity - R @ A) + rounding * (abs(R) @ abs(A))).sum(axis=1).max()
        residual = abs(A @ x - identity[-1]) + rounding * (abs(A) @ abs(x))
        return bool(contraction < 0.25 and x.min() > 2 * (abs(R) @ residual).max())


def _shares_by_elimination(equations: Floats) -> Booleans | None:
    """Solves in whole numbers, by Bareiss's form of Gauss–Jordan elimination, whose divisions leave no remainder."""
    count, unknowns = equations.shape
    if count * unknowns**2 > ELIMINATION_BUDGET:  # Even making so many numbers whole would take seconds.
        return None
    system = np.zeros((count, unknowns + 1), object)
    system[:, :-1] = [python_integers(scaled(equation).numerators) for equation in equations]
    system[-1, -1] = 1
    bits = unknowns * int(abs(system).max()).bit_length()
    if count * unknowns**2 * (1 + (bits / SLOW_BITS) ** 2) > ELIMINATION_BUDGET:
        return None

    solved: list[int] = []
    divisor = 1
    for unknown in range(unknowns):
        top = len(solved)
        if len(candidates := top + np.flatnonzero(system[top:, unknown])):
            system[[top, candidates[0]]] = system[[candidates[0], top]]
            pivot = system[top].copy()
            system = (system * pivot[unknown] - np.outer(system[:, unknown], pivot)) // divisor
            system[top], divisor = pivot, pivot[unknown]
            solved.append(unknown)
    signs = np.zeros(unknowns)
    signs[solved] = np.sign(system[: len(solved), -1] * divisor)
    return None if system[len(solved) :, -1].any() or signs.min() < 0 else signs > 0
