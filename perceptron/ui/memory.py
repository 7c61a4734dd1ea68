"""One cap on the tables of all users together, and giving a closed tab's memory back."""

import gc
import os
import sys
import time
from threading import Thread
from weakref import ref

from perceptron.board.session import Session
from perceptron.datasets.limits import MEGABYTE
from perceptron.errors import DataError
from perceptron.locales import tr
from perceptron.ui import internals

# It counts cells and files. With what is worked out from them, the server needs about four times as much.
CAP = int(os.environ.get("PERCEPTRON_TABLES_MB", 600)) * MEGABYTE
SMALL = MEGABYTE  # A full server still takes a click or a homework table.
CHECK_SECONDS = 5
CHECKS_IF_LARGE, CHECKS_IF_SMALL = 2, 24  # A tab is dropped when this many checks in a row find it gone.

_sessions: dict[str, ref[Session]] = {}  # by Streamlit's id for the tab
_watchers: dict[str, Thread] = {}


def track(session: Session) -> None:
    _sessions[internals.tab_id()] = ref(session)
    watcher = Thread(target=_watch, daemon=True)
    if _watchers.setdefault("the only one", watcher) is watcher:  # This is atomic, so users share no lock.
        watcher.start()


def check_room(needed: int) -> None:
    if needed > SMALL and needed + sum(_bytes_by_tab().values()) > CAP:
        raise DataError(
            tr(
                "The server has no room for this table now. It holds up to {cap} MB of tables for all its users. "
                "Try a smaller one, or try again later.",
                cap=CAP // MEGABYTE,
            )
        )


def _bytes_by_tab() -> dict[str, int]:
    return {tab: session.bytes_held() for tab, each in _sessions.copy().items() if (session := each())}


def expired_tabs(absences: dict[str, int]) -> list[str]:
    """One check. `absences` counts, for each tab, the checks in a row that have found it gone."""
    sizes = _bytes_by_tab()
    for tab in [tab for tab, session in _sessions.copy().items() if session() is None]:
        del _sessions[tab]
        absences.pop(tab, None)
    for tab in sizes:
        absences[tab] = 0 if internals.is_connected(tab) else absences.get(tab, 0) + 1
    return [tab for tab in sizes if absences[tab] == (CHECKS_IF_LARGE if sizes[tab] > SMALL else CHECKS_IF_SMALL)]


def _watch() -> None:
    """Streamlit keeps a closed tab until another visitor comes, and then only in reference cycles.

    Dropping a tab that was merely asleep loses nothing but its undo, since the browser hands the work over again.
    """
    absences: dict[str, int] = {}
    dropped: set[str] = set()
    modules = 0
    while True:
        time.sleep(CHECK_SECONDS)
        if dropped := dropped & _sessions.copy().keys():  # A tab's script may take a while to stop.
            gc.unfreeze()
            gc.collect()
        if dropped or len(sys.modules) > modules:
            # Otherwise each full collection walks through all the libraries, and stalls every user for 0.3 s.
            gc.freeze()
            modules = len(sys.modules)
        for tab in expired_tabs(absences):
            internals.close_tab(tab)
            dropped.add(tab)
