"""A recording as the graph's source. It writes the run folder, and ends with the last frame."""

from __future__ import annotations

from pathlib import Path

from tridrive.data.bags.roles import parse_roles
from tridrive.data.corruptions import Corruption
from tridrive.evaluation.open_loop import Replay, replay
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.ros_host import RosHost
from tridrive_ros.route_parameters import folder_of


def run(box: BoxNode) -> None:
    job = Replay(
        Path(box.parameter("input", "", "the recording")),
        box.parameter("start", 0.0, "seconds of it to skip"),
        box.parameter("duration", 0.0, "seconds to play; 0 for all") or None,
        box.parameter("limit", 0, "frames to play; 0 for all") or None,
        Corruption.if_any(box.parameter("corrupt", "", "one of nuScenes-C's corruptions, such as Fog:hard")),
        parse_roles(box.parameter("topics", "", "a bag's, as ROLE=TOPIC, separated by spaces").split()),
    )
    job.check(box.profile)
    folder = folder_of(box, "replay")
    replay(job, box.profile, RosHost(box), folder)


def main() -> None:
    run_node("bag_player", run)


if __name__ == "__main__":
    main()
