"""numba changes the speed, and nothing else."""

import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

from perceptron.core.fast import has_numba
from perceptron.core.models.kernels import FAST_EXP_ERROR
from perceptron.paths import APP

pytestmark = pytest.mark.skipif(not has_numba(), reason="These compare compiled code with plain code.")

RUNS = """
import hashlib, numpy as np
from perceptron import Perceptron
random, digest = np.random.default_rng(0), hashlib.sha256()
for k in range(24):
    rows, features = (5, 600, 2100)[k % 3], (1, 3, 9, 30)[k % 4]
    X, y = random.integers(-3, 4, (rows, features)) * (0.1, 1, np.pi)[k // 8], np.arange(rows) % 2
    settings = {"batch_size": (1, 7)[k % 5 == 0], "order": ("given", "shuffle")[k % 7 > 2], "target_error": 0.1}
    rule = ({}, {}, {"rule": "adaline", "learning_rate": 0.001}, {"kernel": "rbf"}, {})[k % 5] if rows < 2000 else {}
    model = Perceptron(init="zeros", epochs=3, **settings, **rule).fit(X, np.arange(rows) % 3 if k % 5 == 1 else y)
    for part in (model.trace_.rows, model.trace_.weights_at(len(model.trace_) // 2), model.weights("averaged")):
        digest.update(part.tobytes())
print(digest.hexdigest(), "numba" in sys.modules and sys.modules["numba"] is not None)
"""
REPLAY = """
import numpy as np
from perceptron.core.fast import fastest
from perceptron.core.primitives import replay
w = np.zeros(4)
fastest(replay)(w, np.ones(4), np.full((1, 4), 2.0), np.zeros(1, int), np.zeros(0), np.ones(1, int), np.zeros((1, 4)))
print(w[0])
"""


def output_of(code, folder=APP):
    environment = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    return subprocess.check_output(
        [sys.executable, "-c", f"import sys\n{code}"], text=True, cwd=folder, env=environment
    ).split()


def test_the_same_runs_to_the_bit_without_numba():
    compiled, plain = output_of(RUNS), output_of(f"sys.modules['numba'] = None\n{RUNS}")
    assert compiled[0] == plain[0]
    assert (compiled[1], plain[1]) == ("True", "False")


def test_a_stale_or_broken_cache_is_never_used(tmp_path):
    shutil.copytree(APP / "perceptron", tmp_path / "perceptron", ignore=shutil.ignore_patterns("__pycache__"))
    assert output_of(REPLAY, tmp_path) == ["2.0"]
    helper = tmp_path / "perceptron/core/fast/simd.py"
    helper.write_text(helper.read_text("utf-8").replace("code.fadd(_load(", "code.fsub(_load("), "utf-8")
    assert output_of(REPLAY, tmp_path) == ["-2.0"]
    caches = list(tmp_path.rglob("*.nb[ci]"))
    for file in caches:
        file.write_bytes(b"")
    assert caches
    assert output_of(REPLAY, tmp_path) == ["-2.0"]


def test_the_series_for_the_gaussian_kernel_keeps_its_bound():
    from perceptron.core.fast.twins import _decay

    exponents = np.append(np.geomspace(1e-20, 1e3, 5_000), np.linspace(0, 50, 5_000))
    assert abs(np.array([*map(_decay, exponents)]) - np.exp(-exponents)).max() < FAST_EXP_ERROR / 2


def test_a_small_run_does_not_wait_for_the_compiler():
    code = """
import threading
from perceptron import Perceptron
from perceptron.core.fast import warm_up
warm_up(threading.Event().wait)
print(len(Perceptron(learning_rate=1, init="zeros", order="given").fit([[3, 3], [4, 3], [1, 1]], [1, 1, -1]).trace_))
print("numba" in sys.modules)
"""
    assert output_of(code) == ["7", "False"]
