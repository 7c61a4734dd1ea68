"""What the training loop asks of the machine: compiling, and three operations on a row.

The operations are written as LLVM vectors of four numbers. That beats the loops that numba
derives for short rows, and it fixes the order of additions, so every machine rounds alike.
Rows are padded with zeros to a multiple of `LANES`.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.integer]
Function = TypeVar("Function", bound=Callable[..., Any])

LANES = 4
_VECTOR = ir.VectorType(ir.DoubleType(), LANES)
_INT32 = ir.IntType(32)


def compiled(function: Function) -> Function:
    """Compile with numba, releasing the GIL so that one user's run does not stall the others."""
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # A read-only install with a read-only home has nowhere to keep the cache.
        return cast(Function, numba.njit(**options)(function))


def blank_rows(count: int, length: int) -> Floats:
    """Zeroed rows with room for `length` numbers, starting on a cache line."""
    width = -(-length // LANES) * LANES
    memory = np.zeros(count * width + 8)
    skip = -memory.ctypes.data % 64 // 8
    return memory[skip : skip + count * width].reshape(count, width)


def _vectors(context: Any, builder: Any, signature: Any, values: Any) -> tuple[Any, list[Any]]:
    """For arguments (*vectors, Z, i): the vectors in a row, and a pointer to each argument's first."""
    arrays = zip(signature.args[:-1], values[:-1], strict=True)
    *others, table = (context.make_array(kind)(context, builder, value) for kind, value in arrays)
    width = builder.extract_value(table.shape, 1)
    i = context.cast(builder, values[-1], signature.args[-1], numba.intp)
    starts = [*(other.data for other in others), builder.gep(table.data, [builder.mul(i, width)])]
    return builder.udiv(width, width.type(LANES)), [builder.bitcast(start, _VECTOR.as_pointer()) for start in starts]


def _load(builder: Any, starts: list[Any], index: Any) -> list[Any]:
    return [builder.load(builder.gep(start, [index]), align=8) for start in starts]


@intrinsic
def dot(_typing: Any, w: Any, Z: Any, i: Any) -> Any:
    """w · Z[i]"""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        count, starts = _vectors(context, builder, signature, values)
        total = cgutils.alloca_once_value(builder, builder.fmul(*_load(builder, starts, count.type(0))))
        with cgutils.for_range(builder, count, start=count.type(1)) as loop:
            products = builder.fmul(*_load(builder, starts, loop.index))
            builder.store(builder.fadd(builder.load(total), products), total)
        a, b, c, d = (builder.extract_element(builder.load(total), _INT32(lane)) for lane in range(LANES))
        return builder.fadd(builder.fadd(a, c), builder.fadd(b, d))

    return numba.float64(w, Z, i), emit


@intrinsic
def add_scaled(_typing: Any, w: Any, rates: Any, Z: Any, i: Any) -> Any:
    """w += rates * Z[i]"""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        count, starts = _vectors(context, builder, signature, values)
        with cgutils.for_range(builder, count) as loop:
            weights, rate, row = _load(builder, starts, loop.index)
            moved = builder.fadd(weights, builder.fmul(rate, row))
            builder.store(moved, builder.gep(starts[0], [loop.index]), align=8)

    return numba.void(w, rates, Z, i), emit


@intrinsic
def prefetch(_typing: Any, Z: Any, i: Any) -> Any:
    """Start loading Z[i], so that a large table does not wait for memory. Changes no result."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        count, (row,) = _vectors(context, builder, signature, values)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INT32, _INT32, _INT32])
        hint = builder.module.declare_intrinsic("llvm.prefetch", [cgutils.voidptr_t], kind)
        with cgutils.for_range_slice(builder, count.type(0), count, count.type(2)) as (index, _):
            address = builder.bitcast(builder.gep(row, [index]), cgutils.voidptr_t)
            builder.call(hint, [address, _INT32(0), _INT32(3), _INT32(1)])

    return numba.void(Z, i), emit
