"""The Playground's board, and the answers to its Share, Export and Lessons."""

import streamlit as st

from perceptron.analysis.run import Run
from perceptron.board.bar import main_bar
from perceptron.board.session import Session
from perceptron.experiments.sharing import shared_link
from perceptron.ui.shell import page_file
from perceptron.ui.views.board import Board
from perceptron.ui.views.downloads import export_dialog, too_large_dialog

DIALOG = "request behind the open dialog"


def home_board(session: Session) -> Run | None:
    board = Board.at("board")
    share, export, lessons = map(board.latest, ("share", "export", "lessons"))
    link = share and shared_link(session.experiment(share["step"]), share["address"])
    run, add_slow_findings = board.play(
        session, isHome=True, hasBelow=True, hasLessons=True, link=link, bar=main_bar(session)
    )
    if lessons:
        st.switch_page(page_file("lessons"))
    if export or (share and not link):
        st.session_state[DIALOG] = export or share
    # Streamlit closes a dialog that a rerun does not open again, so its request is kept until the user closes it.
    if not (asked := st.session_state.get(DIALOG)):
        add_slow_findings()
    elif asked["kind"] == "share":
        too_large_dialog(session.experiment(asked["step"]), _close_dialog)
    else:
        export_dialog(session.experiment(asked["step"]), run, _close_dialog)
    return run


def _close_dialog() -> None:
    st.session_state[DIALOG] = None
