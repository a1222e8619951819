"""Joins the input topics into observations, as they arrive."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tridrive.core.camera import CAMERA_NAMES, FRONT, Camera
from tridrive.core.clock import to_ns
from tridrive.core.errors import InputError
from tridrive.core.geometry import Pose
from tridrive.core.records import EgoState, Observation, RouteHint
from tridrive.data import from_messages, topics
from tridrive.data.pictures import LazyPictures, Stored
from tridrive.data.to_messages import Message

CAMERA_SKEW_NS = to_ns(0.06)
"""Cameras that follow a spinning lidar fire up to 50 ms apart."""


class Assembler:
    def __init__(self, rig: Sequence[Camera], name: str, *, exact: bool) -> None:
        """With `exact`, pictures wait for the odometry and context of their own stamp; otherwise the newest serve."""
        self._cameras = {camera.name: camera for camera in rig}
        self._name, self._exact = name, exact
        self._pictures: dict[str, tuple[int, Stored]] = {}
        self._ego: EgoState | None = None
        self._context: Message | None = None
        self._route = RouteHint()
        self.readers: dict[str, tuple[str, Callable[[Message], None]]] = {
            topics.ODOMETRY: ("nav_msgs/Odometry", self._on_odometry),
            topics.CONTEXT: ("tridrive_msgs/Context", self._on_context),
        }
        """The message type and its handler, by topic."""
        for camera in CAMERA_NAMES:
            self.readers[topics.image(camera)] = ("sensor_msgs/Image", partial(self._on_image, camera))
            self.readers[topics.compressed_image(camera)] = (
                "sensor_msgs/CompressedImage",
                partial(self._on_image, camera),
            )
            self.readers[topics.camera_info(camera)] = ("sensor_msgs/CameraInfo", partial(self._on_info, camera))

    @property
    def has_odometry(self) -> bool:
        return self._ego is not None

    def add(self, topic: str, message: Message) -> Observation | None:
        """Returns an observation when this message completes one."""
        try:
            self.readers[topic][1](message)
        except InputError as error:
            raise InputError(f"{self._name}: {topic}: {error}") from error
        if not self._complete():
            return None
        pictures, names, self._pictures = self._pictures, self._awaited(), {}
        stamp_ns, context = pictures[FRONT][0], self._context
        own_rig = {camera.name: from_messages.camera(camera) for camera in context.cameras} if context else {}
        return Observation(
            context.episode if context else self._name,
            replace(self._ego, stamp_ns=stamp_ns) if self._ego else EgoState(stamp_ns, Pose(), 0.0),
            self._route,
            tuple(own_rig.get(name, self._cameras[name]) for name in names),
            LazyPictures({name: pictures[name][1] for name in names}, self._name),
            context.origin if context else "",
        )

    def _awaited(self) -> list[str]:
        """A context with a front camera says which others there are."""
        own = {camera.name for camera in self._context.cameras} if self._context else set()
        return [name for name in CAMERA_NAMES if name in own or FRONT not in own]

    def _complete(self) -> bool:
        stamps = [self._pictures[name][0] for name in self._awaited() if name in self._pictures]
        if len(stamps) < len(self._awaited()):
            return False
        if not self._exact:
            return max(stamps) - min(stamps) <= CAMERA_SKEW_NS
        if self._ego is None or self._context is None:
            return False
        return len({*stamps, self._ego.stamp_ns, from_messages.stamp_ns(self._context.header.stamp)}) == 1

    def _on_odometry(self, message: Message) -> None:
        self._ego = from_messages.ego_from_odometry(message)

    def _on_context(self, message: Message) -> None:
        self._route, self._context = from_messages.route(message), message

    def _on_image(self, camera: str, message: Message) -> None:
        self._pictures[camera] = (from_messages.stamp_ns(message.header.stamp), from_messages.stored_picture(message))

    def _on_info(self, camera: str, message: Message) -> None:
        self._cameras[camera] = from_messages.calibrated(self._cameras[camera], message) or self._cameras[camera]
