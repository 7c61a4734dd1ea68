"""A large file is read in a thread, so that the page stays alive and the reading can be stopped."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import streamlit as st

from perceptron.board.importing import open_file, read_ahead
from perceptron.board.session import Session
from perceptron.datasets.limits import MEGABYTE
from perceptron.errors import DataError
from perceptron.locales import in_this_language, tr
from perceptron.locales.formatting import quoted
from perceptron.ui.tab import tab

QUICK_BYTES = 4 * MEGABYTE
POLL_SECONDS = 0.2
_READING = "file being read"


class _Reading(NamedTuple):
    name: str
    outcome: Future[Callable[[Session], None]]


def not_loaded(name: str, cause: DataError) -> DataError:
    return DataError(tr("{file} was not loaded. {cause}", file=quoted(name), cause=cause))


def open_or_start_reading(session: Session, name: str, content: bytes) -> None:
    _stop()
    if len(content) <= QUICK_BYTES:
        open_file(session, name, content)
        return
    session.check_room(len(content))
    # A stopped reading still runs to its end. With one thread to a tab, they cannot pile up.
    reader = st.session_state.setdefault("file reader", ThreadPoolExecutor(1))
    st.session_state[_READING] = _Reading(name, reader.submit(in_this_language(read_ahead), name, content))


def reading_notice() -> None:
    """Opens the file if it has been read, and otherwise offers to stop."""
    reading = st.session_state.get(_READING)
    if reading and reading.outcome.done():
        del st.session_state[_READING]
        with tab().session.attempt():
            try:
                reading.outcome.result()(tab().session)
            except DataError as error:
                raise not_loaded(reading.name, error) from None
    elif reading:
        with st.container(key="reading", horizontal=True, vertical_alignment="center"):
            st.markdown(tr("Reading…"), width="stretch")
            st.button(tr("Stop"), on_click=_stop)
        _rerun_once_read()


@st.fragment(run_every=POLL_SECONDS)
def _rerun_once_read() -> None:
    if (reading := st.session_state.get(_READING)) and reading.outcome.done():
        st.rerun()


def _stop() -> None:
    if reading := st.session_state.pop(_READING, None):
        reading.outcome.cancel()
