"""The Playground: the controls, the board, and the details below it."""

import streamlit as st

from perceptron.ui import data_controls
from perceptron.ui.details import details
from perceptron.ui.keeping_controls import keeping_notices, start_over_button
from perceptron.ui.setting_controls import MORE, SettingControls
from perceptron.ui.shell import enter
from perceptron.ui.stage import stage
from perceptron.ui.uploads import data_upload
from perceptron.ui.widgets import problem_notice

space = enter()

with st.sidebar:
    data_controls.sample_menu(space)
    data_upload(space, show_label=False)
    with st.container():
        problem_notice(space)
        data_controls.data_summary(space)
        data_controls.two_column_picker(space)
    dials = st.container()
    controls = SettingControls.of(space)
    st.caption("Recipes")
    controls.recipes()
    more = st.expander("More", key="more", on_change="rerun")
    if more.open:
        with more:
            data_controls.curve_switches(space)
            data_controls.standardise_switch(space)
            controls.show(*MORE)
    keeping_notices()
    start_over_button()

details(stage(space, dials), space.looking_below)
