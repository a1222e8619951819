"""Which of a bag's topics are the cameras and the odometry."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os.path import commonprefix

from tridrive.core.camera import CAMERA_NAMES, FRONT
from tridrive.core.errors import InputError
from tridrive.data import topics
from tridrive.data.bags.storage import CDR, ROS1, Topic
from tridrive.data.notes import Notes
from tridrive.data.sets.names import camera_in

ODOMETRY, UNUSED = "ODOMETRY", "none"
_KINDS = {
    **dict.fromkeys(CAMERA_NAMES, ("sensor_msgs/Image", "sensor_msgs/CompressedImage")),
    ODOMETRY: ("nav_msgs/Odometry",),
}
_NO_PHOTOGRAPH = re.compile("depth|disparity|semantic|segment|instance|dvs|mask|debug|thermal", re.IGNORECASE)
_COLOURLESS = re.compile("mono|gr[ae]y|infra", re.IGNORECASE)
_BEST_ODOMETRY = ("kinematic_state", "filtered", "ego", "odom")


def parse_roles(flags: Iterable[str]) -> dict[str, str]:
    """Each is ROLE=TOPIC."""
    named = {}
    for flag in flags:
        role, _, topic = flag.partition("=")
        role = ODOMETRY if role.upper() in ("ODOM", ODOMETRY) else camera_in(role)[0] or ""
        if not role or not topic:
            raise InputError(f"--topic {flag}: write ROLE=TOPIC, with a role from {', '.join(_KINDS)}")
        named[role] = topic
    return named


@dataclass(frozen=True)
class Roles:
    sources: Mapping[str, Topic]
    """By camera, and `ODOMETRY`."""
    infos: Mapping[str, Topic]
    transforms: tuple[Topic, ...]
    context: Topic | None

    @property
    def cameras(self) -> list[str]:
        return [name for name in CAMERA_NAMES if name in self.sources]

    @property
    def names(self) -> set[str]:
        used = (*self.sources.values(), *self.infos.values(), *self.transforms, self.context)
        return {topic.name for topic in used if topic}


def find_roles(counts: Mapping[Topic, int], named: Mapping[str, str], notes: Notes) -> Roles:
    """`named` overrides what the names suggest."""
    usable = sorted(topic for topic, count in counts.items() if count and topic.encoding in (CDR, ROS1))

    def of(*kinds: str) -> list[Topic]:
        return [topic for topic in usable if topic.kind in kinds]

    given = {role: _named(role, name, of(*_KINDS[role])) for role, name in named.items() if name != UNUSED}
    pictures = [one for one in of(*_KINDS[FRONT]) if one not in given.values() and not _NO_PHOTOGRAPH.search(one.name)]
    pictures.sort(key=lambda one: bool(_COLOURLESS.search(one.name)))
    found = {camera: one for one in reversed(pictures) if (camera := camera_in(one.name.replace("/", " "))[0])}
    if odometries := of(*_KINDS[ODOMETRY]):
        found[ODOMETRY] = min(odometries, key=lambda one: [word not in one.name for word in _BEST_ODOMETRY])
    sources = {role: topic for role, topic in found.items() if role not in named} | given
    if FRONT not in sources and FRONT not in named and pictures:
        front = next((one for one in pictures if one not in sources.values()), pictures[0])
        sources = {role: topic for role, topic in sources.items() if topic != front} | {FRONT: front}
        notes.add(
            f"No topic is named as a front camera, so {front.name} is taken; --topic {FRONT}=TOPIC names another."
        )
    infos = {
        camera: info
        for camera in CAMERA_NAMES
        if camera in sources and (info := _info_of(sources[camera], of("sensor_msgs/CameraInfo")))
    }
    context = next((one for one in of("tridrive_msgs/Context") if one.name == topics.CONTEXT), None)
    roles = Roles(sources, infos, () if context else tuple(of("tf2_msgs/TFMessage")), context)
    if roles.cameras:
        _note_the_missing(roles, notes)
    return roles


def _named(role: str, name: str, candidates: list[Topic]) -> Topic:
    for topic in candidates:
        if topic.name.lstrip("/") == name.lstrip("/"):
            return topic
    others = ", ".join(topic.name for topic in candidates[:8]) or "none"
    raise InputError(f"--topic {role}={name}: no {' or '.join(_KINDS[role])} is there; the bag's are: {others}")


def _info_of(picture: Topic, infos: list[Topic]) -> Topic | None:
    """The one in the nearest namespace above the picture."""
    above = [one for one in infos if picture.name.startswith(one.name[: one.name.rfind("/") + 1])]
    return max(above, key=lambda one: len(commonprefix([one.name, picture.name])), default=None)  # noqa: RUF071


def _note_the_missing(roles: Roles, notes: Notes) -> None:
    if absent := [name for name in CAMERA_NAMES if name not in roles.sources]:
        notes.add(f"There is no {', '.join(absent)}, so the stack is blind there.")
    if ODOMETRY not in roles.sources:
        notes.add("There is no odometry, so the car is taken to stand still, and its plans cannot be measured.")
    if roles.context is None:
        notes.add("There is no route, so the car follows its lane.")
