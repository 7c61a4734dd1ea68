"""The Data page: the table, what was understood from it, and every guess, open to change."""

import streamlit as st

from perceptron.datasets.describing import describe
from perceptron.locales import tr
from perceptron.locales.formatting import shortened
from perceptron.ui.controls import choice_controls, data_controls
from perceptron.ui.controls.binding import refusal_notice
from perceptron.ui.controls.earlier_work import earlier_work
from perceptron.ui.controls.file_controls import open_file_controls
from perceptron.ui.controls.test_set_controls import test_set_controls
from perceptron.ui.controls.uploads import data_upload, paste_box
from perceptron.ui.escaping import markdown
from perceptron.ui.shell import enter, page_file
from perceptron.ui.views.table_editor import table_editor
from perceptron.ui.views.unread_file import unread_file

session = enter()
if session.unread and session.refusal and session.refusal.place in ("upload", "paste"):
    session.refusal = None  # The cause is shown once, beside the file's lines.

with st.sidebar:
    data_controls.sample_menu(session)
    data_upload(session)
    paste_box(session)
    open_file_controls(session)
    earlier_work()

refusal_notice(session)
data_controls.change_notice(session)
unread_file(session)
table, choices = st.columns([2, 1], gap="medium")
with table:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(markdown(shortened(session.document.title, 60)), anchor=False, width="content")
        st.button(tr("Undo"), on_click=session.undo, disabled=not session.past)
    table_editor(session)  # First, so that it holds still while the lines below it change.
    st.markdown("\n".join(f"- {markdown(line)}" for line in describe(session.data)))
with choices, st.container(border=True):
    choice_controls.label_controls(session)
    data_controls.feature_picker(session)
    choice_controls.grid_menu(session)
    choice_controls.word_controls(session)
    data_controls.standardise_switch(session)
    test_set_controls(session)
    st.page_link(page_file("playground"), label=tr("Watch it train") + " →")
