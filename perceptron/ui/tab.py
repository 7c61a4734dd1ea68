"""What Streamlit remembers of one browser tab: its session, and the state of this adapter."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from threading import RLock

import streamlit as st

from perceptron.board.session import Session
from perceptron.board.storage.exchange import Storage
from perceptron.locales import ENGLISH, in_language, language_names
from perceptron.ui import memory
from perceptron.ui.controls.widget_keys import WidgetKeys


class Tab:
    def __init__(self) -> None:
        self.session = Session(check_room=memory.check_room)
        self.storage = Storage(self.session)
        self.keys = WidgetKeys()
        # This is a first guess. The page then reports any other language that its reader has chosen.
        browser = (st.context.locale or "").partition("-")[0].lower()
        self.language = browser if browser in language_names() else ENGLISH
        self._lock = RLock()
        self._messages = count(1)
        memory.track(self.session)

    @property
    @contextmanager
    def turn(self) -> Iterator[None]:
        """Surrounds each run, fragment and callback, and gives it this user's language.

        With `runner.fastReruns` on, a new run starts before the old one has stopped, so they also take turns.
        """
        with self._lock, in_language(self.language):
            yield

    def storage_message(self) -> dict[str, object]:
        """These travel both alone and with the board's answers, so a number tells the browser which is the newest."""
        return {**self.storage.message(), "number": next(self._messages)}

    def greeting(self) -> dict[str, object]:
        """Lets the browser tell that the server has forgotten it."""
        return {"id": self.storage.id, "isRestored": self.storage.is_restored}


def tab() -> Tab:
    if "tab" not in st.session_state:
        st.session_state["tab"] = Tab()
    return st.session_state["tab"]
