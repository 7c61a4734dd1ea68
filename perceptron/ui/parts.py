"""Redrawing only the parts of the Playground that a change has made out of date. Each part is a fragment."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

import streamlit as st

from perceptron.contexts import holding
from perceptron.ui.dependencies import Dependencies
from perceptron.ui.internals import is_fragment_run
from perceptron.ui.tab import tab

BOARD = "board"  # the part that every change redraws, after the others
Result = TypeVar("Result")

# A widget takes this as it is drawn, and calls it at the end of its callback. Outside any part, it does nothing.
after_change: ContextVar[Callable[[], None]] = ContextVar("after_change", default=lambda: None)


class Parts:
    def __init__(self) -> None:
        self.rest = Dependencies()  # of all that is drawn outside the parts
        self._drawn: dict[str, Dependencies] = {}

    def draw(self, key: str, content: Callable[[], Result]) -> Result:
        @st.fragment(key=key)
        def part() -> Result:
            drawn = self._drawn[key] = Dependencies()
            with holding(after_change, lambda: self._redraw(key)), tab().turn, drawn.recording():
                return content()

        return part()

    def _redraw(self, used: str) -> None:
        """Left alone, Streamlit would rerun just the part that was used."""
        if not is_fragment_run():
            return
        if self.rest.have_changed():
            st.rerun()
        keys = [key for key, drawn in self._drawn.items() if key != BOARD and (key == used or drawn.have_changed())]
        if keys:
            st.rerun([*keys, BOARD])
