"""The Playground's board, and the answers to its Share, Export and Lessons."""

import streamlit as st

from perceptron.analysis.run import Run
from perceptron.board.bar import main_bar
from perceptron.board.session import Session
from perceptron.experiments.sharing import shared_link
from perceptron.ui.shell import page_file
from perceptron.ui.views.board import Board
from perceptron.ui.views.downloads import export_dialog, too_large_dialog


def home_board(session: Session) -> Run | None:
    board = Board.at("board")
    share, export, lessons = map(board.latest, ("share", "export", "lessons"))
    link = share and shared_link(session.experiment(share["step"]), share["address"])
    run, add_slow_findings = board.play(
        session, isHome=True, hasBelow=True, hasLessons=True, link=link, bar=main_bar(session)
    )
    if lessons:
        st.switch_page(page_file("lessons"))
    elif share and not link:
        too_large_dialog(session.experiment(share["step"]))
    elif export:
        export_dialog(session.experiment(export["step"]), run)
    else:
        add_slow_findings()
    return run
