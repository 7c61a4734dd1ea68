"""Finishing long work behind a progress bar. Drawing the bar is also where Streamlit can stop it."""

import time
from dataclasses import replace

from streamlit.delta_generator import DeltaGenerator

from perceptron.jobs import Job, Result
from perceptron.run import Run, running
from perceptron.settings import MAX_EPOCHS, Settings
from perceptron.ui.workspace import Workspace

QUIET_SECONDS = 0.25


def finish(job: Job[Result], label: str, place: DeltaGenerator) -> Result:
    """`place` is an `st.empty()`."""
    next_draw, drawn = time.monotonic() + QUIET_SECONDS, False

    def draw(share: float) -> None:
        nonlocal next_draw, drawn
        if time.monotonic() > next_draw:
            place.progress(min(share, 1.0), f"{label}… Change a setting to stop.")
            next_draw, drawn = time.monotonic() + 0.1, True

    result = job.finish(draw)
    if drawn:
        place.empty()
    return result


def trained(space: Workspace, place: DeltaGenerator, settings: Settings | None = None, slot: str = "run") -> Run | None:
    """The run of the workspace's data, or None while it lacks a class."""
    data = space.data
    chosen = settings or space.settings
    if not data.train.has_both_classes:
        return None
    return finish(space.job(slot, (data, chosen), lambda: running(data, chosen)), "Training", place)


def train_on_if_asked(space: Workspace, place: DeltaGenerator) -> None:
    """Set the epochs to just as many as it takes, so that the next edit does not inherit a million."""
    if space.training_on:
        unbounded = replace(space.settings, epochs=MAX_EPOCHS, target_error=None)
        if run := trained(space, place, unbounded):
            space.set(epochs=run.trace.epochs if run.converged else MAX_EPOCHS, target_error=None)
            space.replay(len(run.trace))
