"""One browser tab's session: its workspace, and how that relates to the copy in the browser."""

import secrets
from dataclasses import dataclass, field, replace

import streamlit as st

from perceptron.datasets.data import Data
from perceptron.experiment import Experiment
from perceptron.ui.workspace import Workspace

MAX_SET_ASIDE = 5


@dataclass
class Session:
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    space: Workspace = field(default_factory=Workspace)
    page: str = ""
    restored: bool = False  # has the browser's copy been taken in?
    from_link: bool = False
    set_aside: list[Experiment] = field(default_factory=list)  # own work that a link or a lesson replaced
    notice: tuple[Data, str] | None = None  # shown while this data is

    def greeting(self) -> dict[str, object]:
        """Lets the browser tell that the server has forgotten it."""
        return {"id": self.id, "restored": self.restored}

    def open(self, experiment: Experiment) -> None:
        self.put_aside(self.space.experiment())
        self.space.open(experiment)

    def put_aside(self, experiment: Experiment) -> None:
        """Undo does not survive a reload, and this does. An untouched sample is not worth keeping."""
        if experiment.data.draw is None and len(experiment.data.table):
            self.set_aside = [replace(experiment, data=replace(experiment.data)), *self.set_aside][:MAX_SET_ASIDE]


def session() -> Session:
    if "session" not in st.session_state:
        st.session_state["session"] = Session()
    return st.session_state["session"]
