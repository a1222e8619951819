"""The embedded simulator as the graph's source. It writes the run folder, and ends with the last route."""

from __future__ import annotations

from tridrive.evaluation.closed_loop import drive
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.ros_host import RosHost
from tridrive_ros.route_parameters import folder_of, job_of


def run(box: BoxNode) -> None:
    (job := job_of(box)).check(box.profile)
    folder, host = folder_of(box), RosHost(box)
    drive(job, box.profile, lambda: host, host.name, folder)


def main() -> None:
    run_node("sim_bridge", run)


if __name__ == "__main__":
    main()
