"""Bench2Drive's evaluators as the graph's source, through the server of `tridrive serve`."""

from __future__ import annotations

from pathlib import Path

from tridrive.carla.server import serve
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.ros_host import RosHost
from tridrive_ros.route_parameters import folder_of


def run(box: BoxNode) -> None:
    pictures = box.parameter("pictures", "", "the folder from which Bench2Drive-VL's pictures may be read")
    bind, port = box.parameter("bind", "127.0.0.1", "the address to serve on"), box.parameter("port", 7023, "its port")
    serve(bind, port, box.profile, lambda: RosHost(box), folder_of(box, "serve"), Path(pictures) if pictures else None)


def main() -> None:
    run_node("http_bridge", run)


if __name__ == "__main__":
    main()
