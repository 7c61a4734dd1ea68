"""What the pages' widgets share."""

import math
from collections.abc import Callable
from typing import Any

import streamlit as st

from perceptron.tables import Columns
from perceptron.ui.escaping import markdown
from perceptron.ui.session import session
from perceptron.ui.workspace import Workspace
from perceptron.wording import number, shortened


def bound(space: Workspace, key: str, value: Any, change: Callable[[Any], object], *tolerated: Any) -> dict[str, Any]:
    """The `key` and `on_change` of a widget that shows `value`, so that recipes, undo and links move it too.

    It may rest on a `tolerated` value, which `change` ignores.
    """
    key = f"{session().page}/{key}"  # Another page's widget of the same key would lend this one its state.
    if key not in st.session_state or st.session_state[key] not in (value, *tolerated):
        st.session_state[key] = value
    return {"key": key, "on_change": guarded(space, lambda: change(st.session_state[key]))}


def guarded(space: Workspace, action: Callable[[], object]) -> Callable[[], None]:
    """A callback whose refusal is shown by `problem_notice`."""

    def callback() -> None:
        with space.attempt():
            action()

    return callback


def problem_notice(space: Workspace) -> None:
    place = st.empty()  # Always there, so that what follows keeps its place and its state.
    if space.problem:
        place.error(markdown(space.problem))


def number_table(columns: Columns, alt: str, digits: int = 10, most_rows: int = 11) -> None:
    """As text, so that each number is written in full and with a real minus sign."""

    def written(cell: str | float) -> str:
        return shortened(cell, 200) if isinstance(cell, str) else "" if math.isnan(cell) else number(cell, digits)

    texts = {name: [*map(written, cells.tolist())] for name, cells in columns.items()}
    numeric = [name for name, cells in columns.items() if cells.dtype.kind in "iuf"]
    config = {name: st.column_config.TextColumn(alignment="right") for name in numeric}
    is_long = len(next(iter(texts.values()))) > most_rows
    st.dataframe(
        texts, height=33 * (most_rows + 1) if is_long else "auto", hide_index=True, column_config=config, alt=alt
    )
