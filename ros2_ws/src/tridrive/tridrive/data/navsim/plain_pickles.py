"""Reads a pickle of plain values and numeric or text arrays. Nothing that the file names is imported or run."""

from __future__ import annotations

import math
import pickle
import re
from pathlib import Path
from typing import Any

import numpy as np

from tridrive.core.errors import InputError
from tridrive.core.geometry import Array

MAX_BYTES = 1 << 30


class _Type:
    """NumPy's own classes trust their pickled state, so these stand in for them."""

    def __init__(self, code: str, *_: object) -> None:
        if not re.fullmatch(r"[biufUSO]\d*", code):
            raise pickle.UnpicklingError(f"it holds an array of type {code!r}")
        self.code = code

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.code = ">" * (state[1] == ">") + self.code


def _array(raw: Any, kind: _Type, shape: tuple[int, ...], order: Any) -> Array:
    if "O" in kind.code:
        return np.array(raw, object).reshape(shape)
    return np.frombuffer(raw, kind.code).reshape(shape, order=order) if math.prod(shape) else np.zeros(0)


class _Stored:
    """NumPy's functions take it for the array that it holds."""

    def __init__(self, *_: object) -> None:
        self._values = np.zeros(0)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        *_, shape, kind, is_fortran, raw = state
        self._values = _array(raw, kind, shape, "F" if is_fortran else "C")

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self._values, dtype)


_STAND_INS = {
    "dtype": _Type,
    "ndarray": _Stored,
    "_reconstruct": _Stored,
    "_frombuffer": _array,
    "scalar": lambda kind, raw: _array(raw, kind, (), "C").item(),
}


class _Reader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if module.partition(".")[0] != "numpy" or name not in _STAND_INS:
            raise pickle.UnpicklingError(f"it names {module}.{name}, and only plain values and arrays are read")
        # In a wrapper of its own, since a pickle can set the attributes of what it is given.
        return lambda *arguments: _STAND_INS[name](*arguments)  # type: ignore[operator]  # noqa: PLW0108


def read_plain_pickle(path: Path) -> Any:
    """Pass its arrays through `np.asarray`."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MiB")
        with path.open("rb") as file:
            return _Reader(file).load()
    except (
        OSError,
        EOFError,
        pickle.UnpicklingError,
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        MemoryError,
    ) as error:
        raise InputError(f"{path}: cannot be read ({error})") from error
