"""What the user sees of the browser's copy: its limits, work that was set aside, and starting over."""

from functools import partial

import streamlit as st

from perceptron.ui.downloads import experiment_download
from perceptron.ui.escaping import markdown
from perceptron.ui.keeper import can_keep, start_over
from perceptron.ui.session import session
from perceptron.wording import count, shortened


def keeping_notices() -> None:
    current = session()
    with st.container():
        if current.notice and current.notice[0] is current.space.data:
            st.info(markdown(current.notice[1]))
        if not can_keep(current.space.data):
            st.caption("This table is too large for the browser to keep over a reload.")
            experiment_download(current.space.experiment())
        for place, earlier in enumerate(current.set_aside):
            table = earlier.data.table
            label = markdown(f"Back to {shortened(table.name, 18)} ({count(len(table), 'row')})")
            hint = "Your own work, which a link or a lesson replaced."
            st.button(label, f"set-aside-{place}", hint, partial(_go_back, place), icon="↩️", width="stretch")


def start_over_button() -> None:
    with st.popover("Start over", type="tertiary"):
        st.write("This clears your points, your table and your settings, here and in this browser's storage.")
        st.button("Clear everything", on_click=lambda: start_over(session()))


def _go_back(place: int) -> None:
    current = session()
    current.open(current.set_aside.pop(place))
