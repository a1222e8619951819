"""A recording as the graph's source. It writes the run folder, and ends with the last frame."""

from __future__ import annotations

from pathlib import Path

from tridrive.core.errors import InputError
from tridrive.data.bags.roles import parse_roles
from tridrive.data.corruptions import Corruption
from tridrive.data.told import Told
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
        _told(box),
    )
    opened = job.open(box.profile)
    folder = folder_of(box, "replay")
    replay(job, opened, box.profile, RosHost(box), folder)


def _told(box: BoxNode) -> Told:
    def number(name: str, description: str) -> float | None:
        try:
            return float(text) if (text := box.parameter(name, "", f"{description}; or empty")) else None
        except ValueError as error:
            raise InputError(f"parameter {name} must be a number") from error

    track = box.parameter("track", "", "a GPX or CSV file with the motion")
    return Told(
        number("fov_deg", "a video's field of view"),
        number("height_m", "its camera's height"),
        number("speed_mps", "a steady speed"),
        Path(track) if track else None,
        number("track_offset_s", "how far into the track it begins"),
        number("rate_hz", "frames a second"),
    )


def main() -> None:
    run_node("bag_player", run)


if __name__ == "__main__":
    main()
