"""Answers a frame whose full pictures must first be fetched from frame_sync."""

from __future__ import annotations

from tridrive_msgs.srv import GetFrame

from tridrive.agents.protocol import Agent
from tridrive.core.geometry import Pose
from tridrive.core.records import EgoState, FrameId, Plan, Source
from tridrive.data import from_messages, topics
from tridrive.stack.boxes import answer
from tridrive_ros.box_node import BoxNode
from tridrive_ros.messages import encode


class FullFrames:
    def __init__(self, box: BoxNode) -> None:
        self._box, self._client = box, box.node.create_client(GetFrame, topics.GET_FRAME)

    def answer(self, source: Source, agent: Agent, asked: FrameId) -> Plan:
        response = self._box.call(self._client, GetFrame.Request(id=encode.frame_id(asked)))
        if response.found:
            return answer(source, agent, from_messages.frame(response.frame))
        return Plan(
            source, asked, EgoState(asked.stamp_ns, Pose(), 0.0), None, failure="its pictures had left the ring buffer"
        )
