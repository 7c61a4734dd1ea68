"""The messages between a session and the browser's storage. `frontend/storage/messages.ts` describes their fields.

Each side states all that it has and lacks, so a message that is lost or repeated does no harm.
"""

from base64 import b64decode, b64encode
from itertools import islice
from typing import Any, NamedTuple

from perceptron.board.document import Document, bytes_held, new_id
from perceptron.board.session import Session
from perceptron.board.storage.heads import from_head, head_of, part_keys, parts_of
from perceptron.board.storage.parts import PART_BYTES, Parts, key_of
from perceptron.board.storage.records import Worth, worth_of
from perceptron.errors import DataError
from perceptron.locales import tr

PARTS_AT_ONCE = 4
SMALL_BYTES = 30_000  # Work up to this size travels whole, which spares the browser from asking for its parts.
Message = dict[str, Any]


class Entry(NamedTuple):
    """One piece of Earlier work."""

    id: str
    title: str
    rows: int
    worth: Worth
    time: str  # written by the browser, which knows the reader's time zone


class Storage:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.id = new_id()  # A new one tells the browser that the server has forgotten the work.
        self.is_restored = False  # Has the browser handed over the work that it had open?
        self.has_failed = False  # Did the browser fail to write?
        self.earlier: list[Entry] = []
        self._heard = 0  # the number of the browser's last report
        self._erasure: str | None = None
        self._asked_for: str | None = None  # the id of the earlier work to open
        self._wanted: list[str] = []
        self._arrived: dict[str, bytes] = {}
        self._missing: Parts = {}  # those that the browser lacks
        self._continued: dict[str, Message] = {}  # for a document that came from the browser, its record there

    @property
    def is_sending_parts(self) -> bool:
        return bool(self._missing)

    def open_earlier(self, entry: Entry) -> None:
        # On a first visit nothing was handed over, and this must not be taken for that.
        self.is_restored, self._asked_for, self._wanted = True, entry.id, []

    def start_over(self) -> None:
        self.session.reset()
        self.is_restored, self._erasure, self.earlier, self._missing = True, new_id(), [], {}

    def message(self) -> Message:
        session, records = self.session, self.session.records
        # A session writes only records of its own, and only after a change, so it cannot overwrite newer work.
        parts = dict(islice(self._missing.items(), PARTS_AT_ONCE))
        if records.revision and bytes_held([session.document]) < SMALL_BYTES:
            parts |= parts_of(session.document, set(part_keys(session.document)))
        opened = (
            self._record(session.document, worth_of(session.document), records.revision) if records.revision else None
        )
        return {
            "session": self.id,
            "isRestored": self.is_restored,
            "heard": self._heard,
            "erasure": self._erasure,
            "open": opened,
            "closed": [self._record(*each) for each in records.closed],
            "openedFrom": self._continued.get(session.document.id, {}).get("id"),
            "parts": {key: b64encode(part).decode() for key, part in parts.items()},
            "askedFor": self._asked_for,
            "wanted": self._wanted[:PARTS_AT_ONCE],
            "acknowledged": session.acknowledged,
        }

    def take_report(self, report: Message) -> None:
        if report["session"] != self.id or report["number"] <= self._heard:
            return
        self._heard, self.has_failed = report["number"], report["hasFailed"]
        self.earlier = [Entry(*(each[name] for name in Entry._fields)) for each in report["earlier"]]
        self.session.records.forget_closed(up_to=report["written"])
        self._gather(set(report["missing"]))
        offer = report["offer"]
        if offer and (not self.is_restored or offer["id"] == self._asked_for):
            refusal = self.session.refusal  # A link that would not open has yet to be read.
            with self.session.attempt():
                self._take_offer(offer)
            self.session.refusal = self.session.refusal or refusal

    def _record(self, document: Document, worth: Worth, revision: int) -> Message:
        return {
            "id": document.id,
            "revision": revision,
            "worth": worth,
            "title": document.title,
            "rows": len(document.data.table),
            "head": head_of(document, self.session.experiment()),
            "parts": part_keys(document),
            "continues": self._continued.get(document.id),
        }

    def _gather(self, missing: set[str]) -> None:
        self._missing = {key: part for key, part in self._missing.items() if key in missing}
        for document in (self.session.document, *self.session.records.documents()):
            self._missing |= parts_of(document, missing - self._missing.keys())

    def _take_offer(self, offer: Message) -> None:
        """Collects a record's parts over as many reports as it takes, and then opens it."""
        self._wanted = []
        try:
            if offer["record"] is None:
                raise DataError(tr("It is no longer in this browser."))
            self._arrived |= {key_of(part): part for part in map(b64decode, offer["parts"].values())}
            lacking = [key for key in offer["record"]["parts"] if key not in self._arrived]
            if not offer["parts"].keys().isdisjoint(lacking):
                raise DataError(tr("The browser's copy is damaged."))
            self.session.check_room(len(lacking) * PART_BYTES)
            self._wanted = lacking
            if not lacking:
                self._open(offer["record"])
        except DataError as error:
            raise DataError(tr("That work could not be opened, and is kept as it was. {cause}", cause=error)) from None
        finally:
            if not self._wanted:
                self.is_restored, self._asked_for, self._arrived = True, None, {}

    def _open(self, record: Message) -> None:
        document, look = from_head(record["head"], self._arrived)
        self._continued[document.id] = {"id": record["id"], "revision": record["revision"]}
        if self.is_restored:
            self.session.open_document(document, look)
        else:
            self.session.restore(document, look, record["acknowledged"])
