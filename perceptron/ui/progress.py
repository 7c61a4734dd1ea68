"""Finishing long work behind a progress bar. New input interrupts it."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextvars import ContextVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from perceptron.analysis.run import Run
from perceptron.board.session import Session
from perceptron.core.jobs import Job, Result
from perceptron.core.settings import Settings
from perceptron.locales import in_this_language, tr
from perceptron.ui.internals import is_input_waiting

QUIET_SECONDS = 0.25

bar_place: ContextVar[DeltaGenerator | None] = ContextVar("bar_place", default=None)  # None while only fragments run


def finish(job: Job[Result], label: str) -> Result:
    place, next_draw, drawn = bar_place.get(), time.monotonic() + QUIET_SECONDS, False

    def draw(share: float) -> None:
        nonlocal next_draw, drawn
        if time.monotonic() < next_draw:
            return
        if place is None:  # The job goes on in a run of the whole page, which first updates the browser's copy.
            st.rerun()
        _give_way_to_input()
        place.progress(min(share, 1.0), tr("{work}… Change a setting to stop.", work=label))
        next_draw, drawn = time.monotonic() + 0.1, True

    try:
        return job.finish(draw)
    finally:
        if place and drawn:
            place.empty()


def wait_for(work: Callable[[], Result]) -> Result:
    """For work that cannot be sliced. It goes to a thread, so that a changed setting need not wait for it."""
    worker = ThreadPoolExecutor(1)
    future = worker.submit(in_this_language(work))
    worker.shutdown(wait=False)
    while not wait([future], timeout=0.1).done:
        _give_way_to_input()
    return future.result()


def _give_way_to_input() -> None:
    """Streamlit makes a fragment's input wait for the run under way. A rerun of the page takes it in at once."""
    if is_input_waiting():
        st.rerun()


def trained(session: Session, settings: Settings | None = None, slot: str = "run") -> Run | None:
    return session.run(settings, slot, finish_training)


def finish_training(job: Job[Run]) -> Run:
    return finish(job, tr("Training"))
