"""The built-in data: drawn at random, typed from textbooks, or read from `data/`."""

import csv
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

import numpy as np

from perceptron.core.arrays import Floats
from perceptron.core.settings import RECIPES, TEXTBOOK, Range, Settings
from perceptron.datasets.choices import Choices
from perceptron.datasets.data import Data, Draw
from perceptron.datasets.table import Cell, Column, Table
from perceptron.datasets.target_line import labelled_points, target_weights
from perceptron.locales import translatable
from perceptron.paths import DATA

SIZE = Range(4, 10_000, translatable("a whole number from 4 to 10,000"), whole=True)
DISTANCE = Range(-2.0, 2.0, translatable("a number from −2 to 2"))
NOISE = Range(0.0, 1.0, translatable("a number from 0 to 1"))
PLANE = Choices("y", ("x₁", "x₂"), positive=1.0)

# A shape places points for these labels (±1), with this much noise.
Shape = Callable[[Floats, float, np.random.Generator], Floats]


def _clouds(y: Floats, noise: float, random: np.random.Generator) -> Floats:
    across = y * (0.25 + abs(random.normal(1.3, 0.2 + noise, len(y))))
    return _tilted(across, random.normal(0, 0.5 + 2 * noise, len(y)))


def _overlap(y: Floats, noise: float, random: np.random.Generator) -> Floats:
    return _tilted(random.normal(y, 0.5 + noise), random.normal(0, 0.8 + noise, len(y)))


def _narrow_gap(y: Floats, noise: float, random: np.random.Generator) -> Floats:
    return _tilted(y * (0.04 + random.exponential(0.1 + noise, len(y))), random.uniform(-3, 3, len(y)))


def _xor(y: Floats, noise: float, random: np.random.Generator) -> Floats:
    side = np.where(np.arange(len(y)) % 4 < 2, 1, -1)
    return np.column_stack([side, -side * y]) * (0.3 + abs(random.normal(1.5, 0.1 + noise, (len(y), 2))))


def _circles(y: Floats, noise: float, random: np.random.Generator) -> Floats:
    radius = np.where(y > 0, 1.1, 2.9) + random.uniform(-1, 1, len(y)) * (0.1 + 0.75 * noise)
    angle = random.uniform(0, 2 * np.pi, len(y))
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _moons(draw: Draw) -> Floats:
    """Two half rings that face each other, `distance` apart. Below 0 they interlock, and no line separates them."""
    y, random = np.resize([1.0, -1.0], draw.size), np.random.default_rng(draw.seed)
    radius = 2 + random.uniform(-1, 1, draw.size) * 1.2 * draw.noise
    angle = random.uniform(0, np.pi, draw.size)
    X = np.column_stack([radius * np.cos(angle) - y, y * (radius * np.sin(angle) + draw.distance / 2)])
    return np.column_stack([X.round(2), y])


def _three_clouds(draw: Draw) -> Floats:
    """Each cloud stays inside its own third of the plane."""
    y, random = np.arange(draw.size) % 3, np.random.default_rng(draw.seed)
    turn = np.radians(210 + 120 * y)
    spread = 0.25 + 0.8 * draw.noise
    edges = [np.column_stack([np.cos(turn + side), np.sin(turn + side)]) for side in np.radians([-60, 60])]
    X = sum(edge * (0.3 + abs(random.normal(1.6, spread, (draw.size, 1)))) for edge in edges)
    return np.column_stack([np.round(X + 2, 2), y])


def _tilted(across: Floats, along: Floats) -> Floats:
    """Off the origin and off the axes, so that the bias has work to do."""
    return np.column_stack([0.8 * across - 0.6 * along + 2, 0.6 * across + 0.8 * along + 2])


def _drawn(shape: Shape) -> Callable[[Draw], Floats]:
    def rows(draw: Draw) -> Floats:
        y = np.resize([1.0, -1.0], draw.size)
        return np.column_stack([shape(y, draw.noise, np.random.default_rng(draw.seed)).round(2), y])

    return rows


def _plane(rows: Any) -> list[Column]:
    values = np.array(rows, dtype=float).reshape(-1, 3) + 0.0
    return [Column(name, values[:, place].copy()) for place, name in enumerate((*PLANE.features, PLANE.label))]


@cache
def _shipped(name: str) -> list[Column]:
    """Our own files are clean, so nothing about them needs to be guessed."""

    def cell(text: str) -> Cell:
        return float(text) if text[:1].isdigit() else text or None

    with open(DATA / name, encoding="utf-8", newline="") as file:
        return [Column.of(head, [*map(cell, cells)]) for head, *cells in zip(*csv.reader(file), strict=True)]


