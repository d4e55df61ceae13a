"""Runs the drill: its dataclasses as numpy records, and its functions compiled by numba."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from inspect import isfunction
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from gah.bots.network import inputs, sketch
from gah.bots.training.drill import choices, games, moves, rivals, sums, turns, values

Records = Any
"""A record array, which stands in for a list of dataclasses."""
LANES, HELD = 8, 64
"""The numbers in a processor's register, and in as many as are free."""
WORD, CACHE_LINE = 8, 64


def records(example: Any, size: int = 1) -> Records:
    """So many copies of a dataclass, whose fields are numbers, lists of them or dataclasses."""
    values = {}
    for name in (field.name for field in fields(example)):
        value = getattr(example, name)
        array = records(value).reshape(()) if is_dataclass(value) else np.array(value)
        values[name] = array.astype(np.float32) if array.dtype.kind == "f" else array
    ends = [0, *accumulate(-(-array.nbytes // WORD) * WORD for array in values.values())]
    formats = [(array.dtype, array.shape) for array in values.values()]
    layout: Any = {
        "names": [*values],
        "formats": formats,
        "offsets": ends[:-1],
        "itemsize": ends[-1],
    }
    kind = np.dtype(layout, align=True)
    memory = np.zeros(size * kind.itemsize + CACHE_LINE, np.uint8)
    copies: Records = np.frombuffer(memory, kind, size, -memory.ctypes.data % CACHE_LINE).view(
        np.recarray
    )
    for name, array in values.items():
        copies[name] = array
    return copies


def play(drill: Records, seats: Records, lessons: Records, nudges: float, seed: int) -> int:
    """Deal and play one game, and return the number of its lessons."""
    random.seed(seed)
    games.deal(drill[0], seats[turns.REAL])
    return games.play(drill[0], seats, lessons, nudges)


class Machine(NamedTuple):
    """The functions that the training runs on."""

    play: Callable[[Records, Records, Records, float, int], int] = play
    weigh: Callable[..., None] = sums.weigh
    blame: Callable[..., None] = sums.blame
    adam: Callable[..., None] = sums.adam


@cache
def compiled() -> Machine:
    """The same, some hundred times as fast. It takes a minute to compile."""
    from numba import config, extending, njit, types

    def ctpop(_: Any, number: Any) -> Any:
        return number(number), lambda _, builder, __, arguments: builder.ctpop(arguments[0])

    def rows_in_llvm(
        _: Any, total: Any, matrix: Any, numbers: Any, amounts: Any, count: Any
    ) -> Any:
        return types.none(total, matrix, numbers, amounts, count), _add_rows

    count_bits, add_rows = map(extending.intrinsic, (ctpop, rows_in_llvm))

    def bit_count(number: Any) -> Any:
        return lambda number: count_bits(number)

    def by_vectors(sums: Any, matrix: Any, numbers: Any, amounts: Any, count: Any) -> Any:
        return lambda sums, matrix, numbers, amounts, count: add_rows(
            sums, matrix, numbers, amounts, count
        )

    # Nothing is allocated, so nothing needs its references counted.
    options: Any = {
        "_nrt": False,
        "nogil": True,
        "fastmath": {"reassoc", "contract", "nsz"},
        "error_model": "numpy",
    }
    extending.overload_method(types.Integer, "bit_count", strict=False)(bit_count)
    extending.overload(sums.add_rows, options, strict=False)(by_vectors)
    for module in (sketch, inputs, moves, choices, values, turns, rivals, games, sums):
        for function in vars(module).values():
            is_own = isfunction(function) and function.__module__ == module.__name__
            if is_own and function is not sums.add_rows:
                extending.register_jitable(**options)(function)
    row, rows, whole = types.float32[::1], types.float32[:, ::1], types.int16[:, ::1]
    weigh, blame = map(njit((rows, rows, whole, rows), **options), (sums.weigh, sums.blame))
    adam = njit((row, row, rows, row), **options)(sums.adam)
    config.LOOP_VECTORIZE = 0  # the game's loops are too short to gain by it
    return Machine(njit(nogil=True)(play), weigh, blame, adam)


def _add_rows(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """`sums.add_rows` in LLVM, with the sums kept in registers: that is three times as fast."""
    from llvmlite import ir
    from numba.core import cgutils

    total, matrix, numbers, amounts = (
        context.make_array(kind)(context, builder, array).data
        for kind, array in zip(signature.args[:4], arguments, strict=False)
    )
    (width,) = signature.args[0].shape
    vector, lanes = ir.VectorType(ir.FloatType(), LANES), ir.VectorType(ir.IntType(32), LANES)

    def at(data: Any, offset: int) -> Any:
        return builder.bitcast(cgutils.gep(builder, data, offset), vector.as_pointer())

    for start in range(0, width, HELD):
        offsets = range(start, min(start + HELD, width), LANES)
        held = [
            cgutils.alloca_once_value(builder, builder.load(at(total, n), align=4)) for n in offsets
        ]
        with cgutils.for_range(builder, arguments[4]) as loop:
            number, amount = (
                builder.load(builder.gep(a, [loop.index])) for a in (numbers, amounts)
            )
            row = builder.gep(matrix, [builder.mul(number, number.type(width))])
            one = builder.insert_element(vector(ir.Undefined), amount, ir.IntType(32)(0))
            each = builder.shuffle_vector(one, one, lanes(None))
            for offset, part in zip(offsets, held, strict=True):
                more = builder.fmul(
                    builder.load(at(row, offset), align=4), each, flags=["contract"]
                )
                builder.store(builder.fadd(builder.load(part), more, flags=["contract"]), part)
        for offset, part in zip(offsets, held, strict=True):
            builder.store(builder.load(part), at(total, offset), align=4)
    return context.get_dummy_value()
