"""What one file of a bag gives, whatever its format."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple, Protocol

CDR, ROS1 = "cdr", "ros1"


class Topic(NamedTuple):
    name: str
    type: str
    encoding: str

    @property
    def kind(self) -> str:
        """Such as sensor_msgs/Image, in every ROS version."""
        return self.type.replace("/msg/", "/").replace("tf/tfMessage", "tf2_msgs/TFMessage")


class Entry(NamedTuple):
    topic: Topic
    logged_ns: int
    raw: bytes
    definition: bytes = b""
    """The text of its .msg files, where the file gives it."""


class Storage(Protocol):
    is_cut_off: bool
    """Known once it has been counted or read."""

    def counts(self) -> Mapping[Topic, int]: ...

    def entries(self, names: Collection[str], *, by_time: bool) -> Iterator[Entry]:
        """Without `by_time`, or where a cut took the index, in the order of writing."""
