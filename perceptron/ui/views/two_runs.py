"""Two runs on the same data: A has the Playground's settings, and B its own."""

import streamlit as st

from perceptron.board.fields import differences
from perceptron.board.panels import panel
from perceptron.board.payload import PanelFields
from perceptron.board.requests import payload
from perceptron.board.session import Session
from perceptron.board.showing import findings_at_hand
from perceptron.locales import tr
from perceptron.locales.formatting import listing, shortened
from perceptron.ui.progress import trained
from perceptron.ui.views.board import Board, add_slow_findings
from perceptron.ui.views.charts import epoch_curves
from perceptron.ui.views.details import HELD_BACK

HEIGHT_ABOVE = 58  # pixels that the tabs take from the board


def side_by_side(session: Session) -> None:
    settings = {"A": session.settings, "B": session.second_settings}
    runs = {"A": trained(session), "B": trained(session, settings["B"], "second run")}

    def title(name: str) -> str:
        parts = [
            shortened(each, 50)
            for each in differences(settings[name], settings["B" if name == "A" else "A"], session.symbols)
        ]
        difference = listing(parts, 10) or tr("the same settings")
        return f"{name} · {difference}"

    found = {name: findings_at_hand(run, session.view.wanted) for name, run in runs.items()}
    # No offers of help, since they would act on run A alone.
    panels: list[PanelFields] = [
        {**panel(session.data, run, title=title(name)), "findings": {**found[name][0], "offers": {}}}
        for name, run in runs.items()
    ]
    Board.at("pair").show(
        session,
        payload(session, panels),
        taken=HEIGHT_ABOVE,
        hasBelow=True,
        cue={"id": session.view.cue.id, "step": None},
    )
    with st.container(key="details"):
        st.subheader(tr("Epoch by epoch"), anchor=False)
        if session.view.hides_results:
            st.caption(tr(HELD_BACK))
        elif session.view.looking_below:
            epoch_curves({name: run for name, run in runs.items() if run})
    for _, slow_work in found.values():
        add_slow_findings(slow_work)
