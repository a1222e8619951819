"""Which of a bag's topics are the cameras and the odometry."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tridrive.core.camera import CAMERA_NAMES, FRONT
from tridrive.core.errors import InputError
from tridrive.data import topics
from tridrive.data.bags.bag import Bag
from tridrive.data.bags.camera_topics import cameras_among, infos_of, likeliest_front
from tridrive.data.bags.storage import CDR, ROS1, Topic
from tridrive.data.bags.survey import TRANSFORMS, Survey, is_static, survey
from tridrive.data.notes import Notes
from tridrive.data.picture_streams import PICTURE_KINDS
from tridrive.data.sets.names import camera_in

ODOMETRY, UNUSED, INFO = "ODOMETRY", "none", "sensor_msgs/CameraInfo"
_KINDS = {
    **dict.fromkeys(CAMERA_NAMES, PICTURE_KINDS),
    ODOMETRY: ("nav_msgs/Odometry", TRANSFORMS),
}
_NO_PHOTOGRAPH = re.compile("depth|disparity|semantic|segment|instance|dvs|mask|debug|thermal", re.IGNORECASE)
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


def roles_in(bag: Bag, named: Mapping[str, str], notes: Notes) -> tuple[Roles, Survey]:
    usable = _usable(bag.counts)
    wanted = [one for one in usable if one.kind in (*_KINDS[FRONT], *_KINDS[ODOMETRY], INFO)]
    found = Survey() if any(one.name == topics.CONTEXT for one in usable) else survey(bag, wanted)
    return find_roles(bag.counts, named, notes, found), found


def _usable(counts: Mapping[Topic, int]) -> list[Topic]:
    return sorted(topic for topic, count in counts.items() if count and topic.encoding in (CDR, ROS1))


def find_roles(counts: Mapping[Topic, int], named: Mapping[str, str], notes: Notes, seen: Survey) -> Roles:
    """`named` overrides what tf and the names suggest."""

    def of(*kinds: str) -> list[Topic]:
        return [topic for topic in _usable(counts) if topic.kind in kinds]

    given = {role: _named(role, name, of(*_KINDS[role])) for role, name in named.items() if name != UNUSED}
    pictures = [one for one in of(*_KINDS[FRONT]) if one not in given.values() and not _NO_PHOTOGRAPH.search(one.name)]
    if odometry := given.get(ODOMETRY) or _best_odometry(of(*_KINDS[ODOMETRY]), seen):
        seen.transforms.odometry_child = seen.of(odometry).frame
    infos = infos_of(of(*_KINDS[FRONT]), of(INFO), seen)
    found = cameras_among(pictures, infos, seen) | ({ODOMETRY: odometry} if odometry else {})
    sources = {role: topic for role, topic in found.items() if role not in named} | given
    if FRONT not in sources and FRONT not in named and pictures:
        front = likeliest_front(pictures, infos, seen)
        sources = {role: topic for role, topic in sources.items() if topic != front} | {FRONT: front}
        notes.add(
            f"No topic is named as a front camera, so {front.name} is taken; --topic {FRONT}=TOPIC names another."
        )
    context = next((one for one in of("tridrive_msgs/Context") if one.name == topics.CONTEXT), None)
    its_infos = {role: infos[topic] for role, topic in sources.items() if topic in infos}
    roles = Roles(sources, its_infos, () if context else tuple(of(TRANSFORMS)), context)
    if roles.cameras:
        _note_the_missing(roles, notes)
    return roles


def _best_odometry(candidates: list[Topic], seen: Survey) -> Topic | None:
    """/tf serves where it alone has the car's pose."""
    odometries = [one for one in candidates if one.kind != TRANSFORMS]
    links = [
        one for one in candidates if one.kind == TRANSFORMS and not is_static(one) and seen.transforms.moving_child()
    ]
    return min(odometries or links, key=lambda one: [word not in one.name for word in _BEST_ODOMETRY], default=None)


def _named(role: str, name: str, candidates: list[Topic]) -> Topic:
    for topic in candidates:
        if topic.name.lstrip("/") == name.lstrip("/"):
            return topic
    others = ", ".join(topic.name for topic in candidates[:8]) or "none"
    raise InputError(f"--topic {role}={name}: no {' or '.join(_KINDS[role])} is there; the bag's are: {others}")


def _note_the_missing(roles: Roles, notes: Notes) -> None:
    if absent := [name for name in CAMERA_NAMES if name not in roles.sources]:
        notes.add(f"There is no {', '.join(absent)}, so the stack is blind there.")
    if ODOMETRY not in roles.sources:
        notes.add("There is no odometry.")
    if roles.context is None:
        notes.add("There is no route, so the car follows its lane.")
