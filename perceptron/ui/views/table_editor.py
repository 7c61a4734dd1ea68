"""The table on the Data page. Typed cells go straight into the session, and so onto the board."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import streamlit as st

from perceptron.board.session import Session
from perceptron.core.arrays import Floats
from perceptron.datasets.cells import is_missing, typed_number
from perceptron.datasets.edits import with_table
from perceptron.datasets.table import Cell, Column, Table
from perceptron.errors import DataError
from perceptron.locales import tr
from perceptron.locales.formatting import quoted
from perceptron.ui.controls.binding import guarded
from perceptron.ui.escaping import markdown
from perceptron.ui.tab import tab

EDITABLE_CELLS = 200_000
PREVIEW_CELLS = 100_000
LONG_NAME_WIDTH = 140  # pixels; one long name should not push the values out of sight
BLANK_ROWS = 5  # at the end, ready to be typed into


@dataclass
class Editor:
    """Streamlit reports all changes since it was given `base`, so that table is kept until another arrives."""

    base: Table
    latest: Table | None
    key: str
    typos: list[str] = field(default_factory=list)


def table_editor(session: Session) -> None:
    table = session.data.table
    if len(table) * len(table.columns) > EDITABLE_CELLS:
        rows = PREVIEW_CELLS // len(table.columns)
        frame, config = _frame(table.take(slice(rows)))
        st.dataframe(frame, column_config=config, height=366, alt=tr("The table"))
        st.caption(
            tr(
                "The first {shown} of {rows} rows. Tables of up to {limit} cells can be typed into.",
                shown=f"{rows:,}",
                rows=f"{len(table):,}",
                limit=f"{EDITABLE_CELLS:,}",
            )
        )
        return

    editor: Editor | None = st.session_state.get("table editor")
    if editor is None or editor.latest is not table or editor.key not in st.session_state:
        editor = st.session_state["table editor"] = Editor(
            table.with_rows({len(table) + BLANK_ROWS - 1: {}}), table, tab().keys.renew("table")
        )

    def take_changes() -> None:
        if editor.latest is session.data.table:  # Else the message is from an editor that has been replaced.
            changes = st.session_state[editor.key]
            table, editor.typos = edited(editor.base, changes)
            editor.latest = None  # After a refusal or a deleted row, a new editor numbers the rows afresh.
            session.edit(with_table(session.data, table))
            if not changes["deleted_rows"]:
                editor.latest = session.data.table

    frame, config = _frame(editor.base)
    st.data_editor(
        frame,
        column_config=config,
        hide_index=False,
        num_rows="dynamic",
        height=min(470, 33 * (len(editor.base) + 2)),
        key=editor.key,
        on_change=tab().keys.callback("table", guarded(session, take_changes)),
        placeholder="",
        alt=tr("The table"),
    )
    if editor.typos:
        advice = tr("A whole table goes into the paste box in the sidebar.") if len(editor.typos) > 1 else ""
        st.error(
            markdown(tr("{typo} It is not used until you retype it. {advice}", typo=editor.typos[-1], advice=advice))
        )
    else:
        st.caption(tr("Type into a cell, or into an empty row to add a point. The board follows."))


def edited(table: Table, changes: dict[str, Any]) -> tuple[Table, list[str]]:
    """The table after what `st.data_editor` reports, and the typos that were passed over. Its columns go by place."""
    texts = {int(row): cells for row, cells in changes["edited_rows"].items()}
    texts |= dict(enumerate(changes["added_rows"], len(table)))
    rows: dict[int, dict[str, Cell]] = {row: {} for row in texts}
    typos = []
    for place, column in enumerate(table.columns):
        for row in (row for row in texts if f"c{place}" in texts[row]):
            try:
                rows[row][column.name] = _cell(texts[row][f"c{place}"], column)
            except DataError as error:
                typos.append(
                    tr("Row {row}, {column}: {cause}", row=f"{row + 1:,}", column=quoted(column.name), cause=error)
                )
    changed = table.with_rows(rows)
    return changed.take(np.delete(np.arange(len(changed)), changes["deleted_rows"])).without_blank_rows(), typos


def _cell(text: str | None, column: Column) -> Cell:
    if text is None or is_missing(text):
        return None
    return typed_number(text) if column.words is None else text


def _frame(table: Table) -> tuple[pd.DataFrame, dict[str, Any]]:
    """Numbers are text too, since the editor's own number cells turn 2,5 and 1/2 into blanks.

    Columns are keyed by place, since Streamlit gives some names a meaning of its own.
    """
    cells: dict[str, Any] = {}
    config: dict[str, Any] = {}
    for place, column in enumerate(table.columns):
        width = LONG_NAME_WIDTH if len(column.name.encode()) > 18 else None
        cells[f"c{place}"] = pd.array(_written(column.values) if column.words is None else column.cells(), "str")
        config[f"c{place}"] = st.column_config.TextColumn(column.name, width=width)
    return pd.DataFrame(cells, index=pd.RangeIndex(1, len(table) + 1)), config


def _written(numbers: Floats) -> Any:
    return pc.replace_substring(pa.array(numbers, from_pandas=True).cast("string"), "-", "−")
