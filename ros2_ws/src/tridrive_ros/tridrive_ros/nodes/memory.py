"""Serves the experiences that are most like a picture."""

from __future__ import annotations

from tridrive_msgs.srv import Recall

from tridrive.core.camera import FRONT
from tridrive.core.errors import InputError
from tridrive.core.records import View
from tridrive.data import raw_pictures, topics
from tridrive.data.to_messages import Message
from tridrive.stack.boxes import build_memory, needs_memory_and_tools
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.messages import encode


def run(box: BoxNode) -> None:
    def on_request(request: Message, response: Message) -> Message:
        try:
            front, thing = raw_pictures.picture(request.front), next(map(raw_pictures.picture, request.thing), None)
            response.experiences = [encode.experience(found) for found in recall(front, request.own_drive, thing)]
        except InputError as error:
            response.error = str(error)
        return response

    if needs_memory_and_tools(box.profile):
        box.make_way()
        recall = build_memory(box.profile)
        box.warm_up(lambda frame: recall(frame.views[View.FULL][FRONT], frame.id.episode))
        box.node.create_service(Recall, topics.RECALL, on_request)
    box.serve()


def main() -> None:
    run_node("memory", run)


if __name__ == "__main__":
    main()
