"""JSON with arrays in it, as bytes that the browser can use without parsing or copying.

    header length (4 bytes) | header JSON | arrays, each starting on a multiple of 8

`js/parcel.js` is the other end.
"""

import json
import secrets
from typing import Any

import numpy as np
from numpy.typing import NDArray

HEAVY_BYTES = 100_000


class Courier:
    """Packs parcels for one board, leaving out heavy arrays that the last parcel already carried."""

    def __init__(self) -> None:
        self._delivered: dict[int, tuple[NDArray[Any], str]] = {}

    def forget(self) -> None:
        self._delivered = {}

    def pack(self, content: dict[str, Any]) -> bytes:
        chunks: list[bytes | memoryview] = []
        size = 0
        known, self._delivered = self._delivered, {}

        def describe(array: Any) -> Any:
            nonlocal size
            if isinstance(array, np.generic):
                return array.item()
            entry: dict[str, Any] = {"array": array.dtype.name, "length": array.size}
            if array.nbytes >= HEAVY_BYTES:
                is_known = id(array) in known
                self._delivered[id(array)] = known.setdefault(id(array), (array, secrets.token_hex(6)))
                entry["id"] = known[id(array)][1]
                if is_known:
                    return entry
            entry["offset"], padding = size, -array.nbytes % 8
            chunks.extend((np.ravel(array).data, bytes(padding)))
            size += array.nbytes + padding
            return entry

        header = json.dumps(content, default=describe, allow_nan=False).encode()
        header += b" " * (-(len(header) + 4) % 8)
        return b"".join([len(header).to_bytes(4, "little"), header, *chunks])
