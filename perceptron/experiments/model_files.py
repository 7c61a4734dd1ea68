"""The trained model as JSON, and as Python that repeats the run. Both give the same weights, under the same names."""

import io
import json
from functools import partial
from typing import Any

import numpy as np

from perceptron.analysis.run import Run
from perceptron.analysis.symbols import PLAIN, Symbols, label_values
from perceptron.core.arrays import Floats, Integers
from perceptron.core.settings import Settings
from perceptron.locales import tr

INLINE_CELLS = 600
ARRAYS_FILE = "training-rows.npz"


def model_json(run: Run, symbols: Symbols = PLAIN) -> bytes:
    data, features = run.data, run.data.features
    fields = partial(_kernel_fields, run) if run.has_curved_kernel else _fields
    model: dict[str, Any] = {
        **_meaning(run),
        "label": data.choices.label,
        "columns": data.choices.features,
        "categories": data.used.vectoriser.categories,
        "encoding": "codes" if data.choices.codes else "one-hot",
        "features": data.feature_names,
        "line": run.best_line,
        **fields(run.weights(run.best_line)),
        "last_line": fields(run.weights("last")),
        "updates": len(run.trace),
        "stop_reason": run.trace.stop_reason,
        "settings": vars(run.trace.settings),
    }
    if symbols.bias != "b" and not run.has_curved_kernel:
        weights = symbols.to_book(run.weights(run.best_line)).tolist()
        model["as_in_the_book"] = dict(zip(symbols.weight_names(len(weights)), weights, strict=True))
    if features.mean is not None and features.scale is not None and run.has_curved_kernel:
        rule = tr("the points are standardised, and x must be too: x = (features − mean) ÷ scale")
        model["standardised"] = {"rule": rule, "mean": features.mean.tolist(), "scale": features.scale.tolist()}
    elif features.mean is not None and features.scale is not None:
        model["standardised"] = {
            "rule": tr("the same lines as the board shows them, on (features − mean) ÷ scale"),
            "mean": features.mean.tolist(),
            "scale": features.scale.tolist(),
            **_fields(run.line(run.best_line).weights),
            "last_line": _fields(run.trace.final),
        }
    return json.dumps(model, ensure_ascii=False, indent=2).encode()


def needs_arrays_file(run: Run) -> bool:
    return len(run.data.train) * len(run.data.feature_names) > INLINE_CELLS


def arrays_file(run: Run) -> bytes:
    file = io.BytesIO()
    np.savez(file, X=_rows(run), y=_labels(run))
    return file.getvalue()


def python_code(run: Run, symbols: Symbols = PLAIN) -> str:
    """Only numbers and our own words go into it, so no name from a file can become code."""
    trace, y, features = run.trace, _labels(run), run.data.features
    settings = vars(trace.settings) | ({"epochs": trace.epochs} if trace.stop_reason == "limit" else {})
    changed = ", ".join(f"{name}={value!r}" for name, value in settings.items() if value != getattr(Settings, name))
    install = tr("First run `pip install .` in Perceptron Playground's folder.")
    lines = [f"# {install}", "import numpy as np", "from perceptron import Perceptron", ""]
    if needs_arrays_file(run):
        lines += [f'rows = np.load("{ARRAYS_FILE}")', 'X, y = rows["X"], rows["y"]']
    else:
        lines += [f"X = np.array({_rows(run).tolist()})", f"y = {y.tolist()}"]
    inputs, unscaling = "X", []
    if features.mean is not None and features.scale is not None:
        lines += [f"mean = np.array({features.mean.tolist()})", f"scale = np.array({features.scale.tolist()})"]
        inputs, unscaling = "(X - mean) / scale", ["w = w / scale", "b = b - w @ mean"]
    counts_from_zero = run.has_many_classes or trace.settings.notation == "zero_one"
    labels = [*range(run.data.class_count)] if counts_from_zero else [-1, 1]
    classes = "" if len(np.unique(y)) == len(labels) else f", classes={labels}"
    bias = {"b": '"b =", b.tolist()', "theta": '"theta =", 0 - b', "w0": '"w0 =", b'}[symbols.bias]
    # What the script prints stays in English, since a console may be unable to write other letters.
    title, weights = "line, in the file's own units:", '"w =", w.tolist()'
    if run.has_curved_kernel:
        title, weights, unscaling = (
            "curve, over the points that have a say:",
            '"alpha * y =", w[w != 0].tolist()',
            [],
        )
    fit = f"model = Perceptron({changed}).fit({inputs}, y{classes})"
    report = [
        "w, b = model.weights(line)[..., :-1], model.weights(line)[..., -1]",
        *unscaling,
        f"print(line, {title!r}, {weights}, {bias})",
    ]
    if run.best_line == "last":
        report = ['line = "last"', *report]
    else:
        report = [f'for line in ["{run.best_line}", "last"]:', *(f"    {each}" for each in report)]
    return "\n".join([*lines, "", fit, *report, ""])


def _labels(run: Run) -> Integers:
    return label_values(run.data.train.y, run.trace.settings.notation).astype(np.int64)


def _meaning(run: Run) -> dict[str, Any]:
    """How to read the weights."""
    classes = run.data.used.classes
    if run.has_many_classes:
        rule = tr(
            "each class's score = its weights · features + its bias, in the file's own units; "
            "the highest score wins, and of equal scores the first"
        )
        return {"rule": rule, "classes": classes}
    rules = {
        "poly": tr("score = Σ weight × (point · x + 1)^degree + bias; a positive score is the positive class"),
        "rbf": tr("score = Σ weight × exp(−gamma‖point − x‖²) + bias; a positive score is the positive class"),
    }
    plain = tr("score = weights · features + bias, in the file's own units; a positive score is the positive class")
    return {
        "rule": rules.get(run.trace.settings.kernel or "", plain),
        "score_of_zero": "positive" if run.trace.settings.zero_is_positive else "negative",
        "classes": dict(zip(("negative", "positive"), classes, strict=True)),
    }


def _rows(run: Run) -> Floats:
    """The training rows in the file's own units, with any added features."""
    return run.data.features.expanded(run.data.train.X)


def _kernel_fields(run: Run, weights: Floats) -> dict[str, Any]:
    """The points that have a say, each with its weight α·y."""
    rows = np.flatnonzero(weights[:-1])
    return {"points": run.trace.examples.X[rows].tolist(), **_fields(weights[[*rows, -1]])}


def _fields(weights: Floats) -> dict[str, Any]:
    return {"weights": weights[..., :-1].tolist(), "bias": weights[..., -1].tolist()}
