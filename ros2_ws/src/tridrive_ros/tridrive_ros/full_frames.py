"""Fetches a frame's full pictures from frame_sync."""

from __future__ import annotations

from tridrive_msgs.srv import GetFrame

from tridrive.agents.protocol import Agent
from tridrive.core.geometry import Pose
from tridrive.core.records import EgoState, Frame, FrameId, Plan, Source
from tridrive.data import from_messages, topics
from tridrive.stack.boxes import answer
from tridrive_ros.box_node import BoxNode
from tridrive_ros.messages import encode


class FullFrames:
    def __init__(self, box: BoxNode) -> None:
        self._box, self._client = box, box.node.create_client(GetFrame, topics.GET_FRAME)

    def get(self, asked: FrameId) -> Frame | None:
        response = self._box.call(self._client, GetFrame.Request(id=encode.frame_id(asked)))
        return from_messages.frame(response.frame) if response.found else None

    def answer(self, source: Source, agent: Agent, asked: FrameId) -> Plan:
        if frame := self.get(asked):
            return answer(source, agent, frame)
        return Plan(
            source, asked, EgoState(asked.stamp_ns, Pose(), 0.0), None, failure="its pictures had left the ring buffer"
        )
