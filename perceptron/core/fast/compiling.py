"""Compiling the core's plain functions with numba, and keeping the result between runs."""

import hashlib
import pickle
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import numba
from numba.extending import register_jitable

Function = Callable[..., Any]

# Without the GIL, one user's run does not stall the others. Without numba's runtime (NRT), the code cannot make
# arrays, and in return it spends no time counting references to them.
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
SHORT_HELPER, LONG_HELPER = 10, 22  # lines
_helpers: dict[Function, Function] = {}


def compiled(function: Function, twins: Mapping[Any, Any], rule: ModuleType | None) -> Function:
    """The function and all that it calls, compiled, with each key of `twins` replaced by its value."""
    source = _with_compiled_helpers(twins.get(function, function), twins)
    if rule:
        source = _with_rule(source, rule, twins)
    # numba only notices a change to the function's own file. It names the cache after the function, so this is enough.
    source.__qualname__ += f"_{_source_digest()}"
    try:
        dispatcher = numba.njit(cache=True, **_OPTIONS)(source)
    except RuntimeError:  # A read-only install with a read-only home has nowhere to keep the cache.
        dispatcher = numba.njit(**_OPTIONS)(source)

    def call(*arguments: Any) -> Any:
        try:
            return dispatcher(*arguments)
        except (EOFError, pickle.UnpicklingError):  # The cache file was cut short, for instance by a full disk.
            dispatcher.recompile()
            return dispatcher(*arguments)

    return call


def _with_rule(loop: FunctionType, rule: ModuleType, twins: Mapping[Any, Any]) -> FunctionType:
    """numba cannot be passed a module, but it can read one from its globals."""
    compiled_rule = ModuleType(rule.__name__)
    vars(compiled_rule).update({name: _helper(getattr(rule, name), twins) for name in ("next_below", "step")})
    names = {"__name__": __name__, "loop": numba.njit(inline="always")(loop), "rule": compiled_rule}
    source = FunctionType(_call_loop.__code__, names)
    source.__qualname__ = f"{loop.__name__}_{rule.__name__.rpartition('.')[2]}"
    return source


def _call_loop(w: Any, problem: Any, log: Any, so_far: Any, last_pass: int) -> Any:
    return loop(rule, w, problem, log, so_far, last_pass)  # type: ignore[name-defined]  # noqa: F821


def _with_compiled_helpers(function: Function, twins: Mapping[Any, Any]) -> FunctionType:
    """A copy of the function, in whose globals the functions that it calls are compiled ones."""
    names = dict(function.__globals__)
    for name in function.__code__.co_names:
        if callable(names.get(name)):
            names[name] = _helper(names[name], twins)
    return FunctionType(function.__code__, names, function.__name__)


def _helper(function: Function, twins: Mapping[Any, Any]) -> Function:
    twin = twins.get(function, function)
    if isinstance(twin, FunctionType) and twin not in _helpers:
        _helpers[twin] = _inlined(_with_compiled_helpers(twin, twins))
    return _helpers.get(twin, twin)


def _inlined(helper: FunctionType) -> Function:
    """numba's own inlining compiles sooner for a short helper, and LLVM's for a longer one. The longest are called."""
    lines = len({line for _, _, line in helper.__code__.co_lines()})
    if lines <= SHORT_HELPER:
        return numba.njit(inline="always")(helper)
    return register_jitable(forceinline=lines <= LONG_HELPER, **_OPTIONS)(helper)


@cache
def _source_digest() -> str:
    files = sorted(Path(__file__).parents[1].rglob("*.py"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
