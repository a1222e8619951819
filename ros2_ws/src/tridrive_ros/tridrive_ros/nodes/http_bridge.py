"""Bench2Drive's evaluators as the graph's source, through the server of `tridrive serve`."""

from __future__ import annotations

from pathlib import Path

from tridrive.carla.server import serve
from tridrive.report.run_folder import claim_folder
from tridrive_ros.box_node import BoxNode, run_node
from tridrive_ros.ros_host import RosHost


def run(box: BoxNode) -> None:
    out, pictures = (Path(text) if (text := box.parameter(name, "")) else None for name in ("out", "pictures"))
    bind, port = box.parameter("bind", "127.0.0.1"), box.parameter("port", 7023)
    serve(bind, port, box.profile, lambda: RosHost(box), claim_folder(out, "serve"), pictures)


def main() -> None:
    run_node("http_bridge", run)


if __name__ == "__main__":
    main()
