"""rclpy's message classes, behind the library's conversions."""

from __future__ import annotations

from array import array
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from tridrive.data.to_messages import Encoder, Message


@cache
def message_type(kind: str) -> Any:
    """From a name such as `std_msgs/Header`."""
    package, name = kind.split("/")
    return getattr(import_module(f"{package}.msg"), name)


def _field(value: object) -> object:
    if not isinstance(value, np.ndarray):
        return value
    # rclpy checks any other sequence of bytes one by one, ten times more slowly.
    return array("B", value.tobytes()) if value.dtype == np.uint8 else value.tolist()


def make(kind: str, /, **fields: object) -> Message:
    return message_type(kind)(**{name: _field(value) for name, value in fields.items()})


encode = Encoder(make)
