"""Tells a picture's camera, time and drive from its path."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import PurePath

from tridrive.core.camera import FRONT
from tridrive.core.clock import NS_PER_S

_EDGE = r"(?<![a-z]){}(?![a-z])"
_PREFIX = r"(?:(?:camera|cam|rgb)[ _.-]*)?"
_VIEW = re.compile(
    _EDGE.format(
        _PREFIX + r"(?:(?P<end>front|back|rear)(?:[ _.-]?(?P<side>left|right))?"
        r"|(?P<side_first>left|right)[ _.-]?(?P<end_last>front|back|rear))"
    ),
    re.IGNORECASE,
)
_NAVSIM_VIEW = re.compile(r"(?<![a-z])cam_(f0|l0|r0|b0|l2|r2)(?![a-z0-9])", re.IGNORECASE)
_NAVSIM_NAMES = {
    "f0": "FRONT",
    "l0": "FRONT_LEFT",
    "r0": "FRONT_RIGHT",
    "b0": "BACK",
    "l2": "BACK_LEFT",
    "r2": "BACK_RIGHT",
}
_NUSCENES_LOG = re.compile(r"n\d{3}-\d{4}(?:-\d\d){5}[+-]\d{4}")
_EPOCH = re.compile(r"(?<![0-9A-Za-z])(\d{10})[._]?(\d{1,9})?(?![0-9A-Za-z])")
_DATE = re.compile(r"(?<!\d)(20\d\d)-?(\d\d)-?(\d\d)[T _-]?(\d\d)[-:._]?(\d\d)[-:._]?(\d\d)(?:[._-](\d{1,9}))?(?!\d)")
_COUNTER = re.compile(r"(?:^|[ _.-]|frame|image|img)(\d{1,9})[ _.-]*$", re.IGNORECASE)
COUNTED_FRAME_NS = NS_PER_S // 10


@dataclass(frozen=True)
class PictureName:
    drive: str
    camera: str
    stamp_ns: int


def camera_in(name: str) -> tuple[str | None, str]:
    """The camera that a file or folder is named after, and the rest of the name."""
    if found := _NAVSIM_VIEW.search(name):
        return f"CAM_{_NAVSIM_NAMES[found[1].lower()]}", _NAVSIM_VIEW.sub("", name)
    if found := _VIEW.search(name):
        end, side = (found["end"] or found["end_last"]).upper(), found["side"] or found["side_first"]
        return "_".join(filter(None, ["CAM", end.replace("REAR", "BACK"), side and side.upper()])), _VIEW.sub("", name)
    return None, name


def nuscenes_log(name: str) -> str | None:
    """nuScenes' pictures keep their log's name in every data set that is made from them."""
    return found[0] if (found := _NUSCENES_LOG.search(name)) else None


def parse_picture_name(path: PurePath) -> PictureName:
    """`path` is relative to the data's folder. With no camera in it, it is a front picture."""
    cameras, (*folders, stem) = zip(*map(camera_in, (*path.parent.parts, path.stem)), strict=True)
    stamp_ns, rest = _time_in(stem)
    if stamp_ns is None and folders and not rest.strip(" _.-"):  # a folder for each moment
        stamp_ns, folders[-1] = _time_in(folders[-1])
    parts = (re.sub("_{2,}", "_", part).strip(" _.-") for part in (*folders, rest))
    camera = next((camera for camera in reversed(cameras) if camera), FRONT)
    return PictureName("/".join(filter(None, parts)), camera, stamp_ns or 0)


def _time_in(name: str) -> tuple[int | None, str]:
    def without(found: re.Match[str], group: int = 0) -> str:
        return name[: found.start(group)] + name[found.end(group) :]

    def fraction_ns(digits: str | None) -> int:
        return int((digits or "").ljust(9, "0"))

    # Fourteen digits are a date and a time; an epoch has 10, 13, 16 or 19.
    if (found := _EPOCH.search(name)) and not _DATE.fullmatch(found[0]):
        return int(found[1]) * NS_PER_S + fraction_ns(found[2]), without(found)
    if found := _DATE.search(name):
        with suppress(ValueError):
            year, month, day, hour, minute, second = map(int, found.groups()[:6])
            moment = datetime(year, month, day, hour, minute, second, tzinfo=timezone.utc)
            return int(moment.timestamp()) * NS_PER_S + fraction_ns(found[7]), without(found)
    if found := _COUNTER.search(name):
        return int(found[1]) * COUNTED_FRAME_NS, without(found, 1)
    return None, name
