"""The Compare page's heat map: the learning rate against the batch size."""

from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np
import streamlit as st

from perceptron.analysis.sweeps import sweeping
from perceptron.board.fields import rate_only_scales
from perceptron.board.session import Session
from perceptron.core.arrays import Floats
from perceptron.core.settings import Settings
from perceptron.locales import plural, tr
from perceptron.locales.formatting import number, paragraph, percent
from perceptron.ui.controls.binding import translated_menu
from perceptron.ui.progress import finish, trained
from perceptron.ui.shell import page_file
from perceptron.ui.tab import tab
from perceptron.ui.views.charts import chart

RATES = (0.001, 0.01, 0.1, 1.0, 10.0)
ADALINE_RATES = (0.00001, 0.0001, 0.001, 0.01, 0.1)
BATCH_SIZES = (1, 2, 5, 20, 100)
SHADES = [[0, "#f1eefd"], [1, "#a091ee"]]  # They are light enough for dark type, in either theme.
INK, OUTLINE = "#1c2230", "#5b46c9"


def heat_map(session: Session) -> None:
    data, settings = session.data, session.settings
    sizes = [*(size for size in BATCH_SIZES if size < len(data.train)), len(data.train)]
    if settings.order == "random_mistake":  # It takes one row at a time.
        sizes = [1]
    rates = ADALINE_RATES if settings.rule == "adaline" else RATES
    cells = list(product(sizes, rates))
    finishes = (run := trained(session)) and run.trace.stop_reason in ("converged", "target_error")
    figures = {
        "updates": tr("Updates to converge") if settings.target_error is None else tr("Updates to meet the target"),
        "error": tr("Final error"),
    }
    if settings.rule == "adaline" and settings.target_error is None:  # It never converges.
        figures = {"error": figures["error"], "loss": tr("Final loss")}
    with st.container(horizontal=True, vertical_alignment="bottom", gap="large"):
        figure = st.radio(
            tr("Show"),
            figures,
            [*figures].index("updates" if finishes else "error"),
            figures.__getitem__,
            horizontal=True,
        )
        seeds = st.select_slider(tr("Seeds for each cell"), (1, 5, 11, 21, 51, 101), 21, width=240)
    variants = [replace(settings, batch_size=size, learning_rate=rate, seed=0) for size, rate in cells]
    job = session.job("sweep", (data, variants, seeds), lambda: sweeping(data.examples, variants, seeds))
    outcomes = finish(job, tr("Sweeping"))
    measured = {"updates": outcomes.updates_to_finish, "error": outcomes.error_rate, "loss": outcomes.loss}[figure]
    values, typical_seeds = outcomes.typical(np.where(outcomes.blew_up, np.inf, measured))
    written: Any = {"updates": "{:,.0f}".format, "error": percent, "loss": lambda value: number(value, 3)}[figure]
    texts = [written(value) if value < np.inf else "–" for value in values]

    if st.session_state.get("cell", len(cells)) >= len(cells):
        own = settings.batch_size, settings.learning_rate
        st.session_state["cell"] = cells.index(own) if own in cells else 0
    _draw_heat_map(sizes, rates, values, texts, st.session_state["cell"])
    remarks = [
        plural("Each cell is the run of {n} seed.", "Each cell is the middle run of {n} seeds.", len(outcomes.seeds)),
        tr("It stopped there, at the limit on work.") if len(outcomes.seeds) < seeds else "",
        _about_dashes(figure) if np.isinf(values).any() else "",
        _why_equal(settings, figure, values),
        tr("Click a cell to pick it."),
    ]
    st.caption(paragraph(*remarks))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        titles = [tr("Batch size {size}, learning rate {rate}", size=f"{n:,}", rate=number(rate)) for n, rate in cells]
        cell = st.selectbox(
            tr("Cell"), range(len(cells)), format_func=titles.__getitem__, key=translated_menu("cell"), width=320
        )
        if st.button(tr("Open in the Playground")):
            session.replace_settings(replace(variants[cell], seed=typical_seeds[cell]))
            st.switch_page(page_file("playground"))


def _about_dashes(figure: str) -> str:
    if figure == "updates":
        return tr("A dash marks a run that stopped first.")
    return tr("A dash marks a run that blew up.")


def _why_equal(settings: Settings, figure: str, values: Floats) -> str:
    if rate_only_scales(settings):
        return tr("The columns are equal, because from a zero start the rate only scales the weights.")
    if figure == "error" and not values.any():
        return tr("The cells are equal, because each of these runs ends with every point right.")
    return ""


def _draw_heat_map(sizes: list[int], rates: tuple[float, ...], values: Floats, texts: list[str], picked: int) -> None:
    """The menu alone says which cell is picked. A click sets the menu, and the chart then forgets the click."""
    key = tab().keys.key("heat map")

    def pick() -> None:
        if points := st.session_state[key].selection.points:
            st.session_state["cell"] = points[-1]["point_index"]
            tab().keys.renew("heat map")

    # Cells are shaded by rank, so that one slow cell does not make all the others look alike.
    ranks = np.unique(values, return_inverse=True)[1].reshape(len(sizes), -1)
    rows, columns = np.indices(ranks.shape)
    shades = {"type": "heatmap", "z": ranks, "colorscale": SHADES, "showscale": False, "xgap": 3, "ygap": 3}
    # Streamlit reports clicks on markers, and not on a heat map's cells.
    labels = {
        "type": "scatter",
        "x": columns.ravel(),
        "y": rows.ravel(),
        "text": texts,
        "mode": "markers+text",
        "hoverinfo": "none",
        "textfont": {"color": INK, "size": 15},
        "marker": {"symbol": "square", "size": 50, "opacity": 0},
        "unselected": {"textfont": {"color": INK}},
    }
    y, x = divmod(picked, len(rates))
    outline = {"type": "rect", "x0": x - 0.48, "x1": x + 0.48, "y0": y - 0.46, "y1": y + 0.46}

    def axis(title: str, ticks: list[str]) -> dict[str, object]:
        marks = {"tickvals": list(range(len(ticks))), "ticktext": ticks, "range": [-0.5, len(ticks) - 0.5]}
        return {"title": {"text": title}, "showgrid": False, "zeroline": False, **marks}

    chart(
        [{**shades, "hoverinfo": "skip"}, labels],
        tr("Heat map"),
        430,
        pick,
        key,
        xaxis=axis(tr("Learning rate"), [*map(number, rates)]),
        yaxis=axis(tr("Batch size"), [f"{size:,}" for size in sizes]),
        shapes=[{**outline, "line": {"color": OUTLINE, "width": 3}}],
        showlegend=False,
        hoverdistance=-1,
    )
