"""The one table that describes the settings to a person. Every host draws its controls from it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal

import numpy as np

from perceptron.analysis.symbols import PLAIN, Symbols, label_texts
from perceptron.core.combinations import clashes
from perceptron.core.settings import MAX_EPOCHS, RANGES, Range, Settings, Start
from perceptron.datasets.cells import typed_number
from perceptron.errors import DataError
from perceptron.locales import tr, translatable
from perceptron.locales.formatting import number, percent

PERCENTAGE = Range(0, 100, translatable("a number from 0 to 100"))
TYPED = "typed"  # the option that stands for start weights given as numbers
ALL_ROWS = 0  # the last stop of the batch size, however many rows there are


@dataclass(frozen=True)
class Field:
    """Its texts go through `tr` where they are shown."""

    kind: Literal["slider", "menu", "switch", "number", "percentage", "counter"]
    title: str
    help: str
    phrase: str  # names the setting and its {value} inside a sentence
    options: dict[Any, str] = field(default_factory=dict)  # a menu's values, and their titles
    stops: tuple[float, ...] = ()  # a slider's values
    applies: Callable[[Settings], bool] = lambda _: True  # Where it has no meaning, it is not offered.


FIELDS = {
    "learning_rate": Field(
        "slider",
        translatable("Learning rate"),
        translatable("η, the size of a step: how far each mistake moves the weights."),
        translatable("learning rate: {value}"),
        stops=(0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 0.5, 1.0, 3.0, 10.0),
    ),
    "epochs": Field(
        "slider",
        translatable("Epochs"),
        translatable("The most passes through the data. A pass with no mistake ends the run sooner."),
        translatable("epochs: {value}"),
        stops=(1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1_000, 10_000, 100_000, MAX_EPOCHS),
    ),
    "batch_size": Field(
        "slider",
        translatable("Batch size"),
        translatable(
            "Rows scored with the same weights, whose mistakes add up to one update. Tutorials often cut "
            "each epoch into batches of 20 yet update after every point: that is batch size 1."
        ),
        translatable("batch size: {value}"),
        stops=(1, 2, 3, 4, 5, 10, 20, 50, 100, 1_000, 10_000),
        applies=lambda settings: settings.order != "random_mistake",
    ),
    "rule": Field(
        "menu",
        translatable("Rule"),
        translatable("The perceptron moves only on a mistake. Adaline moves at every point, to lower a squared loss."),
        translatable("rule: {value}"),
        {"perceptron": translatable("Perceptron"), "adaline": translatable("Adaline")},
    ),
    "kernel": Field(
        "menu",
        translatable("Kernel"),
        translatable("Score a point by how like it is to the earlier mistakes. Any kernel but the linear one curves."),
        translatable("kernel: {value}"),
        {
            None: translatable("None"),
            "linear": translatable("Linear (the dual form)"),
            "poly": translatable("Polynomial"),
            "rbf": translatable("Gaussian"),
        },
    ),
    "degree": Field(
        "slider",
        translatable("Degree"),
        translatable("The power in (P·P′ + 1)ᵈ, for two points P and P′. A higher one allows more bends."),
        translatable("degree: {value}"),
        stops=tuple(range(1, 11)),
        applies=lambda settings: settings.kernel == "poly",
    ),
    "gamma": Field(
        "slider",
        translatable("Gamma"),
        translatable("γ in exp(−γ‖P − P′‖²), for two points P and P′. A larger one shortens each point's reach."),
        translatable("gamma: {value}"),
        stops=(0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0, 100.0),
        applies=lambda settings: settings.kernel == "rbf",
    ),
    "init": Field(
        "menu",
        translatable("Start weights"),
        translatable("The weights before the first update."),
        translatable("start weights: {value}"),
        {
            "random": translatable("Random"),
            "zeros": translatable("Zeros"),
            "ones": translatable("Ones"),
            TYPED: translatable("Typed"),
        },
        applies=lambda settings: settings.kernel is None,
    ),
    "order": Field(
        "menu",
        translatable("Order"),
        translatable("The order in which each epoch visits the rows."),
        translatable("order: {value}"),
        {
            "shuffle": translatable("Shuffled each epoch"),
            "given": translatable("As given"),
            "once": translatable("Shuffled once"),
            "random_mistake": translatable("A random mistake each time"),
        },
    ),
    "tie": Field(
        "menu",
        translatable("A point on the line"),
        translatable("What a score of exactly 0 counts as. Books differ, so check yours."),
        translatable("a point on the line: {value}"),
        {
            "mistake": translatable("Is a mistake"),
            "positive": translatable("Counts as {positive}"),
            "negative": translatable("Counts as {negative}"),
        },
    ),
    "learn_bias": Field(
        "switch",
        translatable("Learn the bias"),
        translatable("Off holds it at its start: a line through the origin, or a fixed threshold."),
        translatable("learn the bias: {value}"),
        {True: translatable("On"), False: translatable("Off")},
    ),
    "margin": Field(
        "number",
        translatable("Margin"),
        translatable("Also update on a point that is right, but with y·s below this."),
        translatable("margin: {value}"),
        applies=lambda settings: (
            settings.rule == "perceptron" and (settings.notation == "signed" or settings.margin > 0)
        ),
    ),
    "target_error": Field(
        "percentage",
        translatable("Stop at error (%)"),
        translatable("Stop after an epoch that ends at or below this error rate."),
        translatable("stop at error: {value}"),
        {None: translatable("Never")},
    ),
    "max_updates": Field(
        "number",
        translatable("Stop after updates"),
        translatable("Stop as soon as this many updates have been made."),
        translatable("stop after updates: {value}"),
        {None: translatable("Never")},
    ),
    "seed": Field(
        "counter",
        translatable("Seed"),
        translatable("Fixes the random start and the shuffles."),
        translatable("seed: {value}"),
    ),
}
MAIN = ("learning_rate", "epochs", "batch_size")
ADALINE_HELP = {
    "learning_rate": translatable("η, the size of a step. Too small is slow, and too large blows up."),
    "epochs": translatable("The number of passes through the data."),
    "batch_size": translatable("Rows whose steps add up to one update. A larger batch needs a smaller learning rate."),
}
KERNEL_SHAPES = ("degree", "gamma")
MORE = tuple(name for name in FIELDS if name not in MAIN)


def differences(settings: Settings, other: Settings, symbols: Symbols = PLAIN) -> list[str]:
    """Each of these settings that the other's differs from, in words, such as "batch size: 10"."""
    differing = (name for name in FIELDS if _differs(name, settings, other))
    return [tr(FIELDS[name].phrase, value=_described(name, settings, symbols)) for name in differing]


