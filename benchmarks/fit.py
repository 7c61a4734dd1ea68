"""`Perceptron.fit`, recording every update, against scikit-learn's on the same arrays."""

from functools import partial
from statistics import geometric_mean

from sklearn.linear_model import Perceptron as Reference

from benchmarks.timing import fastest, heading, noisy_data, report
from perceptron import Perceptron

EPOCHS_BY_ROWS = {100: 100, 1_000: 100, 10_000: 20, 100_000: 10, 1_000_000: 5}


def main() -> None:
    heading("fit against scikit-learn's Perceptron (tol=None)")
    speedups = []
    for rows, epochs in EPOCHS_BY_ROWS.items():
        for features in (2, 10, 100):
            X, y = noisy_data(rows, features)
            for order in ("given", "shuffle"):
                model = Perceptron(epochs=epochs, order=order, init="zeros")
                reference = Reference(max_iter=epochs, tol=None, eta0=0.1, shuffle=order == "shuffle")
                ours, theirs = (fastest(partial(each.fit, X, y), 9) for each in (model, reference))
                if model.trace_.epochs < epochs:  # Converging early would flatter us.
                    reference.set_params(max_iter=model.trace_.epochs)
                    theirs = fastest(partial(reference.fit, X, y), 9)
                report(f"{rows:,} × {features}, {model.trace_.epochs} epochs, {order}", ours, theirs)
                speedups.append(theirs / ours)
    print(f"  worst {min(speedups):.1f}× (target: 3×), geometric mean {geometric_mean(speedups):.1f}× (target: 5×)")
