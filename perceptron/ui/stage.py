"""The Playground's board. A click reruns only this, unless it changed something shown elsewhere."""

import streamlit as st

from perceptron.run import Run
from perceptron.sharing import link_to
from perceptron.ui.board.component import Board
from perceptron.ui.downloads import export_dialog, too_large_dialog
from perceptron.ui.keeper import keep
from perceptron.ui.progress import reserve_place
from perceptron.ui.session import session
from perceptron.ui.workspace import Workspace


def stage(space: Workspace) -> Run | None:
    return _stage(space, _shown_elsewhere(space))


def _shown_elsewhere(space: Workspace) -> tuple[object, ...]:
    data = space.data
    below = space.looking_below and data
    sidebar = data.table.name, data.draw, data.choices, space.settings, space.problem, data.train.has_both_classes
    return below, sidebar, space.scene, session().restored


@st.fragment
def _stage(space: Workspace, shown_elsewhere: tuple[object, ...]) -> Run | None:
    if _shown_elsewhere(space) != shown_elsewhere:
        st.rerun()
    board = Board.at("board")
    share, export = board.take("share"), board.take("export")
    link = share and link_to(space.experiment(share["step"]), share["address"])
    floating = reserve_place("stage")
    run, add_slow_findings = board.play(
        space, isHome=True, problem=space.problem, link=share and link and {"id": share["number"], "text": link}
    )
    with floating:
        keep(session())
    if share and not link:
        too_large_dialog(space.experiment(share["step"]))
    elif export:
        export_dialog(space.experiment(export["step"]), run)
    else:
        add_slow_findings()
    return run
