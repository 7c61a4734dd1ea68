"""Mounting the board on a page."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import streamlit as st

from perceptron.analysis.run import Run
from perceptron.board.packing import Packer
from perceptron.board.payload import Payload
from perceptron.board.requests import Request, take_requests
from perceptron.board.session import Session
from perceptron.board.showing import SlowWork, showing
from perceptron.ui.internals import component, publish
from perceptron.ui.parts import after_change
from perceptron.ui.progress import finish_training, wait_for
from perceptron.ui.tab import tab


@dataclass
class Board:
    """One place where a board stands. It outlives reruns, to remember what its browser end holds."""

    key: str
    packer: Packer = field(default_factory=lambda: Packer(lambda content, place: publish(content, f"board-{place}")))
    asked: list[Request] = field(default_factory=list)  # requests left for the page to answer

    @classmethod
    def at(cls, key: str) -> "Board":
        return st.session_state.setdefault(f"{key}-end", cls(key))

    def latest(self, kind: str) -> Request | None:
        """The latest request of this kind that the board has yet to be shown the answer to."""
        return next((request for request in reversed(self.asked) if request["kind"] == kind), None)

    def show(self, session: Session, payload: Payload, **options: Any) -> None:
        # Another board may have pushed this one's arrays out of the browser.
        if self.latest("resend") or st.session_state.get("last board") != self.key:
            self.packer.forget()
        st.session_state["last board"] = self.key
        content = {**payload, "key": self.key, "session": tab().greeting(), **options}
        # A click should not have to rerun a second component. While a large table moves, that one reruns anyway.
        if options.get("isHome") and not session.following and not tab().storage.is_sending_parts:
            content["storage"] = tab().storage_message()

        redraw = after_change.get()

        def receive() -> None:
            outbox, own = st.session_state[self.key]["outbox"], tab().storage.id
            # After a restart, edits that were meant for the old session must wait until its work is back.
            if outbox.get("session", own) == own:
                with tab().turn:
                    self.asked += take_requests(session, outbox["requests"])
                    redraw()

        component("board")(key=self.key, data=self.packer.pack(content), on_outbox_change=receive)
        self.asked.clear()

    def play(self, session: Session, **options: Any) -> tuple[Run | None, Callable[[], None]]:
        """Train, and show the run. The page calls the second result last: it adds any slow findings."""
        was_asked = session.wants_convergence
        payload, run, slow_work = showing(session, finish_training)
        if was_asked and not session.wants_convergence:
            st.rerun()  # The controls above still show the old epochs.
        self.show(session, payload, **options)
        return run, partial(add_slow_findings, slow_work)


def add_slow_findings(slow_work: SlowWork | None) -> None:
    if slow_work:
        wait_for(slow_work)
        st.rerun()
