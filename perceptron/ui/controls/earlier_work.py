"""What the user sees of the browser's storage: earlier work, a failed write, and starting over."""

from functools import partial

import streamlit as st

from perceptron.board.storage.exchange import Entry
from perceptron.locales import plural, tr
from perceptron.locales.formatting import shortened
from perceptron.ui.dependencies import watch
from perceptron.ui.escaping import markdown
from perceptron.ui.tab import tab


def earlier_work() -> None:
    storage = tab().storage
    with st.container():
        if storage.earlier:
            # The key changes with the open work, which closes the list once an entry has been opened.
            with st.popover(
                tr("Earlier work"), width="stretch", key=f"earlier-{watch(lambda: storage.session.document.id)}"
            ):
                st.caption(tr("Your own points, tables and settings, from before something replaced them."))
                for entry in storage.earlier:
                    reopen = partial(storage.open_earlier, entry)
                    st.button(_label(entry), f"open-{entry.id}", on_click=reopen, type="tertiary")


def storage_warning() -> None:
    if tab().storage.has_failed:
        st.warning(
            tr("This browser could not keep your work: its storage is full or switched off. Save it with Export.")
        )


def start_over_button() -> None:
    with st.popover(tr("Start over"), type="tertiary"):
        st.write(tr("This clears your points, tables, settings and earlier work, here and in this browser's storage."))
        st.button(tr("Clear everything"), on_click=_start_over)


def _label(entry: Entry) -> str:
    values = {"title": markdown(shortened(entry.title, 32)), "time": markdown(entry.time)}
    if entry.worth == "settings":
        return tr("**{title}** · your settings · {time}", **values)
    return plural("**{title}** · {n} row · {time}", "**{title}** · {n} rows · {time}", entry.rows, **values)


def _start_over() -> None:
    current = tab()
    with current.turn:
        current.storage.start_over()
        st.session_state.clear()
        st.session_state["tab"] = current