def _differs(name: str, settings: Settings, other: Settings) -> bool:
    if name in KERNEL_SHAPES and not FIELDS[name].applies(settings):
        return False
    return bool(
        settings.tie_rule != other.tie_rule if name == "tie" else getattr(settings, name) != getattr(other, name)
    )


def _described(name: str, settings: Settings, symbols: Symbols) -> str:
    value = in_force(name, settings)
    if isinstance(value, tuple):
        return f"({start_text(value, len(value), symbols)})"
    if (name, value) in (("rule", "adaline"), ("kernel", "rbf")):  # These are names, which keep their capitals.
        return tr(FIELDS[name].options[value])
    if value in FIELDS[name].options:
        return tr(FIELDS[name].options[value], **label_texts(settings.notation))
    return percent(value) if FIELDS[name].kind == "percentage" else number(value)


def in_force(name: str, settings: Settings) -> Any:
    """A setting's value, as the rule reads it."""
    if name == "tie" and settings.rule == "adaline" and settings.tie == "mistake":
        return "positive"  # Adaline has predictions, but no mistakes.
    return settings.tie_rule if name == "tie" else getattr(settings, name)


@lru_cache
def options_on_offer(name: str, settings: Settings, classes: int) -> tuple[Any, ...]:
    """Those that the rule would take as they are, together with the other settings."""

    def is_taken(option: Any) -> bool:
        changed = replace(settings, **{name: option})
        # A rule or a kernel sets aside what clashes with it, so only what rules it out keeps it off the menu.
        sets_aside = name in ("rule", "kernel")
        obstacles = [each for each in clashes(changed, classes) if not (sets_aside and each.cause == name)]
        return in_force(name, changed) == option and not obstacles

    return tuple(each for each in FIELDS[name].options if each in (TYPED, in_force(name, settings)) or is_taken(each))


def rate_only_scales(settings: Settings) -> bool:
    """From a zero start, the perceptron makes the same mistakes at any learning rate. Adaline does not."""
    starts_at_zero = bool(settings.kernel) or settings.init == "zeros" or not any(settings.init)
    return starts_at_zero and not settings.margin and settings.rule == "perceptron"


def slider_stops(name: str, value: Any, rows: int) -> tuple[list[Any], Any]:
    """A slider's stops, and the one that stands for `value`."""
    if name != "batch_size":
        return sorted({*FIELDS[name].stops, value}), value
    sizes = sorted(size for size in {*FIELDS[name].stops, value} if size < max(rows, 2))
    return [*sizes, ALL_ROWS], value if value in sizes else ALL_ROWS


def field_text(name: str, value: Any) -> str:
    """What stands in a setting's text field. `field_value` reads it back."""
    if value is None:
        return ""
    return number(round(value * 100, 12) if FIELDS[name].kind == "percentage" else value, 15)


def field_value(name: str, text: str, settings: Settings) -> Any:
    """The value that was typed for a setting, or a refusal in the words on screen."""
    is_percentage = FIELDS[name].kind == "percentage"
    if not text.strip():  # A field left blank goes back to its value, unless blank is a value.
        return None if None in FIELDS[name].options else getattr(settings, name)
    allowed = PERCENTAGE if is_percentage else RANGES[name]
    typed = typed_number(text.removesuffix("%") if is_percentage else text, allowed.whole)
    value = allowed.check(tr(FIELDS[name].title), int(typed) if typed.is_integer() else typed)
    return round(value / 100, 14) if is_percentage else value


def start_names(size: int, symbols: Symbols, classes: int = 2) -> str:
    if classes > 2:
        return tr("{names} for each class", names=start_names(size // classes, symbols))
    names = symbols.weight_names(size)
    return ", ".join(names if size <= 4 else [*names[:2], "…", names[-1]])


def start_text(init: Start | tuple[float, ...], size: int, symbols: Symbols) -> str:
    """The start in the book's form, or blank for a random one. `start_value` reads it back."""
    if init == "random":
        return ""
    weights = np.array(init) if isinstance(init, tuple) else np.full(size, float(init == "ones"))
    return ", ".join(map(number, symbols.to_book(weights).tolist()))


def start_value(text: str, size: int, symbols: Symbols, classes: int = 2) -> Start | tuple[float, ...]:
    """Numbers as people type them: 1, −2, 1/2 or (1; −2; 0,5)."""
    bare = re.sub(r"[][()]", " ", text).strip()
    if not bare:
        return "random"
    options = (re.split(gap, bare) for gap in (r"[,，、;；\s]+", r"[;；\s]+"))
    parts = next((parts for parts in options if len(parts) == size), None)
    if parts is None:
        names = start_names(size, symbols, classes)
        raise DataError(tr("The start weights need {size} numbers: {names}.", size=size, names=names))
    return tuple(symbols.from_book(np.array([typed_number(part.rstrip(",")) for part in parts])).tolist())
