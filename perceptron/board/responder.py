"""`Responder`: answers a board for a host that has one thread, such as the live page or a notebook.

It works for only a moment at a time, so a new request can stop a long training. `frontend/hosts/conversation.js` is
the other end.
"""

import time
from typing import Any, NoReturn

from perceptron.analysis.run import Run
from perceptron.board.bar import main_bar
from perceptron.board.packing import Packer
from perceptron.board.payload import Payload
from perceptron.board.requests import Request, take_requests
from perceptron.board.session import Session
from perceptron.board.showing import SlowWork, showing
from perceptron.core.jobs import Job
from perceptron.errors import DataError
from perceptron.locales import retranslated, tr

MOMENT = 0.05  # seconds
PATIENCE = 4  # After this many moments of training, the board shows the change without its run.


class _UnfinishedError(Exception):
    """Its argument is the share of the training that is done."""


class Responder:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._slow_work: SlowWork | None = None
        self._moments_behind: int | None = 0  # how long the board has been out of date; None while it is not

    def answer(self, requests: list[Request]) -> bytes:
        """Carry out the requests, and train for a moment. While the answer `hasMore`, the board asks again."""
        slow_work, self._slow_work = self._slow_work, None
        if requests:
            self._moments_behind = self._moments_behind or 0
        elif slow_work:
            slow_work()
        for request in requests:  # None is repeated on this way, so each counts as new.
            self.take({**request, "number": max(request.get("number", 0), self.session.acknowledged + 1)})
        try:
            payload, _, self._slow_work = showing(self.session, _train_for_a_moment)
        except _UnfinishedError as unfinished:
            return Packer().pack({"payload": self._meanwhile(), "progress": unfinished.args[0], "hasMore": True})
        self._moments_behind = None
        return Packer().pack({"payload": self.completed(payload), "hasMore": self._slow_work is not None})

    def take(self, request: Request) -> None:
        take_requests(self.session, [request])

    def completed(self, payload: Payload) -> dict[str, Any]:
        """These hosts have no controls of their own. A refusal is told once, as a notice that fades."""
        if payload.get("problem"):
            self.session.refusal = None
        return {**payload, "bar": main_bar(self.session, is_only=True), "notice": retranslated(self.session.notice)}

    def mark_as_shown(self) -> None:
        """The board already plays a recording of this run, which should stay while the run is trained again."""
        self._moments_behind = None

    def _meanwhile(self) -> dict[str, Any] | None:
        if self._moments_behind is None:
            return None
        self._moments_behind += 1
        if self._moments_behind < PATIENCE:
            return None
        self._moments_behind = None
        return self.completed(showing(self.session, _leave_for_later).payload)


def _train_for_a_moment(job: Job[Run]) -> Run:
    deadline = time.monotonic() + MOMENT

    def pause_if_late(share: float) -> None:
        if time.monotonic() >= deadline:
            raise _UnfinishedError(share)

    return job.finish(pause_if_late)


def _leave_for_later(_: Job[Run]) -> NoReturn:
    raise DataError(tr("The run will show here once it is trained."))
