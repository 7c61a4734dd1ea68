"""Widgets that show a value held elsewhere, so that recipes, undo and links move them too."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from perceptron.ui.escaping import markdown
from perceptron.ui.workspace import Workspace


def bound(space: Workspace, key: str, value: Any, change: Callable[[Any], object]) -> dict[str, Any]:
    """The `key` and `on_change` of a widget that shows `value` and reports to `change`."""
    if key not in st.session_state or st.session_state[key] != value:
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
