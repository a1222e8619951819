"""Shows a running stack in a browser. It only listens, and cannot hold the stack up."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections import deque
from dataclasses import replace
from itertools import cycle

from rclpy.qos import QoSProfile, ReliabilityPolicy

from tridrive.core.camera import CAMERA_NAMES, FRONT
from tridrive.core.records import View
from tridrive.data import from_messages, topics
from tridrive.data.to_messages import Message
from tridrive.report.live_view import LiveView
from tridrive.report.terminal import say
from tridrive_ros.box_node import QUEUE, BoxNode, run_node
from tridrive_ros.full_frames import FullFrames

PICTURES_EVERY_S = 0.3  # the front one and one other, since copying them takes frame_sync's time
LONELY_S = 10.0


def run(box: BoxNode) -> None:
    users = dict(os.environ)  # the view changes ours
    view = LiveView(box.parameter("port", 9090, "of the page; 0 for any"), box.profile.vehicle)
    say(f"The view is at {view.address}")
    if box.parameter("browser", True, "whether to open one"):
        subprocess.Popen([sys.executable, "-m", "webbrowser", view.address], env=users, start_new_session=True)
    box.make_way()
    steps, scenes = deque[Message](maxlen=QUEUE), deque[Message](maxlen=1)
    casual = QoSProfile(depth=QUEUE, reliability=ReliabilityPolicy.BEST_EFFORT)
    box.listen("tridrive_msgs/Trajectory", topics.TRAJECTORY, steps.append, casual)
    box.listen("tridrive_msgs/Scene", topics.SCENE, scenes.append, casual)
    frames, others, pictured_s = FullFrames(box), cycle(CAMERA_NAMES[1:]), 0.0
    if not box.spin_until(lambda: steps, LONELY_S):
        say("No trajectory has come yet. Does the stack run, have pictures, and have this --domain?")
    box.spin_until(lambda: steps)
    say("Showing the stack. Ctrl-C ends the view, and not the stack.")
    while box.spin_until(lambda: steps):
        step = replace(
            from_messages.step(steps.popleft()), percept=from_messages.percept(scenes[0]) if scenes else None
        )
        view.show(step)
        if not steps and time.monotonic() - pictured_s > PICTURES_EVERY_S:
            pictured_s, frame = time.monotonic(), frames.get(step.complexity.frame, [FRONT, next(others)])
            pictures = frame.views[View.FULL] if frame else {}
            for camera in (one for one in (frame.cameras if frame else ()) if one.name in pictures):
                view.show_picture(camera, pictures[camera.name], step)


def main() -> None:
    run_node("viewer", run)


if __name__ == "__main__":
    main()
