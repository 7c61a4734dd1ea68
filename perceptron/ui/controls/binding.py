"""Ties widgets to the session, and shows why a change was refused."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from perceptron.board.session import Session
from perceptron.locales import language, retranslated
from perceptron.ui.dependencies import watch
from perceptron.ui.escaping import markdown
from perceptron.ui.parts import after_change
from perceptron.ui.tab import tab


def bound(
    session: Session,
    name: str,
    value: Any,
    change: Callable[[Any], object],
    *,
    wording: object = None,
    unfinished: Callable[[Any], bool] = lambda _: False,
    place: str = "",
) -> dict[str, Any]:
    """The `key` and `on_change` of a widget that shows `value`, so that books, undo and links move it too.

    A value or `wording` set from here makes a new widget. A refusal is shown by the `refusal_notice` of `place`.
    """
    keys, wordings = tab().keys, st.session_state.setdefault("wordings", {})
    key, wording = keys.key(name), (wording, language.get())
    shown = st.session_state.get(key)
    if key not in st.session_state or wordings.get(key) != wording or not (shown == value or unfinished(shown)):
        key = keys.renew(name)
        wordings[key], st.session_state[key] = wording, value

    apply = guarded(session, lambda: change(st.session_state[key]), place)

    def report() -> None:
        if not unfinished(st.session_state[key]):
            apply()

    return {"key": key, "on_change": keys.callback(name, report)}


def translated_menu(key: str) -> str:
    """The key of a menu that is not `bound`. The browser knows a choice by its words, so a switch must resend it."""
    languages = st.session_state.setdefault("languages of menus", {})
    if languages.get(key) != language.get() and key in st.session_state:
        st.session_state[key] = st.session_state[key]
    languages[key] = language.get()
    return key


def guarded(session: Session, action: Callable[[], object], place: str = "") -> Callable[[], None]:
    """A callback whose refusal is shown by the `refusal_notice` of `place`."""
    redraw = after_change.get()

    def callback() -> None:
        with tab().turn:
            with session.attempt(place):
                action()
            redraw()

    return callback


def refusal_notice(session: Session, place: str = "") -> None:
    """Each page has one for the place "". A named one stands beside its control."""
    slot = st if place else st.empty()  # The page's own is always there, so that the tables below it keep their state.
    if message := watch(lambda: session.refusal.message if session.refusal and session.refusal.place == place else ""):
        slot.error(markdown(retranslated(message)))
