"""Carries the messages that keep the work in the user's own browser, and opens links."""

import json

import streamlit as st

from perceptron.experiments.sharing import LINK_PARAMETER, from_link
from perceptron.ui.internals import component
from perceptron.ui.tab import tab


@st.fragment
def keep() -> None:
    """A fragment of its own, so that moving a large table does not redraw the board."""
    current = tab()

    def receive() -> None:
        if report := st.session_state["storage"].get("report"):
            with current.turn:
                before = _shown()
                current.storage.take_report(report)
                if _shown() != before:
                    st.rerun()

    with current.turn:
        component("storage")(
            key="storage", data=json.dumps(current.storage_message()).encode(), on_report_change=receive
        )


def _shown() -> object:
    """All that a report can change on the page."""
    storage, session = tab().storage, tab().session
    return storage.is_restored, storage.has_failed, storage.earlier, session.document.id, session.refusal


def open_link() -> None:
    token = st.query_params.get(LINK_PARAMETER)
    if token is not None:
        with tab().session.attempt():
            tab().session.open(from_link(token))
        del st.query_params[LINK_PARAMETER]  # A reload should bring back the work since, not the link again.
