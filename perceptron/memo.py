"""Answers remembered for as long as the thing that they are about lives.

Nothing is keyed by content, so nothing can be stale, outlive its user or reach another.
"""

from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

Answer = TypeVar("Answer")

_answers: WeakKeyDictionary[object, dict[object, Any]] = WeakKeyDictionary()


def once(subject: object, question: object, work_out: Callable[[], Answer]) -> Answer:
    """`subject` must never change, and the answer must not refer to it."""
    answers = _answers.setdefault(subject, {})
    if question not in answers:
        answers[question] = work_out()
    return answers[question]
