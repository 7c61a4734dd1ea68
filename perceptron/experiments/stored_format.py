"""`Experiment` ↔ the one JSON format of links, saved files, the browser's copy and lessons.

docs/experiments.md describes the format. What is read is untrusted, so every field is checked.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from perceptron.core.settings import FINITE, RANGES, Range, Settings
from perceptron.datasets.choices import Choices
from perceptron.datasets.data import Data, Draw
from perceptron.datasets.limits import check_table_size
from perceptron.datasets.samples import DISTANCE, NOISE, SAMPLES, SIZE, sample_data
from perceptron.datasets.table import Column, Table, Value
from perceptron.errors import DataError
from perceptron.experiments import stored_cells
from perceptron.experiments.books import BOOKS, NO_BOOK
from perceptron.experiments.lessons import Lesson, lesson_fields, lesson_in
from perceptron.experiments.stored_cells import Cells
from perceptron.experiments.stored_fields import checked_text, field_in, only, text_in, texts_in
from perceptron.locales import tr, translatable
from perceptron.locales.formatting import quoted

FORMAT, VERSION = "perceptron-playground", 2
OVERLAYS = {
    "pocket": translatable("Pocket line, if it did not converge"),
    "proof": translatable("Proof, if no line separates"),
    "averaged": translatable("Averaged line"),
    "widest": translatable("Widest-margin line"),
    "mistakes": translatable("Size points by their mistakes"),
    "visits": translatable("Step through every point, right ones too"),
}
SHOWN_UNLESS_STATED = ("pocket", "proof")  # by a file without the field "show"
PICTURES = ("data", "pixels", "neuron", "vectors", "weights", "proof", "gram")  # what the view switch can be on
COUNT = Range(0, 10**15, translatable("a whole number from 0 to 10¹⁵"), whole=True)


@dataclass(frozen=True)
class Experiment:
    data: Data
    settings: Settings = field(default_factory=Settings)
    show: tuple[str, ...] = ()  # keys of OVERLAYS
    step: int | None = None  # the update to open on; None plays from the start
    picture: str = "data"  # one of PICTURES
    hides_results: bool = False
    book: str = NO_BOOK  # or a key of BOOKS
    lesson: Lesson | None = None


def to_json(experiment: Experiment) -> str:
    return "".join(json_pieces(experiment))


def json_pieces(experiment: Experiment) -> Iterator[str]:
    """A column at a time, so that a large table never stands in memory as one text."""
    yield _dumps(experiment_fields(experiment)).removesuffix("}")
    for name, table in (("table", experiment.data.table), ("test_table", experiment.data.test_table)):
        if table is None or (name == "table" and _names_its_table(experiment.data.draw)):
            yield f',"{name}":null'
            continue
        yield f',"{name}":{{"name":{_dumps(table.name)},"columns":['
        for place, column in enumerate(table.columns):
            # 3, not 3.0. Only a number can end in ".0" where there are no words.
            cells = _dumps(column.cells())
            cells = cells.replace(".0,", ",").replace(".0]", "]") if column.words is None else cells
            unnamed = "" if column.unnamed == _looks_unnamed(column.name) else f'"unnamed":{_dumps(column.unnamed)},'
            kind = '"holds_words":true,' if column.words is not None and not column.present.any() else ""
            yield f'{"," if place else ""}{{"name":{_dumps(column.name)},{unnamed}{kind}"cells":{cells}}}'
        yield "]}"
    yield "}"


def experiment_fields(experiment: Experiment) -> dict[str, Any]:
    """All but the tables. `with_tables` is the way back."""
    data = experiment.data
    return {
        "format": FORMAT,
        "version": VERSION,
        "settings": vars(experiment.settings),
        "choices": vars(data.choices),
        "show": experiment.show,
        "step": experiment.step,
        "view": experiment.picture,
        "hide_results": experiment.hides_results,
        "book": experiment.book,
        "lesson": lesson_fields(experiment.lesson),
        "draw": data.draw and data.draw._asdict(),
    }


def from_json(text: str | bytes) -> Experiment:
    return from_document(parse_document(text))


def parse_document(text: str | bytes) -> dict[str, Any]:
    """The JSON object, once it is known to be of this format and of a version that we can read."""
    content = text.encode(errors="replace") if isinstance(text, str) else text
    try:
        document = stored_cells.parse(content)
    except DataError:
        raise
    except (ValueError, TypeError, RecursionError):
        raise DataError(tr("The experiment is cut off or damaged: it is not valid JSON.")) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise DataError(tr("This JSON is not an experiment saved by Perceptron Playground."))
    version = field_in(document, "version", int)
    if version > VERSION:
        raise DataError(
            tr("The experiment is from a newer Perceptron Playground (format {n}). Update the app.", n=version)
        )
    if version < 1:
        raise DataError(tr("The experiment is damaged: it has no such version."))
    return document


def from_document(document: dict[str, Any]) -> Experiment:
    looks = {"show", "step", "view", "hide_results", "book"}
    only(document, {"format", "version", "settings", "choices", "draw", "table", "test_table", "lesson", *looks})
    named, test_table = field_in(document, "draw", dict, None), field_in(document, "test_table", dict, None)
    if document.get("table") is None and named and (draw := _draw(named)) and _names_its_table(draw):
        table = sample_data(draw).table
    else:
        table = _table(field_in(document, "table", dict))
    return with_tables(document, table, None if test_table is None else _table(test_table))


def stored_cell_count(data: Data) -> int:
    return data.cells - len(data.table) * len(data.table.columns) * _names_its_table(data.draw)


def _names_its_table(draw: Draw | None) -> bool:
    return draw is not None and SAMPLES[draw.sample].is_stored_by_name


def with_tables(document: dict[str, Any], table: Table, test_table: Table | None = None) -> Experiment:
    choices, draw = _choices(field_in(document, "choices", dict), table), field_in(document, "draw", dict, None)
    data = Data(table, choices, test_table, None if draw is None else _draw(draw)).checked()
    settings = settings_in(document, "settings")
    if not isinstance(settings.init, str) and len(settings.init) != data.weight_count:
        if len(data.train):
            raise DataError(tr("The experiment is damaged: its start weights do not fit its features."))
        # In format 1, an empty column does not say whether it held words, so it may make other features than it did.
        settings = replace(settings, init=Settings.init)
    show, step = texts_in(document, "show", SHOWN_UNLESS_STATED), document.get("step")
    picture = field_in(document, "view", str, Experiment.picture)
    hides_results, book = field_in(document, "hide_results", bool, False), field_in(document, "book", str, NO_BOOK)
    if not set(show) <= OVERLAYS.keys() or picture not in PICTURES or book not in (NO_BOOK, *BOOKS):
        raise DataError(tr("The experiment is damaged: it shows something unknown."))
    step = None if step is None else COUNT.check("step", step)
    return Experiment(data, settings, show, step, picture, hides_results, book, lesson_in(document, "lesson"))


def settings_in(fields: dict[str, Any], name: str) -> Settings:
    return Settings(**only(field_in(fields, name, dict, {}), set(Settings.__annotations__)))


def _table(fields: dict[str, Any]) -> Table:
    columns = field_in(only(fields, {"name", "columns"}), "columns", list)
    if not columns or not all(isinstance(column, dict) for column in columns):
        raise DataError(tr("The experiment is damaged: its table has no columns."))
    table = Table(text_in(fields, "name"), tuple(map(_column, columns)))
    if len({len(column.values) for column in table.columns}) > 1 or len(set(table.names)) < len(columns):
        raise DataError(tr("The experiment is damaged: its columns differ in length, or share a name."))
    check_table_size(len(table), len(columns))
    return table


def _column(fields: dict[str, Any]) -> Column:
    name = text_in(only(fields, {"name", "cells", "unnamed", "holds_words"}), "name")
    values, words = field_in(fields, "cells", Cells)
    if values is None:
        raise DataError(
            tr("The experiment is damaged: {column} must hold finite numbers, or texts.", column=quoted(name))
        )
    unnamed = field_in(fields, "unnamed", bool, _looks_unnamed(name))
    if field_in(fields, "holds_words", bool, False) and np.isnan(values).all():  # No cell is left to show it.
        words = ()
    return Column(name, values, words and tuple(map(checked_text, words)), unnamed)


def _looks_unnamed(name: str) -> bool:
    """The default of a column's "unnamed" field. Release 1.0 had no such field, and went by the name alone."""
    return re.fullmatch(r"column \d+", name) is not None


