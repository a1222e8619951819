"""Fetches a frame's full pictures from frame_sync."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tridrive_msgs.srv import GetFrame

from tridrive.agents.protocol import Agent
from tridrive.core.errors import TridriveError
from tridrive.core.geometry import Pose
from tridrive.core.records import EgoState, Frame, FrameId, Plan, Source
from tridrive.core.scene import Scene
from tridrive.data import from_messages, topics
from tridrive.stack.boxes import answer
from tridrive_ros.box_node import BoxNode
from tridrive_ros.messages import encode

LIVE_WAIT_S = 3.0


class FullFrames:
    def __init__(self, box: BoxNode) -> None:
        self._box, self._client = box, box.node.create_client(GetFrame, topics.GET_FRAME)
        box.watch_others()

    def get(self, asked: FrameId, cameras: Sequence[str] = ()) -> Frame | None:
        """Of those cameras, or of all."""
        request = GetFrame.Request(id=encode.frame_id(asked), cameras=list(cameras))
        try:
            response = self._box.call(self._client, request, "frame_sync", None if self._box.lockstep else LIVE_WAIT_S)
        except TridriveError:
            return None
        return from_messages.frame(response.frame) if response.found else None

    def answer(
        self,
        source: Source,
        agent: Agent,
        asked: FrameId,
        scene: Scene | None,
        about: int | None = None,
        cameras: Sequence[str] = (),
    ) -> Plan:
        if frame := self.get(asked, cameras):
            return answer(source, agent, replace(frame, scene=scene, about=about))
        nowhere = EgoState(asked.stamp_ns, Pose(), 0.0)
        return Plan(source, asked, nowhere, None, failure="frame_sync no longer had its pictures")
