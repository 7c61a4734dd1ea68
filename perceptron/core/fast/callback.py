"""How a compiled loop reaches its `Referee`, which is a Python object: through a C callback."""

import ctypes
import math
import threading
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from perceptron.core.arrays import Floats, Integers
from perceptron.core.exact.referees import KernelReferee, LineReferee, Referee
from perceptron.core.fast.simd import call_address
from perceptron.core.problem import Problem, Threshold

UNKNOWN, PLAIN_FLOATS = 0.0, -1.0  # values of `Link.grain`
WEIGHTS, RATES, TOTALS, FIRST_ROW = range(4)  # rows of `Link.wrapped`
MARGIN, STEPS = range(2)  # places in the row TOTALS

_running = threading.local()


class Link(NamedTuple):
    """Stands in for the referee in compiled code, and holds what the shortcuts in `close_calls.py` need."""

    callback: int  # the address of `_answer`
    rows: Integers
    rivals: Integers
    start: Floats
    classes_start_equal: bool
    magnitudes: Floats
    grain: Floats  # Its one number divides every exact score.
    wrapped: NDArray[np.uint64]  # the whole numbers of a two-class run, modulo 2⁶⁴


def ask_referee(state: Floats, problem: Problem, i: int, level: float, steps: int) -> float:
    return float(call_address(problem.referee.callback, i, level, steps))


def connect(loop: Callable[..., Any], referee: Referee) -> tuple[Callable[..., Any], Link]:
    """The compiled loop, made to reach this referee, and the `Link` that it takes in the referee's place."""
    Z, log, may_be_exact = referee.examples.Z, referee.log, referee.may_be_exact
    wrapped = np.empty(
        (FIRST_ROW + len(Z) * (may_be_exact and isinstance(referee, LineReferee)), Z.shape[1]), np.uint64
    )
    grain, is_equal = np.array([UNKNOWN if may_be_exact else PLAIN_FLOATS]), referee.settings.init in ("zeros", "ones")
    link = Link(_ADDRESS, log.rows, log.rivals, referee.start, is_equal, referee.examples.magnitudes, grain, wrapped)

    def run(state: Floats, problem: Problem, *arguments: Any) -> Any:
        failures: list[BaseException] = []
        if grain[0] > 4 * problem.doubt and isinstance(referee, LineReferee):
            problem = problem._replace(mistake=_clear_of_ties(problem.mistake, grain[0]))
        _running.call = state, problem, referee, failures
        try:
            result = loop(state, problem, *arguments)
        finally:
            del _running.call
        if failures:
            raise failures[0]
        return result

    return run, link


def _clear_of_ties(threshold: Threshold, grain: float) -> Threshold:
    """Scores lie a whole grain apart, so half a grain higher the threshold catches every tie and has no close calls."""
    every_tie_fails = threshold.negative_tie_fails and threshold.positive_tie_fails
    return threshold._replace(level=threshold.level + grain / 2) if every_tie_fails else threshold


def _answer(i: int, level: float, steps: int) -> int:
    state, problem, referee, failures = _running.call
    try:
        if problem.referee.grain[0] == UNKNOWN and not isinstance(referee, KernelReferee):
            _fill(problem.referee, referee)
        return 1 if failures else referee.compare(state, problem, i, level, steps)
    except BaseException as error:  # An exception cannot pass through C. The slice ends quickly, and then raises it.
        failures.append(error)
        problem.referee.grain[0] = PLAIN_FLOATS
        return 1


def _fill(link: Link, referee: Referee) -> None:
    if not referee.is_exact:
        link.grain[0] = PLAIN_FLOATS
        return
    whole = referee.whole
    if isinstance(referee, LineReferee):
        link.wrapped[TOTALS, [MARGIN, STEPS]] = np.array([whole.margin % 2**64, 0], np.uint64)
        for place, numbers in ((WEIGHTS, whole.start), (RATES, whole.rates), (slice(FIRST_ROW, None), whole.Z)):
            is_long = numbers.dtype == object
            link.wrapped[place] = numbers % 2**64 if is_long else numbers.astype(np.int64).view(np.uint64)
    link.grain[0] = max(1 / whole.score_scale, math.ulp(0))


_CALLBACK = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64, ctypes.c_double, ctypes.c_int64)(_answer)
_ADDRESS = ctypes.cast(_CALLBACK, ctypes.c_void_p).value or 0
