"""The Playground: the controls, the board, and the details below it."""

import streamlit as st

from perceptron.sharing import link_to
from perceptron.ui import data_controls
from perceptron.ui.board.component import Board
from perceptron.ui.details import details
from perceptron.ui.downloads import export_dialog, too_large_dialog
from perceptron.ui.keeping_controls import keeping_notices, start_over_button
from perceptron.ui.setting_controls import MAIN, MORE, SettingControls
from perceptron.ui.shell import enter
from perceptron.ui.uploads import data_upload
from perceptron.ui.widgets import problem_notice

space = enter()
board = Board.at("board")
share, export = board.take("share"), board.take("export")
link = share and link_to(space.experiment(share["step"]), share["address"])

with st.sidebar:
    data_controls.sample_menu(space)
    data_upload(space, show_label=False)
    problem_notice(space)
    data_controls.data_summary(space)
    data_controls.two_column_picker(space)
    controls = SettingControls.of(space)
    controls.show(*MAIN)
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

run, add_slow_findings = board.play(space, isHome=True, link=share and link and {"id": share["number"], "text": link})
if share and not link:
    too_large_dialog(space.experiment(share["step"]))
elif export:
    export_dialog(space.experiment(export["step"]), run)
else:
    add_slow_findings()
details(run, space.looking_below)
