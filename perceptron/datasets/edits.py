"""Changing the rows: points placed on the board, and cells typed into the table."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from perceptron.datasets.cells import word_key
from perceptron.datasets.choices import MOST_CLASSES_SHOWN
from perceptron.datasets.data import Data
from perceptron.datasets.guessing import guess_positive
from perceptron.datasets.label_column import MAX_CLASSES
from perceptron.datasets.limits import check_table_size
from perceptron.datasets.table import Cell, Table, Value
from perceptron.datasets.vectoriser import negative_classes
from perceptron.errors import DataError
from perceptron.locales import tr


class Point(NamedTuple):
    at: Sequence[float]
    y: int  # ±1, or the place of one of many classes. The place after the last asks for a new class.

    @property
    def label(self) -> int:
        return max(self.y, 0)


def with_point_changed(data: Data, old: Point | None, new: Point | None) -> Data:
    """Add a point (no `old`), erase it (no `new`), or move or flip it.

    A point is known by its place and class, which stay true while other edits are on their way.
    """
    table, row = data.table, len(data.table)
    if old is not None:
        found = data.used.rows[np.equal(data.used.X, old.at).all(axis=1) & (data.used.labels == old.label)]
        if len(found) == 0:
            return data
        row = int(found[-1])
    if new is None:
        return with_table(data, table.take(np.arange(len(table)) != row))
    cells: dict[str, Cell] = dict(zip(data.choices.features, new.at, strict=True))
    if old is None or old.label != new.label:
        classes = _classes(data)
        if new.label >= len(classes):
            classes = (*classes, new_label(data))
            data = data.choose(classes=classes)
        cells[data.choices.label] = classes[min(new.label, len(classes) - 1)]
    return with_table(data, table.with_rows({row: cells}))


def cleared(data: Data) -> Data:
    empty = replace(data.table.take(slice(0)), notes=())
    return replace(with_table(data, empty), test_table=None).choose(standardise=False, test_share=0.0)


def with_table(data: Data, table: Table) -> Data:
    """The data with edited rows. The two classes keep their names, even while one has no rows."""
    check_table_size(len(table), len(table.columns))
    edited, choices = replace(data, table=table, draw=None), data.choices
    labels = table.column(choices.label)
    classes, before = labels.classes(), data.table.column(choices.label).classes()
    typed = [each for each in classes if each not in {*before, *_classes(data)}]
    if choices.classes or (typed and can_add_class(data) and 2 < len(classes) <= MOST_CLASSES_SHOWN):
        return _with_classes(edited, [*_classes(data), *typed], classes, keeps_gaps=not typed)
    if not set(classes) - {choices.positive}:
        return edited.choose(negative=_negative_label(data))
    if len(classes) > 1 and not {choices.positive, choices.negative} <= {*classes, None}:  # New labels were typed.
        positive = choices.positive if choices.positive in classes else guess_positive(labels)
        return edited.choose(positive=positive, negative=None) if len(classes) == 2 else edited
    return edited


def can_add_class(data: Data) -> bool:
    """Not while the table holds classes that are left out or lumped together: those are chosen, and not added."""
    chosen = _classes(data)
    return len(chosen) < MOST_CLASSES_SHOWN and {*data.table.column(data.choices.label).classes()} <= {*chosen}


def _with_classes(data: Data, chosen: list[Value], present: list[Value], keeps_gaps: bool) -> Data:
    """A class goes with its last row. Where `keeps_gaps`, one before the last stays, so that no colour changes."""
    last = max((place for place, each in enumerate(chosen) if each in present), default=0)
    kept = chosen[: max(last + 1, 2)] if keeps_gaps else [each for each in chosen if each in present]
    if len(kept) > 2:
        return data.choose(classes=tuple(kept[:MOST_CLASSES_SHOWN]))
    negative, positive = [*dict.fromkeys([*kept, *chosen])][:2]
    return data.choose(classes=(), negative=negative, positive=positive)


def _classes(data: Data) -> tuple[Value, ...]:
    """The label that a point of each class is given."""
    return data.choices.classes or (_negative_label(data), data.choices.positive)


def new_label(data: Data) -> Value:
    """The next number or letter, or else a name such as "class 3"."""
    if not can_add_class(data):
        raise DataError(tr("No class can be added to this data."))
    taken = _classes(data)
    if numbers := [each for each in taken if not isinstance(each, str)]:
        return next(float(n) for n in count(min(int(max(numbers)), MAX_CLASSES) + 1) if n not in numbers)
    if list(taken) == list(ascii_uppercase[: len(taken)]):
        return ascii_uppercase[len(taken)]
    names = (tr("class {number}", number=n) for n in count(len(taken) + 1))
    return next(name for name in names if word_key(name) not in {word_key(str(each)) for each in taken})


def _negative_label(data: Data) -> Value:
    negatives = negative_classes(data.table.column(data.choices.label), data.choices)
    positive = data.choices.positive
    if negatives:
        return negatives[0]
    return f"not {positive}" if isinstance(positive, str) else -abs(positive) - (positive <= 0)
