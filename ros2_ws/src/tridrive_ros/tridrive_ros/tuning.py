"""A node's share of the settings that can be changed while it runs, as ROS parameters."""

from __future__ import annotations

import os
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from rcl_interfaces.msg import FloatingPointRange, IntegerRange, ParameterDescriptor, SetParametersResult
from rclpy.exceptions import ParameterException
from rclpy.parameter import Parameter

from tridrive.core.errors import InputError
from tridrive.core.files import read_json, write_json
from tridrive.core.settings import Profile
from tridrive.core.tunables import TUNABLES, retuned, span_of, value_of
from tridrive.launch.restarts import file_of_this_launch
from tridrive_ros.box_node import BoxNode


class Tuning:
    """A node that is started again keeps what was set, or a crash would undo a lowered speed."""

    def __init__(self, box: BoxNode, apply: Callable[[Profile], None]) -> None:
        self._box, self._apply, self._changes = box, apply, dict[str, object]()
        self._keys = [key for key, one in TUNABLES.items() if one.node == box.name]
        for key in self._keys:
            try:
                given = box.node.declare_parameter(key, usual := value_of(box.profile, key), self._described(key)).value
            except ParameterException as error:
                raise InputError(f"parameter {key}: {error}") from error
            self._changes |= {key: given} if given != usual else {}
        apply(retuned(box.profile, self._changes))
        box.node.add_on_set_parameters_callback(self._on_set)
        # A shell may start one stack after another, each with settings of its own.
        start = zlib.crc32(
            f"{box.profile.model_dump_json()} {self._changes} {os.environ.get('ROS_DOMAIN_ID')}".encode()
        )
        self._name = f"{box.node.get_fully_qualified_name().replace('/', '_')}-{start}.json"
        with suppress(OSError, InputError):
            if kept := not box.lockstep and read_json(self._file()):
                box.node.set_parameters([Parameter(key, value=value) for key, value in kept.items()])

    def _file(self) -> Path:
        return file_of_this_launch(self._name)

    def _described(self, key: str) -> ParameterDescriptor:
        # Of any type, since ROS would refuse 5 for 5.0.
        described = ParameterDescriptor(description=TUNABLES[key].description, dynamic_typing=True)
        if span := span_of(self._box.profile, key):
            if isinstance(value_of(self._box.profile, key), int):
                described.integer_range = [IntegerRange(from_value=int(span[0]), to_value=int(span[1]))]
            else:
                described.floating_point_range = [
                    FloatingPointRange(from_value=float(span[0]), to_value=float(span[1]))
                ]
        return described

    def _on_set(self, parameters: Sequence[Parameter]) -> SetParametersResult:
        if not (changes := {one.name: one.value for one in parameters if one.name in self._keys}):
            return SetParametersResult(successful=True)
        try:
            self._apply(retuned(self._box.profile, self._changes | changes))
        except InputError as error:
            return SetParametersResult(successful=False, reason=str(error))
        self._changes |= changes
        with suppress(OSError):
            write_json(self._file(), self._changes)
        self._box.node.get_logger().info(", ".join(f"{key} is now {value}" for key, value in changes.items()))
        return SetParametersResult(successful=True)