def _choices(fields: dict[str, Any], table: Table) -> Choices:
    only(fields, set(Choices.__annotations__))
    labels = table.column(text_in(fields, "label"))

    def label_class(name: str, given: Any) -> Value:
        value: Value = checked_text(given) if isinstance(given, str) else FINITE.check(name, given)
        if isinstance(value, str) != (labels.words is not None) and labels.present.any():
            raise DataError(
                tr(
                    "The experiment is damaged: {field} is not a value of {column}.",
                    field=quoted(name),
                    column=quoted(labels.name),
                )
            )
        return value

    return Choices(
        label=labels.name,
        features=tuple(table.column(name).name for name in texts_in(fields, "features")),
        positive=label_class("positive", fields.get("positive")),
        negative=None if fields.get("negative") is None else label_class("negative", fields["negative"]),
        codes=field_in(fields, "codes", bool, False),
        standardise=field_in(fields, "standardise", bool, False),
        terms=texts_in(fields, "terms"),
        test_share=fields.get("test_share", 0.0),
        test_seed=RANGES["seed"].check("test_seed", fields.get("test_seed", 0)),
        classes=tuple(label_class("classes", each) for each in field_in(fields, "classes", list, [])),
        grid=_grid(field_in(fields, "grid", list, None)),
    )


def _grid(sides: list[Any] | None) -> tuple[int, int] | None:
    if sides is None:
        return None
    if len(sides) != 2 or not all(type(side) is int and side > 1 for side in sides):
        raise DataError(tr("The experiment is damaged: its grid must be a height and a width."))
    return sides[0], sides[1]


def _draw(fields: dict[str, Any]) -> Draw | None:
    only(fields, set(Draw._fields))
    draw = Draw(
        text_in(fields, "sample"),
        SIZE.check("size", fields.get("size")),
        NOISE.check("noise", fields.get("noise")),
        RANGES["seed"].check("seed", fields.get("seed")),
        DISTANCE.check("distance", fields.get("distance", Draw._field_defaults["distance"])),
    )
    return draw if draw.sample in SAMPLES else None  # The rows are in the table, so nothing is lost.


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
