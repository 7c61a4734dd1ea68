"""`Perceptron.fit`, recording every update, against scikit-learn's on the same arrays."""

import subprocess
import sys
from functools import partial
from statistics import geometric_mean

from sklearn.linear_model import Perceptron as Reference

from benchmarks.timing import fastest, heading, noisy_data, report
from perceptron import Perceptron

EPOCHS_BY_ROWS = {100: 100, 1_000: 100, 10_000: 20, 100_000: 10, 1_000_000: 5}
FEWEST_ROWS_IN_HEADLINE = 1_000  # Below this, scikit-learn spends most of its time checking its input.
FIRST_FIT = """
from time import perf_counter
import numpy as np
X = np.random.default_rng(0).standard_normal((1_000_000, 100))
y = (X[:, 0] > 0) ^ (np.arange(len(X)) % 10 == 0)
start = perf_counter()
from {package} import Perceptron
imported = perf_counter()
Perceptron({settings}).fit(X, y)
print(perf_counter() - imported, perf_counter() - start)
"""


def first_fit(package: str, settings: str) -> list[float]:
    """Seconds for the first call in a fresh process, without and with the import. Each is the fastest of three."""
    script = FIRST_FIT.format(package=package, settings=settings)
    runs = [map(float, subprocess.check_output([sys.executable, "-c", script]).split()) for _ in range(3)]
    return [min(times) for times in zip(*runs, strict=True)]


def main() -> None:
    heading("fit against scikit-learn's Perceptron (tol=None)")
    speedups = []
    for rows, epochs in EPOCHS_BY_ROWS.items():
        for features in (2, 10, 100):
            X, y = noisy_data(rows, features)
            repeats = 9 if rows < 1_000_000 else 3
            for order in ("given", "shuffle"):
                model = Perceptron(epochs=epochs, order=order, init="zeros")
                reference = Reference(max_iter=epochs, tol=None, eta0=0.1, shuffle=order == "shuffle")
                ours, theirs = (fastest(partial(each.fit, X, y), repeats) for each in (model, reference))
                if model.trace_.epochs < epochs:  # Converging early would flatter us.
                    reference.set_params(max_iter=model.trace_.epochs)
                    theirs = fastest(partial(reference.fit, X, y), repeats)
                report(f"{rows:,} × {features}, {model.trace_.epochs} epochs, {order}", ours, theirs)
                if rows >= FEWEST_ROWS_IN_HEADLINE:
                    speedups.append(theirs / ours)
    worst, mean = min(speedups), geometric_mean(speedups)
    print(f"  from {FEWEST_ROWS_IN_HEADLINE:,} rows up: worst {worst:.1f}×, geometric mean {mean:.1f}× as fast")
    for order in ("given", "shuffle"):
        first = first_fit("perceptron", f"epochs=5, order={order!r}, init='zeros'")
        baseline = first_fit("sklearn.linear_model", f"max_iter=5, tol=None, eta0=0.1, shuffle={order == 'shuffle'}")
        report(f"the first fit of 1,000,000 × 100 in a process, {order}", first[0], baseline[0])
        report("the same with the import", first[1], baseline[1])
