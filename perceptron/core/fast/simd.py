"""Operations on padded rows, written as SIMD instructions in LLVM's intermediate language.

For short rows, these are several times as fast as the loops that numba would derive.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from perceptron.core.arrays import CACHE_LINE, LANES

BLOCK_ROWS = 2 * LANES  # rows that `rows_above` scores at once
_VECTOR = ir.VectorType(ir.DoubleType(), LANES)
_WIDE = ir.VectorType(ir.DoubleType(), 4 * LANES)  # LLVM splits this into registers, whose sums then run side by side.
_SECOND_CACHE = 2  # as LLVM numbers it. It can wait for more rows at once than the first cache can.
_INT32, _INT64 = ir.IntType(32), ir.IntType(64)


@intrinsic
def dot(_typing: Any, w: Any, Z: Any, i: Any) -> Any:
    """w · Z[i], added up in whichever order is fastest."""

    def emit(*call: Any) -> Any:
        code, (w, Z, i) = _begin(*call)
        total = cgutils.alloca_once_value(code, _product(code, w, Z, i, _INT64(0)))
        with code.if_then(code.icmp_unsigned(">", _width(code, Z), _INT64(LANES))):
            rest = cgutils.alloca_once_value(code, _INT64(LANES))
            with code.if_then(code.icmp_unsigned(">", _width(code, Z), _INT64(2 * _WIDE.count))):
                wide, end = cgutils.alloca_once_value(code, _WIDE(None)), _wide_end(code, Z)
                with _each_vector(code, _INT64(0), end, _WIDE) as column:
                    code.store(code.fadd(code.load(wide), _product(code, w, Z, i, column, _WIDE)), wide)
                code.store(_folded(code, code.load(wide), LANES), total)
                code.store(end, rest)
            with _each_vector(code, code.load(rest), _width(code, Z)) as column:
                code.store(code.fadd(code.load(total), _product(code, w, Z, i, column)), total)
        return code.extract_element(_folded(code, code.load(total), 1), _INT32(0))

    return numba.float64(w, Z, numba.int64), emit


@intrinsic
def ordered_dot(_typing: Any, w: Any, Z: Any, i: Any) -> Any:
    """w · Z[i], added up as `primitives.ordered_dot` does."""

    def emit(*call: Any) -> Any:
        code, (w, Z, i) = _begin(*call)
        (total,) = _lane_totals(code, w, Z, [i])
        return code.extract_element(_folded(code, total, 1), _INT32(0))

    return numba.float64(w, Z, numba.int64), emit


@intrinsic
def add_row(_typing: Any, w: Any, rates: Any, Z: Any, i: Any) -> Any:
    """w += rates * Z[i]"""

    def emit(*call: Any) -> None:
        code, (w, rates, Z, i) = _begin(*call)
        _add(code, w, rates, Z, i, lambda step: step)

    return numba.void(w, rates, Z, numba.int64), emit


@intrinsic
def add_share_of_row(_typing: Any, w: Any, share: Any, rates: Any, Z: Any, i: Any) -> Any:
    """w += rates * Z[i] * share"""

    def emit(*call: Any) -> None:
        code, (w, share, rates, Z, i) = _begin(*call)
        _add(code, w, rates, Z, i, lambda step: code.fmul(step, _in_every_lane(code, share)))

    return numba.void(w, numba.float64, rates, Z, numba.int64), emit


@intrinsic
def rows_above(_typing: Any, w: Any, Z: Any, order: Any, place: Any, level: Any) -> Any:
    """How many of the `BLOCK_ROWS` rows from order[place] on have w·z > level, up to the first that has not."""

    def emit(*call: Any) -> Any:
        code, (w, Z, order, place, level) = _begin(*call)
        places = (code.add(place, _INT64(k)) for k in range(BLOCK_ROWS))
        totals = _lane_totals(code, w, Z, [code.zext(code.load(code.gep(order.data, [k])), _INT64) for k in places])

        def pick(u: Any, v: Any, *lanes: int) -> Any:
            return code.shuffle_vector(u, v, ir.VectorType(_INT32, LANES)(lanes))

        levels = _in_every_lane(code, level)
        below = _INT64(1 << BLOCK_ROWS)  # one bit for each row, and one that stops the count
        for first in range(0, BLOCK_ROWS, LANES):
            # (a + c) + (b + d) as in `ordered_dot`, for four rows at once.
            p, q, r, s = totals[first : first + LANES]
            pr, qs = (code.fadd(pick(u, v, 0, 1, 4, 5), pick(u, v, 2, 3, 6, 7)) for u, v in ((p, r), (q, s)))
            scores = code.fadd(pick(pr, qs, 0, 4, 2, 6), pick(pr, qs, 1, 5, 3, 7))
            bits = code.bitcast(code.fcmp_ordered("<=", scores, levels), ir.IntType(LANES))
            below = code.or_(below, code.shl(code.zext(bits, _INT64), _INT64(first)))
        return code.cttz(below, cgutils.true_bit)

    return numba.int64(w, Z, order, numba.int64, numba.float64), emit


@intrinsic
def prefetch(_typing: Any, Z: Any, i: Any) -> Any:
    """Start loading Z[i], so that a large table does not wait for memory."""

    def emit(*call: Any) -> None:
        code, (Z, i) = _begin(*call)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INT32, _INT32, _INT32])
        hint = code.module.declare_intrinsic("llvm.prefetch", [cgutils.voidptr_t], kind)
        with cgutils.for_range_slice(code, _INT64(0), _width(code, Z), _INT64(CACHE_LINE)) as (index, _):
            address = code.bitcast(code.gep(_row(code, Z, i), [index]), cgutils.voidptr_t)
            code.call(hint, [address, _INT32(0), _INT32(_SECOND_CACHE), _INT32(1)])

    return numba.void(Z, numba.int64), emit


@intrinsic
def call_address(_typing: Any, address: Any, i: Any, level: Any, steps: Any) -> Any:
    """Call the C function `int64 f(int64, double, int64)` that is at this address."""

    def emit(*call: Any) -> Any:
        code, (address, *arguments) = _begin(*call)
        kind = ir.FunctionType(_INT64, [_INT64, ir.DoubleType(), _INT64])
        return code.call(code.inttoptr(address, kind.as_pointer()), arguments)

    return numba.int64(numba.int64, numba.int64, numba.float64, numba.int64), emit


def _begin(context: Any, builder: Any, signature: Any, values: Any) -> tuple[Any, list[Any]]:
    """LLVM's instruction builder, and the call's arguments. Each array is wrapped so that its data can be reached."""
    return builder, [
        context.make_array(kind)(context, builder, value) if isinstance(kind, numba.types.Array) else value
        for kind, value in zip(signature.args, values, strict=True)
    ]


def _add(code: Any, w: Any, rates: Any, Z: Any, i: Any, scale: Callable[[Any], Any]) -> None:
    with _each_vector(code, _INT64(0), _width(code, Z)) as column:
        step = scale(_product(code, rates, Z, i, column))
        code.store(code.fadd(_load(code, w.data, column), step), _address(code, w.data, column), align=8)


def _in_every_lane(code: Any, number: Any) -> Any:
    first_lane = code.insert_element(_VECTOR(None), number, _INT32(0))
    return code.shuffle_vector(first_lane, _VECTOR(None), ir.VectorType(_INT32, LANES)([0] * LANES))


def _lane_totals(code: Any, w: Any, Z: Any, rows: list[Any]) -> list[Any]:
    """For each of these rows, its products with w, summed lane by lane."""
    totals = [cgutils.alloca_once_value(code, _product(code, w, Z, i, _INT64(0))) for i in rows]
    with _each_vector(code, _INT64(LANES), _width(code, Z)) as column:
        for total, i in zip(totals, rows, strict=True):
            code.store(code.fadd(code.load(total), _product(code, w, Z, i, column)), total)
    return [code.load(total) for total in totals]


def _folded(code: Any, vector: Any, lanes: int) -> Any:
    """Adds the vector's halves together until this many lanes are left."""
    while (half := vector.type.count // 2) >= lanes:
        picks = (ir.VectorType(_INT32, half)([*range(first, first + half)]) for first in (0, half))
        vector = code.fadd(*(code.shuffle_vector(vector, vector, pick) for pick in picks))
    return vector


@contextmanager
def _each_vector(code: Any, start: Any, end: Any, kind: Any = _VECTOR) -> Iterator[Any]:
    """A loop over the first column of each vector."""
    with cgutils.for_range_slice(code, start, end, _INT64(kind.count)) as (column, _):
        yield column


def _product(code: Any, w: Any, Z: Any, i: Any, column: Any, kind: Any = _VECTOR) -> Any:
    return code.fmul(_load(code, w.data, column, kind), _load(code, _row(code, Z, i), column, kind))


def _width(code: Any, Z: Any) -> Any:
    return code.extract_value(Z.shape, 1)


def _wide_end(code: Any, Z: Any) -> Any:
    return code.and_(_width(code, Z), _INT64(-_WIDE.count))


def _row(code: Any, Z: Any, i: Any) -> Any:
    return code.gep(Z.data, [code.mul(i, _width(code, Z))])


def _address(code: Any, start: Any, column: Any, kind: Any = _VECTOR) -> Any:
    return code.bitcast(code.gep(start, [column]), kind.as_pointer())


def _load(code: Any, start: Any, column: Any, kind: Any = _VECTOR) -> Any:
    return code.load(_address(code, start, column, kind), align=8)
