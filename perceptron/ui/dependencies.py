"""What a part of the page was drawn from, so that a fragment can tell when the page around it is out of date."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import ContextVar
from typing import TypeVar

from perceptron.contexts import holding

Value = TypeVar("Value")


class Dependencies:
    def __init__(self) -> None:
        self.reads: list[tuple[Callable[[], object], object]] = []

    def recording(self) -> AbstractContextManager[None]:
        """Collects each `watch` of what is drawn inside."""
        return holding(_recording, self)

    def have_changed(self) -> bool:
        return any(read() != value for read, value in self.reads)


_recording: ContextVar[Dependencies | None] = ContextVar("recording", default=None)


def watch(read: Callable[[], Value]) -> Value:
    """Read something in order to show it. The page is drawn again when the same read gives another value."""
    value = read()
    if dependencies := _recording.get():
        dependencies.reads.append((read, value))
    return value