@dataclass(frozen=True)
class Sample:
    title: str
    source: Callable[[Draw], Floats] | list[list[float]] | str  # rows of x₁, x₂ and y, or a file in data/
    choices: Choices = PLANE
    settings: Settings | None = None  # loaded with it, where a book prescribes them
    question: dict[str, Cell] = field(default_factory=dict)  # the row that the Predict page opens on
    is_stored_by_name: bool = False  # Too large for a link, so experiments only name it. Its file must never change.
    controls: tuple[str, ...] = ("size", "noise")  # the fields of `Draw` that change a random sample

    @property
    def is_random(self) -> bool:
        return callable(self.source)


_IRIS = Choices("species", ("sepal length", "sepal width", "petal length", "petal width"), "setosa")
_PENGUIN_SIZES = ("bill length (mm)", "bill depth (mm)", "flipper length (mm)", "body mass (g)")
_PIXELS = tuple(f"pixel {place}" for place in range(1, 65))
_MELON = ("色泽 (colour)", "根蒂 (stem)", "敲声 (knock)")

SAMPLES = {
    "clouds": Sample(translatable("Two clouds"), _drawn(_clouds)),
    "overlap": Sample(translatable("Overlapping clouds"), _drawn(_overlap)),
    "gap": Sample(translatable("A narrow gap"), _drawn(_narrow_gap)),
    "xor": Sample(translatable("XOR"), _drawn(_xor)),
    "circles": Sample(translatable("Circles"), _drawn(_circles)),
    "moons": Sample(translatable("Two moons"), _moons, controls=("size", "noise", "distance")),
    "target": Sample(
        translatable("A random target line"), lambda draw: labelled_points(draw.size, draw.seed), controls=("size",)
    ),
    "and": Sample(translatable("AND"), [[0, 0, -1], [0, 1, -1], [1, 0, -1], [1, 1, 1]]),
    "or": Sample(translatable("OR"), [[0, 0, -1], [0, 1, 1], [1, 0, 1], [1, 1, 1]]),
    "xor-4": Sample(translatable("XOR, four points"), [[0, 0, -1], [0, 1, 1], [1, 0, 1], [1, 1, -1]]),
    "li-hang": Sample(translatable("Li Hang's three points"), [[3, 3, 1], [4, 3, 1], [1, 1, -1]], settings=TEXTBOOK),
    "iris-2": Sample(
        translatable("Iris, two features"),
        "iris.csv",
        replace(_IRIS, features=_IRIS.features[::2], negative="versicolor"),
    ),
    "iris": Sample(translatable("Iris, all four features"), "iris.csv", _IRIS),
    "penguins": Sample(
        translatable("Palmer penguins"), "penguins.csv", Choices("species", _PENGUIN_SIZES, "Adelie", standardise=True)
    ),
    "watermelon": Sample(
        translatable("Four watermelons"),
        "watermelon.csv",
        Choices("好瓜 (good)", _MELON, "是 (good)", codes=True),
        RECIPES["in_order"],
        dict(zip(_MELON, ("青绿 (green)", "稍蜷 (slightly curled)", "沉闷 (dull)"), strict=True)),
    ),
    "three": Sample(translatable("Three clouds"), _three_clouds, replace(PLANE, positive="B", classes=("A", "B", "C"))),
    "digits": Sample(
        translatable("Handwritten digits"),
        "digits.csv",
        Choices("digit", _PIXELS, 1.0, classes=tuple(map(float, range(10))), grid=(8, 8)),
        is_stored_by_name=True,
    ),
    "empty": Sample(translatable("Empty board"), [], replace(PLANE, negative=-1.0)),
}
OPENING = Draw("clouds")


def target_of(data: Data) -> Floats | None:
    """The [w₁, w₂, b] that labelled the points, while they are a random target line's and both axes are shown."""
    if data.draw is None or data.draw.sample != "target" or {*data.choices.features} != {*PLANE.features}:
        return None
    return target_weights(data.draw.seed)[[*map(PLANE.features.index, data.choices.features), -1]]


def sample_data(draw: Draw) -> Data:
    sample = SAMPLES[draw.sample]
    source = sample.source
    columns = (
        _plane(source(draw)) if callable(source) else _shipped(source) if isinstance(source, str) else _plane(source)
    )
    if callable(source) and sample.choices.classes:  # Its classes were drawn as 0, 1, 2.
        columns[-1] = replace(columns[-1], words=tuple(map(str, sample.choices.classes)))
    return Data(Table(sample.title, tuple(columns)), sample.choices, draw=draw)
