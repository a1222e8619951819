"""A safetensors file as arrays that take memory only where they are read."""

from __future__ import annotations

import json
from pathlib import Path

import numpy as np
from ml_dtypes import bfloat16
from safetensors import SafetensorError, safe_open

from tridrive.core.errors import InputError
from tridrive.core.geometry import Array

_TYPES = {"F32": np.float32, "F16": np.float16, "BF16": bfloat16}


def mapped(path: Path) -> dict[str, Array]:
    """Those of floats."""
    try:
        safe_open(path, "numpy")  # it checks the header
    except SafetensorError as error:
        raise InputError(f"{path}: damaged weight file ({error})") from error
    raw = np.asarray(np.memmap(path, np.uint8, "r"))
    start = 8 + int.from_bytes(raw[:8].tobytes(), "little")
    return {
        name: raw[start:][slice(*its["data_offsets"])].view(_TYPES[its["dtype"]]).reshape(its["shape"])
        for name, its in json.loads(raw[8:start].tobytes()).items()
        if its.get("dtype") in _TYPES
    }
