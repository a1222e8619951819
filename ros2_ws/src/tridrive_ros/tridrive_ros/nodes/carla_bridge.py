"""A CARLA server as the graph's source. It writes the run folder, and ends with the last route."""

from __future__ import annotations

from tridrive.carla import bridge
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.ros_host import RosHost
from tridrive_ros.route_parameters import folder_of, job_of


def run(box: BoxNode) -> None:
    bridge.check(job := job_of(box), box.profile)
    folder, host = folder_of(box), RosHost(box)
    bridge.drive(job, box.profile, lambda: host, host.name, folder)


def main() -> None:
    run_node("carla_bridge", run)


if __name__ == "__main__":
    main()
