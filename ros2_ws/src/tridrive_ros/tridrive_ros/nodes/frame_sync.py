"""The only node that takes the raw pictures. It publishes small views, and serves full ones on request."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from tridrive_msgs.srv import GetFrame

from tridrive.core.camera import CAMERA_NAMES
from tridrive.core.clock import SAME_MOMENT_NS, to_s
from tridrive.core.faults import CLOCK, INPUTS, Fault
from tridrive.core.records import Observation, View
from tridrive.data import from_messages, topics
from tridrive.data.assembly import Assembler
from tridrive.data.to_messages import Message
from tridrive.report.provenance import domain_warnings
from tridrive.stack.intake import Intake
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.diagnostics import Diagnostics
from tridrive_ros.live_source import LiveSource
from tridrive_ros.messages import encode

FRAMES, OFFSET_S = "frames", 2.0
NO_CLOCK = Fault(CLOCK, "silent", "use_sim_time is set, but nothing publishes /clock; play the bag with --clock")
OFFSET = Fault(CLOCK, "offset", "the stamps are far from this node's time; synchronise the clocks, or set use_sim_time")


class FrameSyncNode:
    def __init__(self, box: BoxNode) -> None:
        self._box, self._intake, self._diagnostics = box, Intake(box.profile), Diagnostics(box, (*INPUTS, FRAMES))
        self._publish = box.publisher("tridrive_msgs/Frame", topics.FRAME)
        self._frames = self._in_step = 0
        box.node.create_service(GetFrame, topics.GET_FRAME, self._on_request)
        if box.lockstep:
            self._assembler = Assembler(box.profile.rig.calibration())
            for topic, (kind, _) in self._assembler.readers.items():
                box.listen(kind, topic, partial(self._on_input, topic), 2)
        else:
            self._source = LiveSource(box, self._on_live)
            unused = set(CAMERA_NAMES) - set(self._source.inputs.cameras.names)
            self._diagnostics.notes |= dict.fromkeys(unused, "not used")
            self._say_what_lacks()
            box.every(1.0, self._say_what_lacks)

    def _on_input(self, topic: str, message: Message) -> None:
        if observation := self._assembler.add(topic, message):
            self._deliver(observation)

    def _on_live(self, observation: Observation) -> None:
        stamps_ns = [observation.stamps_ns[name] for name in observation.pictures]
        self._frames += 1
        self._in_step += all(abs(one - observation.ego.stamp_ns) <= SAME_MOMENT_NS for one in stamps_ns)
        self._diagnostics.notes[FRAMES] = f"{self._in_step} of {self._frames} had their cameras in step"
        if self._frames == 1:
            for warning in domain_warnings(self._box.profile, observation.origin):
                self._box.node.get_logger().warning(warning)
        now_ns = self._box.node.get_clock().now().nanoseconds
        if abs(to_s(now_ns - observation.ego.stamp_ns)) > OFFSET_S:
            observation = replace(observation, faults=(*observation.faults, OFFSET if now_ns else NO_CLOCK))
        self._deliver(observation)

    def _deliver(self, observation: Observation) -> None:
        frame = self._intake.frame(observation)
        self._publish(encode.frame(frame))
        self._diagnostics.report(frame.faults)

    def _say_what_lacks(self) -> None:
        if not self._frames:
            inputs = self._source.inputs
            self._diagnostics.report([*inputs.lacking(inputs.cameras.heard), *[NO_CLOCK] * (not self._box.now_ns())])

    def _on_request(self, request: Message, response: Message) -> Message:
        if (frame := self._intake.full(from_messages.frame_id(request.id))) is not None:
            full = {name: one for name, one in frame.views[View.FULL].items() if name in (request.cameras or [name])}
            response.found, response.frame = True, encode.frame(replace(frame, views={**frame.views, View.FULL: full}))
        return response


def run(box: BoxNode) -> None:
    FrameSyncNode(box)
    box.warm_up(lambda _: None)  # making the frame fills the tables that reproject the rig
    box.serve()


def main() -> None:
    run_node("frame_sync", run)


if __name__ == "__main__":
    main()
