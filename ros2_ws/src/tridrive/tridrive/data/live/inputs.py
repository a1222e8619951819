"""Puts the cameras, the motion and the route together. It goes on making observations when the front camera fails."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from tridrive.core.camera import CAMERA_NAMES, Camera
from tridrive.core.clock import BACK_IN_TIME_NS, to_ns, to_s
from tridrive.core.faults import ABSENT, CALIBRATION, DOUBTED, GNSS, ODOMETRY, Fault
from tridrive.core.geometry import Pose
from tridrive.core.pulse import Pulse
from tridrive.core.records import EgoState, Observation
from tridrive.core.settings import Profile
from tridrive.data import from_messages, odometry
from tridrive.data.calibration import Calibration
from tridrive.data.live.cameras import Cameras, Shot
from tridrive.data.live.motion import Reckoner, Track
from tridrive.data.live.route import Route
from tridrive.data.to_messages import Message

BLIND_PERIOD_NS = to_ns(0.1)
NO_FIX_S = 3.0
EPISODE = "live"


class LiveInputs:
    def __init__(self, profile: Profile, cameras: Cameras, *, expects_calibration: bool = True) -> None:
        self.cameras, self.track, self.route = cameras, Track(), Route(profile.supervisor.stop_braking_mps2)
        self.reckoner: Reckoner | None = None
        self._guesses: list[str] = []
        self.calibration = Calibration(profile.rig.calibration(), self._guesses.append)
        self._expects_calibration, self._fronts = expects_calibration, Pulse(profile.safety.input_timeout_s)
        self._odometry_frame, self._has_odometry = "", False
        self._parents_from_odom: dict[str, Pose] = {}
        self._context: Message | None = None
        self._last: tuple[int, int] | None = None
        """The last observation's stamp, and when it was made."""

    def hear_odometry(self, message: Message) -> None:
        if not self._has_odometry:
            self.track.states.clear()  # /tf may have been in another frame
        self._has_odometry, self.calibration.transforms.odometry_child = True, message.child_frame_id
        self._hear_pose(message)

    def _hear_pose(self, message: Message) -> None:
        self.track.hear_pose(message, self.calibration.transforms)
        self._odometry_frame = message.header.frame_id

    def hear_context(self, message: Message) -> None:
        self.route.hear_hint(from_messages.route(message))
        self._context = message

    def hear_path(self, message: Message) -> None:
        self.route.hear_path(message, self.track.states[-1].pose_odom if self.track.states else Pose())

    def hear_transforms(self, message: Message, *, is_static: bool = True) -> None:
        self.calibration.transforms.hear(message, is_static=is_static)
        if not (is_static or self._has_odometry or self.reckoner):
            for link in odometry.moving_links(message, self.calibration.transforms):
                self._hear_pose(link)
        for link in message.transforms:
            shift, yaw_rad = link.transform.translation, from_messages.yaw_of(link.transform.rotation)
            self._parents_from_odom[_link(link.header.frame_id, link.child_frame_id)] = Pose(shift.x, shift.y, yaw_rad)

    @property
    def needs_tf(self) -> bool:
        """For the route's frame, or for what /tf_static and the odometry have not given."""
        lacks_motion = self._last is not None and not (self._has_odometry or self.reckoner)
        return self._routes_elsewhere or lacks_motion or any("no tf" in guess for guess in self._guesses)

    @property
    def _routes_elsewhere(self) -> bool:
        return bool(self._odometry_frame) and self.route.frame not in ("", self._odometry_frame.lstrip("/"))

    def frame_from_odom(self, frame: str) -> Pose | None:
        if self.reckoner and frame:
            return self.reckoner.map_from_odom()
        return self._parents_from_odom.get(_link(frame, self._odometry_frame)) if self._routes_elsewhere else Pose()

    def observation(self, now_ns: int) -> Observation | None:
        """Call after each picture, and every few milliseconds."""
        if (stamp_ns := self._next_stamp(now_ns)) is None:
            return None
        self._last, shots, context = (stamp_ns, now_ns), self.cameras.around(stamp_ns), self._context
        ego, stamps_ns = EgoState(stamp_ns, Pose(), 0.0), {name: shot.stamp_ns for name, shot in shots.items()}
        if self.track.states:
            ego, stamps_ns[ODOMETRY] = self.track.at(stamp_ns)
        pictures = {name: shot.picture for name, shot in shots.items() if shot.picture is not None}
        cameras = self._calibrated(shots, {name: picture.shape[1::-1] for name, picture in pictures.items()})
        hint, astray = self.route.hint(ego, self.frame_from_odom)
        faults = (*self.lacking(list(shots)), *filter(None, [astray]), *self._doubts(stamp_ns))
        episode, origin = (context.episode, context.origin) if context else (EPISODE, "")
        return Observation(episode, ego, hint, cameras, pictures, origin, stamps_ns, faults)

    def _next_stamp(self, now_ns: int) -> int | None:
        if front := self.cameras.next_front(now_ns):
            self._fronts.hear(front.arrived_ns)
            newest_ns = self.track.states[-1].stamp_ns if self.track.states else front.stamp_ns
            stamp_ns = newest_ns if to_s(newest_ns - front.stamp_ns) > self._fronts.timeout_s else front.stamp_ns
        elif (front := self.cameras.front) and self._last and self._fronts.has_stopped(now_ns):
            if abs(now_ns - self._last[1]) < BLIND_PERIOD_NS:
                return None
            stamp_ns = front.stamp_ns + abs(now_ns - front.arrived_ns)
        else:
            return None
        return None if self._last and 0 <= self._last[0] - stamp_ns < BACK_IN_TIME_NS else stamp_ns

    def _calibrated(self, shots: Mapping[str, Shot], sizes: Mapping[str, Sequence[int]]) -> tuple[Camera, ...]:
        own = {one.name: from_messages.camera(one) for one in self._context.cameras} if self._context else {}
        self._guesses.clear()
        unknown = [
            (name, shots[name].message.header.frame_id, (width, height))
            for name, (width, height) in sizes.items()
            if name not in own
        ]
        own |= {camera.name: camera for camera in self.calibration.cameras(unknown)}
        return tuple(own[name] for name in CAMERA_NAMES if name in sizes)

    def lacking(self, present: Sequence[str] = ()) -> Iterator[Fault]:
        """The inputs that have given nothing usable."""
        for name in self.cameras.names:
            if name not in present:
                yield Fault(name, ABSENT, self.cameras.errors.get(name, "no picture has come"))
        if not self.track.states:
            yield Fault(ODOMETRY, ABSENT, "the stack plans as if the car stood, and the controller holds the brake")

    def _doubts(self, stamp_ns: int) -> Iterator[Fault]:
        if self._guesses and self._expects_calibration:
            yield Fault(CALIBRATION, "guessed", "; ".join(self._guesses))
        for doubt in self.track.doubts:
            yield Fault(ODOMETRY, DOUBTED if doubt == odometry.WRONG_TWIST else "wrong", doubt)
        if self.reckoner and (self.reckoner.fix_ns is None or to_s(stamp_ns - self.reckoner.fix_ns) > NO_FIX_S):
            yield Fault(GNSS, "lost", "the car's place on a path drifts")


def _link(parent: str, child: str) -> str:
    return f"{parent.lstrip('/')} {child.lstrip('/')}"
