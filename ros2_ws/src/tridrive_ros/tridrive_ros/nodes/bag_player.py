"""A recording as the graph's source. It writes the run folder, and ends with the last frame."""

from __future__ import annotations

from pathlib import Path

from tridrive.data.bags.roles import parse_roles
from tridrive.data.corruptions import Corruption
from tridrive.evaluation.open_loop import Replay, replay
from tridrive.report.run_folder import claim_folder
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.ros_host import RosHost


def run(box: BoxNode) -> None:
    duration_s, limit, out = box.parameter("duration", 0.0), box.parameter("limit", 0), box.parameter("out", "")
    recording, corruption = Path(box.parameter("input", "")), Corruption.if_any(box.parameter("corrupt", ""))
    topics = parse_roles(box.parameter("topics", "").split())
    job = Replay(recording, box.parameter("start", 0.0), duration_s or None, limit or None, corruption, topics)
    job.check(box.profile)
    folder = claim_folder(Path(out) if out else None, "replay")
    replay(job, box.profile, RosHost(box), folder)


def main() -> None:
    run_node("bag_player", run)


if __name__ == "__main__":
    main()
