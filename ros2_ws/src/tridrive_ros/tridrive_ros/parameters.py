"""A node's parameters: each is described, and a wrong one is refused in a sentence."""

from __future__ import annotations

import difflib
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from rcl_interfaces.msg import ParameterDescriptor
from rclpy.exceptions import InvalidParameterTypeException
from rclpy.node import Node

from tridrive.core.errors import InputError

Value = TypeVar("Value", str, bool, int, float)


class WithParameters:
    def __init__(self, node: Node) -> None:
        self.node = node

    def parameter(self, name: str, default: Value, description: str, *, changeable: bool = False) -> Value:
        # Typed here and not by ROS, which refuses 15 for 15.0 with a traceback.
        described = ParameterDescriptor(
            description=description, read_only=not changeable, dynamic_typing=not changeable
        )
        try:
            value = self.node.declare_parameter(name, default, described).value
        except InvalidParameterTypeException:
            value = None
        if isinstance(default, float) and type(value) in (int, str):
            with suppress(ValueError):
                value = float(value)
        if type(value) is not type(default):
            raise InputError(f"parameter {name} must be a {type(default).__name__}, such as {default!r}")
        return type(default)(value)

    def choice(self, name: str, words: Sequence[str], description: str) -> str:
        """The first word is the default."""
        given = self.parameter(name, words[0], f"{' or '.join(words)}: {description}")
        if (word := given.strip().lower().replace("-", "_").replace(" ", "_")) not in words:
            raise InputError(f"parameter {name} must be {' or '.join(words)}, not '{given}'")
        return word

    def warn_of_unknown_parameters(self) -> None:
        """ROS ignores a misspelt one."""
        for name in self.node._parameter_overrides:  # rclpy has no public way to them
            if not self.node.has_parameter(name) and not name.startswith("qos_overrides"):
                (nearest,) = difflib.get_close_matches(name, self.node.get_parameters_by_prefix(""), n=1, cutoff=0.0)
                self.node.get_logger().warning(f"Parameter '{name}' is not this node's; did you mean '{nearest}'?")
