"""The reasoning VLM. Its memory and tools are other nodes' services."""

from __future__ import annotations

from tridrive_msgs.srv import Ask, CallTool, Recall

from tridrive.carla.vl_prose import asker
from tridrive.core.camera import FRONT, Camera, Picture
from tridrive.core.errors import TridriveError
from tridrive.core.faults import MEMORY, TOOLS
from tridrive.core.records import Source
from tridrive.data import from_messages, raw_pictures, topics
from tridrive.data.to_messages import Message
from tridrive.memory.experience import Experience
from tridrive.stack.boxes import build_assisted, build_smart, converses
from tridrive.tools.results import ToolCall, ToolResult
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.messages import encode
from tridrive_ros.slow_agent import serve_slow_agents

TRANSPORT_S = 5.0


def run(box: BoxNode) -> None:
    memory, tools = box.node.create_client(Recall, topics.RECALL), box.node.create_client(CallTool, topics.CALL_TOOL)

    def recall(front: Picture, own_drive: str, thing: Picture | None = None) -> list[Experience]:
        crops = [] if thing is None else [encode.image(0, FRONT, thing)]
        request = Recall.Request(front=encode.image(0, FRONT, front), own_drive=own_drive, thing=crops)
        response = box.call(memory, request, MEMORY)
        if response.error:
            raise TridriveError(response.error)
        return [from_messages.experience(found) for found in response.experiences]

    def call_tool(call: ToolCall, picture: Picture, camera: Camera) -> ToolResult:
        request = CallTool.Request(
            name=call.name,
            query=call.query,
            range_m=float(call.range_m or 0.0),
            picture=encode.image(0, camera.name, picture),
            camera=encode.camera(camera),
        )
        # In lockstep a detector is loaded by its first call.
        response = box.call(tools, request, TOOLS, None if box.lockstep else box.profile.tools.timeout_s + TRANSPORT_S)
        return ToolResult(tuple(map(from_messages.finding, response.findings)), response.error)

    def on_question(request: Message, response: Message) -> Message:
        response.answer = ask(raw_pictures.picture(request.picture), request.question)
        return response

    if converses(box.profile):
        ask = asker(box.profile)
        box.node.create_service(Ask, topics.ASK, on_question)
    builders = {
        Source.DEEP: lambda: build_assisted(box.profile, lambda: (recall, call_tool)),
        Source.SMART: lambda: build_smart(box.profile),
    }
    serve_slow_agents(box, builders)


def main() -> None:
    run_node("deep_agent", run)


if __name__ == "__main__":
    main()
