"""Any bag as observations: one for each front picture, with whatever else the bag has."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tridrive.core.camera import FRONT, Camera
from tridrive.core.clock import BACK_IN_TIME_NS, SAME_MOMENT_NS, to_ns, to_s
from tridrive.core.errors import InputError
from tridrive.core.geometry import Pose
from tridrive.core.records import EgoState, Observation, RouteHint
from tridrive.data import from_messages
from tridrive.data.bags.bag import Bag, decoded
from tridrive.data.bags.joining import CONTEXT, Heard, moments
from tridrive.data.bags.roles import ODOMETRY, Roles, find_roles
from tridrive.data.bags.storage import Entry
from tridrive.data.calibration import Calibration
from tridrive.data.notes import Notes
from tridrive.data.pictures import LazyPictures, checked_size

HELD_NS = to_ns(1.0)
"""How far from the front picture another camera's, or the odometry, may be."""


def read_bag(path: Path, rig: Sequence[Camera], named: Mapping[str, str], notes: Notes) -> Iterator[Observation]:
    bag = Bag(path, notes)
    roles = find_roles(bag.counts, named, notes)
    if FRONT not in roles.sources:
        lack = "has no front camera (sensor_msgs/Image or CompressedImage); `tridrive inspect` lists its topics"
        raise InputError(" ".join([f"{path}: {lack}.", *notes.losses[:1]]))
    return _Reader(bag, roles, Calibration(rig, notes.count), notes).observations()


class _Reader:
    def __init__(self, bag: Bag, roles: Roles, calibration: Calibration, notes: Notes) -> None:
        self._bag, self._roles, self._calibration, self._notes = bag, roles, calibration, notes
        self._source: str | None = None
        self._first_ns = self._last_ns = self._laps = 0

    def observations(self) -> Iterator[Observation]:
        # Our own bags may hold several episodes whose times overlap.
        entries = self._bag.entries(self._roles.names, by_time=self._roles.context is None)
        for moment in moments(heard for entry in entries for heard in self._hear(entry)):
            if observation := self._observation(*moment):
                yield observation

    def _hear(self, entry: Entry) -> list[Heard]:
        try:
            return self._understand(entry)
        except InputError as error:
            self._notes.count(f"a message on {entry.topic.name} was skipped: {error}")
            return []

    def _understand(self, entry: Entry) -> list[Heard]:
        roles, topic, message, content = self._roles, entry.topic, decoded(entry), None
        if topic in roles.transforms:
            self._calibration.mounts.hear(message)
            return []
        for camera in (name for name, info in roles.infos.items() if info == topic):
            self._calibration.hear_info(camera, message, rectified="rect" in roles.sources[camera].name)
        if topic == roles.sources.get(ODOMETRY):
            content, self._calibration.odometry_frame = from_messages.ego_from_odometry(message), message.child_frame_id
        its = [CONTEXT] if topic == roles.context else [role for role, one in roles.sources.items() if one == topic]
        if not (stamp_ns := from_messages.stamp_ns(message.header.stamp)) and its and entry.logged_ns:
            self._notes.add(f"{topic.name} has stamps of zero, so the times of recording stand in.")
        return [Heard(role, entry.logged_ns, stamp_ns or entry.logged_ns, message, content) for role in its]

    def _observation(self, front: Heard, others: Mapping[str, Sequence[Heard]]) -> Observation | None:
        context = others[CONTEXT][0].message if others.get(CONTEXT) else None
        if not self._decodes(front) or (ego := self._ego(front.stamp_ns, others.get(ODOMETRY))) is None:
            return None
        if (episode := self._episode(context.episode if context else str(self._bag.path), front.stamp_ns)) is None:
            return None
        chosen = [front, *filter(None, (self._beside(front, name, others) for name in self._roles.cameras[1:]))]
        own = {camera.name: from_messages.camera(camera) for camera in context.cameras} if context else {}
        unknown = [(one.role, one.message.header.frame_id, one.content[1]) for one in chosen if one.role not in own]
        own |= {camera.name: camera for camera in self._calibration.cameras(unknown)}
        return Observation(
            episode,
            ego,
            from_messages.route(context) if context else RouteHint(),
            tuple(own[one.role] for one in chosen),
            LazyPictures({one.role: one.content[0] for one in chosen}, str(self._bag.path)),
            context.origin if context else "",
        )

    def _decodes(self, heard: Heard) -> bool:
        """Its content becomes the picture as it is stored, and its size."""
        if heard.content is None:
            try:
                stored = from_messages.stored_picture(heard.message)
                heard.content = stored, checked_size(stored)
            except InputError as error:
                self._notes.count(f"a picture on {self._roles.sources[heard.role].name} was skipped: {error}")
                heard.content = ()
        return bool(heard.content)

    def _beside(self, front: Heard, camera: str, others: Mapping[str, Sequence[Heard]]) -> Heard | None:
        near = (one for one in others.get(camera, ()) if abs(one.stamp_ns - front.stamp_ns) <= HELD_NS)
        if (found := next(filter(self._decodes, near), None)) is None:
            self._notes.count(f"{camera} had no picture within 1 s of the front camera's, and was left out")
        elif abs(found.stamp_ns - front.stamp_ns) > SAME_MOMENT_NS:
            self._notes.count(f"{camera} was out of step with the front camera, so its nearest picture stood in")
        return found

    def _ego(self, stamp_ns: int, odometries: Sequence[Heard] | None) -> EgoState | None:
        if ODOMETRY not in self._roles.sources:
            return EgoState(stamp_ns, Pose(), 0.0)
        if not odometries:
            self._notes.count("a frame came before any odometry, and was skipped")
            return None
        if abs(since_ns := stamp_ns - odometries[0].stamp_ns) > HELD_NS:
            self._notes.count("no odometry was within 1 s of a frame, so the last that was recorded stood in")
            return replace(max(odometries, key=lambda one: one.logged_ns).content, stamp_ns=stamp_ns)  # type: ignore[no-any-return]
        ego: EgoState = odometries[0].content
        pose = ego.pose_odom.moved(ego.speed_mps * to_s(since_ns)) if since_ns else ego.pose_odom
        return EgoState(stamp_ns, pose, ego.speed_mps)

    def _episode(self, source: str, stamp_ns: int) -> str | None:
        """None for a picture that is repeated or a little late."""
        if source != self._source:
            self._source, self._laps, self._first_ns = source, 1, stamp_ns
        elif stamp_ns < self._last_ns - BACK_IN_TIME_NS or stamp_ns <= self._first_ns < self._last_ns:
            self._notes.count("time went back, as in a looping bag, so the stack began afresh")
            self._laps, self._first_ns = self._laps + 1, stamp_ns
        elif stamp_ns <= self._last_ns:
            self._notes.count("a front picture was no newer than the one before, and was skipped")
            return None
        self._last_ns = stamp_ns
        return source if self._laps == 1 else f"{source}~{self._laps}"
