"""Draws the board's controls as widgets. The Playground, Compare and the lessons each show those that they need."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import streamlit as st

from perceptron.board.controls import Control, Controls
from perceptron.board.session import Session
from perceptron.core.settings import RANGES
from perceptron.ui.controls.binding import bound, refusal_notice
from perceptron.ui.dependencies import watch
from perceptron.ui.escaping import markdown


@dataclass(frozen=True)
class SettingControls:
    session: Session
    is_second: bool = False  # Do they set Compare's run B?

    @property
    def prefix(self) -> str:
        """Keeps the widgets of two runs apart."""
        return "B-" if self.is_second else ""

    @property
    def controls(self) -> Controls:
        return Controls(self.session, self.is_second)

    def show(self, *names: str) -> None:
        for control in watch(lambda: self.controls.describe(names)):
            refusal_notice(self.session, self.prefix + control.name)  # Below the control, it could be off the screen.
            self.widget(control)
            if control.note:
                st.caption(markdown(control.note))

    def widget(self, control: Control) -> None:
        title, hint, options = control.title, control.help or None, control.options
        if control.kind == "text":
            self._text_field(control, help=hint, placeholder=control.placeholder)
        elif control.kind == "menu":
            binding = self._choice(control, wording=options)
            binding["placeholder"] = options.get(None)  # Streamlit takes the option None for an empty menu.
            st.selectbox(title, options, format_func=options.__getitem__, help=hint, filter_mode=None, **binding)
        elif control.kind == "switch":
            st.toggle(title, help=hint, **self._choice(control))
        elif control.kind == "counter":
            st.number_input(title, 0, int(RANGES[control.name].high), help=hint, **self._choice(control))
        else:
            self._slider(control)

    def _slider(self, control: Control) -> None:
        """A slider to explore with, and beside it a field for the exact number."""
        key, stops = f"slider-{self.prefix}{control.name}", control.options
        with st.container(horizontal=True, vertical_alignment="center", wrap=False, key=key):
            binding = self._choice(control)
            st.select_slider(control.title, [*stops], format_func=stops.__getitem__, help=control.help, **binding)
            self._text_field(control, label_visibility="collapsed", width=84)

    def _choice(self, control: Control, wording: object = None) -> dict[str, Any]:
        place, choose = self.prefix + control.name, partial(self.controls.choose_as_shown, control)
        return bound(self.session, f"{place}-{control.kind}", control.chosen, choose, wording=wording, place=place)

    def _text_field(self, control: Control, **options: Any) -> None:
        """Text, since a browser's number field turns 0,5 into 5 and 1/2 into 12."""
        place, type_in = self.prefix + control.name, partial(self.controls.type_in, control.name)
        binding = bound(self.session, f"{place}-text", control.text, type_in, place=place)
        st.text_input(control.title, autocomplete="off", **options, **binding)
