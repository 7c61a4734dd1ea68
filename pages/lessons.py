"""The Lessons page: a question, a few sentences, a live board and one thing to try."""

import streamlit as st

from perceptron.ui.board.component import Board
from perceptron.ui.classroom import chosen_desk, lesson_controls
from perceptron.ui.escaping import markdown
from perceptron.ui.session import session
from perceptron.ui.shell import enter, page_file
from perceptron.ui.widgets import problem_notice

HEIGHT_ABOVE = 108  # pixels that the text takes from the board

enter()
with st.sidebar:
    desk = chosen_desk()

if desk:
    with st.container(gap=None, key="lesson-text"):
        st.header(markdown(desk.lesson.question), anchor=False)
        st.markdown(f"{markdown(desk.lesson.text)}  \n**Try this:** {markdown(desk.lesson.task)}")
    with st.sidebar:
        st.space("small")
        lesson_controls(desk)
        problem_notice(desk.space)
        if st.button("Open in the Playground", width="stretch"):
            session().open(desk.space.experiment(desk.lesson.experiment.step))
            st.switch_page(page_file("playground"))
    _, add_slow_findings = Board.at("lesson").play(desk.space, taken=HEIGHT_ABOVE)
    add_slow_findings()
