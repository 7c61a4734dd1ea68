"""Runs a rule: keeps it to the limits, bounds its rounding, and hands back a `Trace`."""

import numpy as np

from perceptron.core.arrays import blank_rows
from perceptron.core.combinations import require_supported
from perceptron.core.exact.rounding import Drift
from perceptron.core.examples import Examples
from perceptron.core.fast import fastest_loop, is_compiled, warm_up
from perceptron.core.jobs import Job, Steps
from perceptron.core.log import CONVERGED, DIVERGED, ON_TARGET, OUT_OF_UPDATES, RUNNING, Counts, blank_log, finished
from perceptron.core.problem import pose
from perceptron.core.settings import Settings
from perceptron.core.setups import ROW_COST, set_up
from perceptron.core.trace import StopReason, Trace

MAX_MISTAKES = 100_000_000
MAX_WORK = 30_000_000_000  # passes × `epoch_work`
WORK_PER_SLICE = 20_000_000  # Progress is reported, and Ctrl+C is heard, between slices.
FIRST_VISITS = 250_000  # The first slice is short, since what it finds out about ties speeds up the others.
PLAIN_SLOWDOWN = 100  # Without numba, the same work takes about this many times as long.
ADALINE_STEP_SIZE = 3  # Adaline logs a float with each row, so a step takes three times the memory.
REASONS: dict[int, StopReason] = {
    CONVERGED: "converged",
    ON_TARGET: "target_error",
    OUT_OF_UPDATES: "updates",
    DIVERGED: "diverged",
}


def train(examples: Examples, settings: Settings, max_mistakes: int = MAX_MISTAKES) -> Trace:
    return Job(training(examples, settings, max_mistakes)).finish()


def training(examples: Examples, settings: Settings, max_mistakes: int = MAX_MISTAKES) -> Steps[Trace]:
    """Train in slices of whole passes. A limit ends the run after the last pass that is sure to fit in the log."""
    require_supported(settings, examples.classes)
    n, size, is_adaline = len(examples), examples.features + 1, settings.rule == "adaline"
    rates = blank_rows(1, size)[0]
    rates[: size if settings.learn_bias else size - 1] = settings.step_size
    setup = set_up(examples, settings, rates)
    problem = pose(examples, settings, rates, setup.extra)

    steps_per_pass = min(n, problem.updates_per_pass * problem.batch_size)
    wanted = min(settings.epochs * problem.passes_per_epoch, problem.max_updates)
    most_steps = min(max_mistakes // (ADALINE_STEP_SIZE if is_adaline else 1), MAX_WORK // max(setup.step_work, 1))
    passes = min(wanted, max(1, MAX_WORK // epoch_work(examples)), most_steps + 1)
    most_steps = min(passes * steps_per_pass, max(most_steps, steps_per_pass))
    log = blank_log(most_steps, passes, problem.batch_size > 1, examples.classes > 2, is_adaline)
    referee = setup.referee(examples, setup.start, settings, log)
    run_loop, loops_referee = fastest_loop(setup.loop, setup.rule, referee, passes * n)
    slice_work = WORK_PER_SLICE // (1 if is_compiled(passes * n) else PLAIN_SLOWDOWN)
    passes_per_slice = max(1, slice_work // (epoch_work(examples) + steps_per_pass * setup.step_work // 50))

    held_bias = 0.0 if settings.learn_bias else 2 * float(abs(setup.start[..., -1]).max())
    drift = Drift(settings, problem.batch_size, setup.reach, held_bias, size, setup.kernel_error)
    status, counts = RUNNING, Counts()
    while status == RUNNING and (room := min(passes - counts.passes, (most_steps - counts.steps) // steps_per_pass)):
        if counts.passes:
            yield max(counts.passes / passes, counts.steps / most_steps)
        slice_passes = min(room, passes_per_slice, passes if counts.passes else FIRST_VISITS // n + 1)
        doubt = drift.doubt_within(slice_passes * steps_per_pass, setup.state)
        problem = problem._replace(doubt=doubt, referee=loops_referee)
        status, *totals = run_loop(setup.state, problem, log, counts, counts.passes + slice_passes)
        counts = Counts(*totals)
        drift.advance_to(counts.steps)

    reason = REASONS.get(status, "epochs" if counts.passes == wanted else "limit")
    log = finished(log, counts, problem.passes_per_epoch)
    return setup.trace(examples, settings, rates, setup.start, log, reason, setup.state, drift.total)


def prepare_to_train() -> None:
    """An app calls this as it starts, so that its first picture does not wait for numba."""
    warm_up(lambda: train(Examples.of(np.array([[0.1], [np.pi]]), np.array([-1, 1])), Settings()).errors_after([0, 1]))


def epoch_work(examples: Examples) -> int:
    return len(examples) * (examples.features + ROW_COST) * (examples.classes if examples.classes > 2 else 1)
