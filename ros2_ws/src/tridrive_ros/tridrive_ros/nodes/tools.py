"""Serves the detectors."""

from __future__ import annotations

from tridrive_msgs.srv import CallTool

from tridrive.core.camera import FRONT
from tridrive.core.errors import InputError
from tridrive.core.records import View
from tridrive.data import from_messages, raw_pictures, topics
from tridrive.data.to_messages import Message
from tridrive.stack.boxes import build_tools, needs_memory_and_tools
from tridrive.tools.results import TOOL_NAMES, ToolCall, ToolResult
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.messages import encode


def run(box: BoxNode) -> None:
    def on_request(request: Message, response: Message) -> Message:
        try:
            call = ToolCall(request.name, request.query, request.range_m or None)
            result = call_tool(call, raw_pictures.picture(request.picture), from_messages.camera(request.camera))
        except InputError as error:
            result = ToolResult(error=str(error))
        response.findings, response.error = [encode.finding(found) for found in result.findings], result.error
        return response

    if needs_memory_and_tools(box.profile):
        box.make_way()
        call_tool = build_tools(box.profile)
        box.warm_up(
            lambda frame: [
                call_tool(ToolCall(name), frame.views[View.FULL][FRONT], frame.cameras[0]) for name in TOOL_NAMES
            ]
        )
        box.node.create_service(CallTool, topics.CALL_TOOL, on_request)
    box.serve()


def main() -> None:
    run_node("tools", run)


if __name__ == "__main__":
    main()
