"""The flags that several commands share."""

from __future__ import annotations

import argparse
import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

AGENTS = ("fast", "smart", "deep")
ANY_DATA = "nuScenes, nuScenes-C, NAVSIM, an Impromptu QA file, clips, bags, videos, pictures, or a manifest"
SPEED_UNITS = {**dict.fromkeys(("", "kmh", "kph"), 1 / 3.6), "mph": 0.44704, "ms": 1.0, "mps": 1.0}
SEVERAL: dict[str, Any] = {"nargs": "+", "action": "extend", "default": []}


def at_least(lowest: int, kind: Callable[[str], float] = int) -> Callable[[str], float]:
    def number(text: str) -> float:
        value = kind(text)
        if not lowest <= value < math.inf:
            raise argparse.ArgumentTypeError(f"must be at least {lowest}, not {text}")
        return value

    return number


def fraction(text: str) -> float:
    if not 0 <= (value := float(text)) <= 1:
        raise argparse.ArgumentTypeError(f"must be from 0 to 1, not {text}")
    return value


def shouted(text: str) -> str:
    return text.upper().replace("-", "_").replace(" ", "_")


def profile_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--profile", default="cpu", metavar="NAME|FILE", help="settings (default: cpu)")
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="override one setting, such as sim.traffic=0"
    )


def route_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--routes", metavar="XML", help="a route file, or one of ours, such as validation")
    parser.add_argument("--route", **SEVERAL, metavar="ID", help="only these routes; dev10 and tiny38 name sets")


def corruption_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--corrupt", metavar="NAME[:SEVERITY]", help="one of nuScenes-C's corruptions, such as Fog:hard"
    )


def speed(text: str) -> float:
    """In m/s."""
    number, unit = re.split(r"(?=[km])|$", text.lower().replace("/", "").strip(), maxsplit=1)
    if unit not in SPEED_UNITS:
        raise argparse.ArgumentTypeError(f"write it as 50, 50km/h, 30mph or 14m/s, not {text}")
    return float(number) * SPEED_UNITS[unit]


def video_flags(parser: argparse.ArgumentParser) -> None:
    video = parser.add_argument_group("for a video, which otherwise gets guesses and estimates")
    video.add_argument("--fov", type=float, metavar="DEGREES", help="across the picture (default: 90)")
    video.add_argument("--height", type=float, metavar="METRES", help="of the camera above the road (default: 1.4)")
    video.add_argument("--speed", type=speed, metavar="KM/H", help="a steady one; or with a unit, as 30mph or 14m/s")
    video.add_argument("--track", type=Path, metavar="GPX|CSV", help="the motion (default: one named like the video)")
    video.add_argument("--track-offset", type=float, metavar="S", help="how far into the track the video begins")
    video.add_argument(
        "--rate", type=float, metavar="HZ", help="frames a second (default: 5; replay takes 10 of other recordings)"
    )


def recording_flags(parser: argparse.ArgumentParser, more: str = "") -> None:
    kinds = "a video, a ROS 1 or ROS 2 bag, a nuScenes root, a Bench2Drive clip or a folder of pictures"
    parser.add_argument("input", type=Path, metavar="INPUT", help=kinds + more)
    video_flags(parser)
    parser.add_argument(
        "--topic", action="append", default=[], metavar="ROLE=TOPIC", help="a bag's, such as CAM_FRONT=/cam0/image"
    )


def set_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", type=Path, metavar="INPUT", help=ANY_DATA)
    parser.add_argument("--split", choices=("train", "validation", "test"), help="only its scenes (default: all)")
    parser.add_argument("--every", type=at_least(1), default=1, metavar="N", help="only each Nth frame of a scene")
    parser.add_argument("--limit", type=at_least(1), metavar="N", help="stop after this many frames")
    corruption_flag(parser)
    video_flags(parser)
    parser.add_argument("--out", type=Path, metavar="DIR", help="the results' folder (default: a new one under runs/)")
    profile_flags(parser)


def run_flags(
    parser: argparse.ArgumentParser, *more_agents: str, usual_host: str = "ros for a single route, where installed"
) -> None:
    profile_flags(parser)
    parser.add_argument(
        "--host",
        choices=("ros", "local"),
        help=f"ROS 2 nodes, or one process (default: {usual_host})",
    )
    parser.add_argument("--agent", choices=("auto", *AGENTS, *more_agents), help="force one agent (default: auto)")
    parser.add_argument(
        "--schedule",
        choices=("realtime", "blocking"),
        help="whether the fast agent drives on while a VLM thinks (default: realtime)",
    )
    parser.add_argument(
        "--latency", metavar="SECONDS|measured", help="simulated time that a VLM's answer takes (default: 0.5)"
    )
    parser.add_argument(
        "--fault", **SEVERAL, metavar="SPEC", help="inject PART:KIND[@FROM[-UNTIL]], such as CAM_FRONT:dead@5-8"
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="the run folder (default: a new one under runs/)")
