"""The embedded simulator as the graph's source. It writes the run folder, and ends with the last route."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from tridrive.bench2drive.routes import routes_file
from tridrive.core.errors import InputError
from tridrive.evaluation.closed_loop import Drive, drive
from tridrive.report.run_folder import claim_folder
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.ros_host import RosHost


def run(box: BoxNode) -> None:
    routes, seed, out = box.parameter("routes", "demo"), box.parameter("seed", 0), box.parameter("out", "")
    if seed < 0:
        raise InputError(f"seed must be at least 0, not {seed}")
    job = Drive(routes_file(routes), tuple(box.parameter("route", "").split()), seed)
    job.check(box.profile)
    folder = claim_folder(Path(out) if out else None, "drive")
    host = RosHost(box)
    # The nodes cannot be started afresh, so a route that crashes is not tried again.
    drive(replace(job, retries=0), box.profile, lambda: host, host.name, folder)


def main() -> None:
    run_node("sim_bridge", run)


if __name__ == "__main__":
    main()
