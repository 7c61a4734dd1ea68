"""The Playground: the controls, the board, and the details below it."""

from functools import partial

import streamlit as st

from perceptron.board.fields import MAIN
from perceptron.board.lessons import has_questions
from perceptron.locales import tr
from perceptron.ui.controls import data_controls
from perceptron.ui.controls.binding import refusal_notice
from perceptron.ui.controls.earlier_work import earlier_work, start_over_button
from perceptron.ui.controls.file_controls import data_page_hint
from perceptron.ui.controls.setting_controls import SettingControls
from perceptron.ui.controls.uploads import data_upload
from perceptron.ui.dependencies import watch
from perceptron.ui.parts import BOARD, Parts
from perceptron.ui.shell import enter, page_file
from perceptron.ui.views.details import details
from perceptron.ui.views.playground import home_board

session, parts = enter(), Parts()
widgets = SettingControls(session)

with parts.rest.recording(), st.sidebar:
    parts.draw("sample", partial(data_controls.sample_menu, session))
    data_upload(session, show_label=False)
    with st.container():
        refusal_notice(session)
        data_page_hint(session)
        data_controls.change_notice(session)
        if not (lesson := watch(lambda: session.document.lesson)):
            widgets.show("classes")
            data_controls.data_summary(session)
            data_controls.two_column_picker(session)
    if lesson:
        parts.draw("lesson", partial(widgets.show, *lesson.controls))
        if st.button(tr("Edit the lesson"), width="stretch"):
            session.replace_draft(lesson)
            st.switch_page(page_file("write"))
    else:
        for name in MAIN:
            parts.draw(name, partial(widgets.show, name))
        with st.container():
            widgets.show(*watch(lambda: widgets.controls.book_names))
        more = st.expander(tr("More"), key="more", on_change="rerun")
        if more.open:
            with more:
                data_controls.curve_switches(session)
                data_controls.standardise_switch(session)
                widgets.show(*widgets.controls.more_names)
    if watch(lambda: session.document.draft) and st.button(tr("Back to your lesson"), width="stretch"):
        st.switch_page(page_file("write"))
    earlier_work()
    start_over_button()

run = parts.draw(BOARD, partial(home_board, session))
with parts.rest.recording():
    if not (lesson and watch(lambda: session.view.are_questions_open) and has_questions(session, run)):
        details(session, run, bool(watch(lambda: session.view.looking_below and session.document)))
