"""Publishes a node's share of /diagnostics: at once when it changes, and otherwise once a second."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus

from tridrive.core.faults import STARTING, Fault
from tridrive.data import topics
from tridrive.report.progress import fault_news
from tridrive_ros.box_node import QUEUE, BoxNode

PERIOD_S = 1.0
ERRORS = ("dead", "silent")


class Diagnostics:
    def __init__(self, box: BoxNode, parts: Sequence[str]) -> None:
        self._box, self._parts = box, parts
        self._publisher = box.node.create_publisher(DiagnosticArray, topics.DIAGNOSTICS, QUEUE)
        self._faults: list[Fault] = []
        self.notes: dict[str, str] = {}
        """What to say of a part that is well."""
        box.every(PERIOD_S, self._publish)

    def report(self, faults: Iterable[Fault]) -> None:
        """All that is wrong now. The first fault of each part counts."""
        first = {fault.part: fault for fault in reversed(list(faults))}
        before, self._faults = self._faults, [first[part] for part in self._parts if part in first]
        if before != self._faults:
            self._publish()
            # In lockstep the source prints them. That a part starts, or has started, is no news.
            told = [[one for one in its if one.kind != STARTING] for its in (before, self._faults)]
            for line in () if self._box.lockstep else fault_news(*told):
                self._box.node.get_logger().warning(line)

    def _publish(self) -> None:
        message, faults = DiagnosticArray(), {fault.part: fault for fault in self._faults}
        message.header.stamp = self._box.node.get_clock().now().to_msg()
        for part in self._parts:
            level, text = DiagnosticStatus.OK, self.notes.get(part, "ok")
            if fault := faults.get(part):
                is_error = fault.stops or fault.kind in ERRORS
                level, text = DiagnosticStatus.ERROR if is_error else DiagnosticStatus.WARN, fault.text
            message.status.append(
                DiagnosticStatus(level=level, name=f"tridrive: {part}", message=text, hardware_id="tridrive")
            )
        self._publisher.publish(message)
