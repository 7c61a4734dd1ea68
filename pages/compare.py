"""The Compare page: two runs side by side, a sweep over settings, and many shuffles."""

import streamlit as st

from perceptron.errors import DataError
from perceptron.ui import data_controls, pairing, sweeps
from perceptron.ui.escaping import markdown
from perceptron.ui.setting_controls import MAIN, MORE, SettingControls
from perceptron.ui.shell import enter
from perceptron.ui.widgets import problem_notice

VIEWS = {
    "Two runs": pairing.side_by_side,
    "Rate against batch size": sweeps.heat_map,
    "Many shuffles": sweeps.histogram,
}

space = enter()
tabs = st.tabs(list(VIEWS), key="compare-tab", on_change="rerun")

with st.sidebar:
    data_controls.sample_menu(space)
    problem_notice(space)
    groups = {"Run A" if tabs[0].open else "Settings": SettingControls.of(space)}
    if tabs[0].open:
        groups["Run B"] = pairing.second_controls(space)
    for title, controls in groups.items():
        st.markdown(f"**{title}**" + ("" if controls.prefix else ", shared with the Playground"))
        controls.show(*(("epochs",) if tabs[1].open else MAIN))
        more = st.expander("More", key=f"{controls.prefix}compare-more", on_change="rerun")
        if more.open:
            with more:
                controls.show(*MORE)

for tab, view in zip(tabs, VIEWS.values(), strict=True):
    if tab.open and not space.data.train.has_both_classes:
        tab.info("There is nothing to compare yet. Add points of both classes, or pick a sample.")
    elif tab.open:
        with tab:
            try:
                view(space)
            except DataError as error:
                st.error(markdown(str(error)))
