"""The files of learned weights.

A file is one line of JSON that gives the length of each array, then a zlib stream of all their
16-bit numbers: the low bytes first and then the high bytes, which compresses better.
"""

import json
import sys
import zlib
from array import array
from collections.abc import Mapping
from pathlib import Path

from dominoes.model.errors import DominoesError
from dominoes.model.phrases import translate

FORMAT = {"format": "dominoes-weights", "version": 1}


class WeightsError(DominoesError):
    """A file of weights is missing or damaged."""


def write_weights(path: Path, arrays: Mapping[str, "array[int]"]) -> None:
    numbers = array("h", [number for each in arrays.values() for number in each])
    if sys.byteorder == "big":
        numbers.byteswap()
    data = numbers.tobytes()
    header = {**FORMAT, "arrays": {name: len(each) for name, each in arrays.items()}}
    path.write_bytes(json.dumps(header).encode() + b"\n" + zlib.compress(data[::2] + data[1::2], 9))


def read_weights(path: Path) -> dict[str, "array[int]"]:
    try:
        line, _, packed = path.read_bytes().partition(b"\n")
        header = json.loads(line)
        lengths = header.pop("arrays")
        planes = zlib.decompress(packed)
        if header != FORMAT or len(planes) != 2 * sum(lengths.values()):
            raise ValueError("it is not in the expected format")
    except (OSError, ValueError, KeyError, TypeError, AttributeError, zlib.error) as error:
        reason = translate("Jack", "{path} is missing or damaged: install Dominoes again")
        raise WeightsError(reason.fill(path=path)) from error
    data = bytearray(len(planes))
    data[::2], data[1::2] = planes[: len(planes) // 2], planes[len(planes) // 2 :]
    numbers = array("h", data)
    if sys.byteorder == "big":
        numbers.byteswap()
    arrays, start = {}, 0
    for name, length in lengths.items():
        arrays[name] = numbers[start : start + length]
        start += length
    return arrays
