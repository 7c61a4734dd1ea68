"""What every benchmark shares: a stopwatch, noisy data and one way to print a figure."""

import time
from collections.abc import Callable
from functools import cache

import numpy as np
import pandas as pd

from perceptron.core.arrays import Floats, Integers


def fastest(work: Callable[[], object], repeats: int = 5) -> float:
    """Seconds that the quickest of several calls took."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def noisy_data(rows: int, features: int, flipped: float = 0.1, seed: int = 0) -> tuple[Floats, Integers]:
    """Normal points split by a random plane, with some labels flipped so that no run ends early."""
    random = np.random.default_rng(seed)
    X = random.normal(size=(rows, features))
    y = np.where(X @ random.normal(size=features) > 0, 1, -1)
    return X, np.where(random.random(rows) < flipped, -y, y)


def heading(title: str) -> None:
    print(f"\n{title}", flush=True)


def report(what: str, ours: float, baseline: float | None = None) -> None:
    """Print a time, and beside it the baseline's and how the two compare."""
    line = f"  {what:<58}{ours * 1000:>10.2f} ms"
    if baseline is not None:
        ratio = f"{baseline / ours:.1f}× as fast" if ours < baseline else f"{ours / baseline:.2f}× as long"
        line += f"   baseline {baseline * 1000:>9.2f} ms   {ratio}"
    print(line, flush=True)


def noisy_csv(rows: int, features: int, decimals: int = 4, seed: int = 0) -> bytes:
    X, y = noisy_data(rows, features, seed=seed)
    frame = pd.DataFrame(X.round(decimals)).add_prefix("f").assign(label=y)
    return frame.to_csv(index=False).encode()


@cache
def largest_csv() -> bytes:
    """The most cells that the app takes, written short enough to fit its limit on bytes."""
    return noisy_csv(1_000_000, 11, decimals=1).replace(b"0.", b".")
