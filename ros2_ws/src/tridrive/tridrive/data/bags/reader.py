"""Any bag as observations: one for each front picture, with whatever else the bag has."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tridrive.core.camera import FRONT, Camera
from tridrive.core.clock import BACK_IN_TIME_NS, SAME_MOMENT_NS, to_ns
from tridrive.core.errors import InputError
from tridrive.core.geometry import Pose
from tridrive.core.records import EgoState, Observation, RouteHint
from tridrive.data import from_messages, odometry, topics
from tridrive.data.bags.bag import Bag, decoded
from tridrive.data.bags.joining import CONTEXT, Heard, moments
from tridrive.data.bags.roles import ODOMETRY, Roles, roles_in
from tridrive.data.bags.storage import Entry
from tridrive.data.bags.survey import is_static
from tridrive.data.calibration import Calibration
from tridrive.data.lenses import is_rectified
from tridrive.data.notes import Notes
from tridrive.data.picture_streams import PictureStream
from tridrive.data.pictures import LazyPictures, checked_size
from tridrive.data.to_messages import Message
from tridrive.data.told import NOTHING, VIDEO_RATE_HZ, Told, thinned

HELD_NS = to_ns(1.0)
"""How far from the front picture another camera's, or the odometry, may be."""


def read_bag(
    path: Path, rig: Sequence[Camera], named: Mapping[str, str], notes: Notes, told: Told = NOTHING
) -> Iterator[Observation]:
    bag = Bag(path, notes)
    roles, survey = roles_in(bag, named, notes)
    if FRONT not in roles.sources:
        lack = "has no front camera (raw or compressed pictures, or video); `tridrive inspect` lists its topics"
        raise InputError(" ".join([f"{path}: {lack}.", *notes.losses[:1]]))
    told.require_fit(path, lacks_motion=ODOMETRY not in roles.sources)
    observations = _Reader(bag, roles, Calibration(rig, notes.count, survey.transforms), notes).observations()
    if ODOMETRY in roles.sources:
        return observations
    from tridrive.data.motion.reckoning import Motion

    return Motion(told, notes).of(
        thinned(observations, max(told.rate_hz, VIDEO_RATE_HZ), notes) if told.rate_hz else observations
    )


class _Reader:
    def __init__(self, bag: Bag, roles: Roles, calibration: Calibration, notes: Notes) -> None:
        self._bag, self._roles, self._calibration, self._notes = bag, roles, calibration, notes
        self._streams = {camera: PictureStream() for camera in roles.cameras}
        self._source: str | None = None
        self._first_ns = self._last_ns = self._laps = 0

    def observations(self) -> Iterator[Observation]:
        others = {*self._roles.sources, *[CONTEXT] * bool(self._roles.context)} - {FRONT}
        for moment in moments(self._heard(), others, ODOMETRY):
            if observation := self._observation(*moment):
                yield observation

    def _heard(self) -> Iterator[Heard]:
        logged_ns = 0
        # Our own bags may hold several episodes whose times overlap.
        for entry in self._bag.entries(self._roles.names, by_time=self._roles.context is None):
            logged_ns = entry.logged_ns
            yield from self._hear(entry)
        for camera, stream in self._streams.items():
            yield from (self._stamped(camera, message, logged_ns) for message in stream.finish())

    def _hear(self, entry: Entry) -> list[Heard]:
        try:
            return self._understand(entry)
        except InputError as error:
            self._notes.count(f"a message on {entry.topic.name} was skipped: {error}")
            return []

    def _understand(self, entry: Entry) -> list[Heard]:
        roles, topic, message, transforms = self._roles, entry.topic, decoded(entry), self._calibration.transforms
        if topic in roles.transforms:
            transforms.hear(message, is_static=is_static(topic))
        for camera in (name for name, info in roles.infos.items() if info == topic):
            self._calibration.hear_info(camera, message, rectified=is_rectified(roles.sources[camera].name))
        if topic == roles.context:
            return [self._stamped(CONTEXT, message, entry.logged_ns)]
        heard = []
        for role in (role for role, one in roles.sources.items() if one == topic):
            if role != ODOMETRY:
                heard += [self._stamped(role, one, entry.logged_ns) for one in self._streams[role].hear(message)]
                continue
            for pose in odometry.moving_links(message, transforms) if topic in roles.transforms else [message]:
                heard.append(its := self._stamped(role, pose, entry.logged_ns))
                its.content = replace(odometry.state_of(pose, transforms), stamp_ns=its.stamp_ns)
        return heard

    def _stamped(self, role: str, message: Message, logged_ns: int) -> Heard:
        if not (stamp_ns := from_messages.stamp_ns(message.header.stamp)) and logged_ns:
            topic = self._roles.sources[role].name if role in self._roles.sources else topics.CONTEXT
            self._notes.add(f"{topic} has stamps of zero, so the times of recording stand in.")
        return Heard(role, logged_ns, stamp_ns or logged_ns, message)

    def _observation(self, front: Heard, others: Mapping[str, Sequence[Heard]]) -> Observation | None:
        context = others[CONTEXT][0].message if others.get(CONTEXT) else None
        if not self._decodes(front) or (ego := self._ego(front, others.get(ODOMETRY))) is None:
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
                stored = self._streams[heard.role].stored(heard.message)
                heard.content = stored, checked_size(stored)
            except InputError as error:
                self._notes.count(f"a picture on {self._roles.sources[heard.role].name} was skipped: {error}")
                heard.content = ()
        return bool(heard.content)

    def _beside(self, front: Heard, camera: str, others: Mapping[str, Sequence[Heard]]) -> Heard | None:
        near = (one for one in others.get(camera, ()) if not _is_far(one, front))
        if (found := next(filter(self._decodes, near), None)) is None:
            self._notes.count(f"{camera} had no picture within 1 s of the front camera's, and was left out")
        elif abs(found.stamp_ns - front.stamp_ns) > SAME_MOMENT_NS:
            self._notes.count(f"{camera} was out of step with the front camera, so its nearest picture stood in")
        return found

    def _ego(self, front: Heard, poses: Sequence[Heard] | None) -> EgoState | None:
        stamp_ns = front.stamp_ns
        if ODOMETRY not in self._roles.sources:
            return EgoState(stamp_ns, Pose(), 0.0)
        if not poses or (min(one.logged_ns for one in poses) > front.logged_ns + HELD_NS and _is_far(poses[0], front)):
            self._notes.count("a frame came before any odometry, and was skipped")
            return None
        if _is_far(nearest := poses[0], front):
            self._notes.count("no odometry was within 1 s of a frame, so that which was recorded nearest stood in")
            nearest = min(poses, key=lambda one: abs(one.logged_ns - front.logged_ns))
        at_ns = nearest.stamp_ns if _is_far(poses[0], front) else stamp_ns
        states = sorted((one.content for one in poses), key=lambda state: state.stamp_ns)
        if self._roles.context is None:  # our own recordings are replayed as the stack had them
            is_link = self._roles.sources[ODOMETRY] in self._roles.transforms
            states = odometry.checked(states, at_ns, self._notes.count, has_twist=not is_link)
        return replace(odometry.state_at(states, at_ns), stamp_ns=stamp_ns)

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


def _is_far(one: Heard, other: Heard) -> bool:
    return abs(one.stamp_ns - other.stamp_ns) > HELD_NS
