"""The embedded simulator as the graph's source. It writes the run folder, and ends with the last route."""

from __future__ import annotations

from pathlib import Path

from tridrive.core.errors import InputError
from tridrive.evaluation.closed_loop import Drive, demo_routes, drive
from tridrive.report.run_folder import claim_folder
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.ros_host import RosHost


def run(box: BoxNode) -> None:
    routes, seed, out = box.parameter("routes", str(demo_routes())), box.parameter("seed", 0), box.parameter("out", "")
    if seed < 0:
        raise InputError(f"seed must be at least 0, not {seed}")
    job = Drive(Path(routes), tuple(box.parameter("route", "").split()), seed)
    job.check(box.profile)
    folder = claim_folder(Path(out) if out else None, "drive")
    drive(job, box.profile, RosHost(box), folder)


def main() -> None:
    run_node("sim_bridge", run)


if __name__ == "__main__":
    main()
