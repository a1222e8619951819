"""What `tridrive serve` does for the leaderboard agent in `integrations/bench2drive`."""

from __future__ import annotations

import math
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from tridrive.carla.navigation import Globe, Navigator, Waypoint
from tridrive.carla.pilot import Pilot, Record
from tridrive.carla.sensors import Reading, picture_of
from tridrive.core.camera import CAMERA_NAMES
from tridrive.core.errors import InputError
from tridrive.core.geometry import Pose
from tridrive.core.records import Command
from tridrive.core.settings import Profile
from tridrive.stack.host import Host

PROTOCOL_VERSION = 1
MAX_PLAN_POINTS = 10_000
Metres = Annotated[float, Field(ge=-1e5, le=1e5)]
Name = Annotated[str, Field(min_length=1, max_length=200)]


class _PlanPoint(BaseModel):
    """In CARLA's frame, with its road option."""

    model_config = ConfigDict(allow_inf_nan=False)
    x: Metres
    y: Metres
    yaw: float
    lat: Annotated[float, Field(ge=-85, le=85)]
    lon: Annotated[float, Field(ge=-360, le=360)]
    option: Annotated[int, Field(ge=-1, le=6)]

    def waypoint(self) -> Waypoint:
        command = list(Command)[self.option - 1] if self.option > 0 else Command.FOLLOW
        return Waypoint(Pose(self.x, -self.y, -math.radians(self.yaw)), command)


class RouteRequest(BaseModel):
    version: Annotated[int, Field(ge=1, le=PROTOCOL_VERSION)]
    name: Name
    plan: Annotated[list[_PlanPoint], Field(min_length=2, max_length=MAX_PLAN_POINTS)]


class TickRequest(BaseModel):
    name: Name
    time_s: Annotated[float, Field(ge=0, le=1e9)]
    lat: Annotated[float, Field(ge=-90, le=90)]
    lon: Annotated[float, Field(ge=-360, le=360)]
    compass: float
    speed: Annotated[float, Field(ge=-200, le=200)]


class LeaderboardRoute:
    def __init__(self, request: RouteRequest, profile: Profile, host: Host, episode: str, record: Record) -> None:
        route, first = [point.waypoint() for point in request.plan], request.plan[0]
        navigator = Navigator(route, Globe.through(route[0].pose, first.lat, first.lon))
        self.name, self._rig, self._pilot = request.name, profile.rig, Pilot(profile, host, episode, navigator, record)
        self._time_s = -math.inf

    def tick(self, request: TickRequest, body: memoryview) -> dict[str, Any]:
        """The body is empty, or holds the six pictures in BGRA."""
        if request.time_s < self._time_s + 0.001:
            raise InputError(f"time_s: {request.time_s} is not after the last tick's")
        mounts, pictures, start = [self._rig.cameras[name] for name in CAMERA_NAMES], {}, 0
        if len(body) not in (0, expected := sum(4 * mount.width * mount.height for mount in mounts)):
            raise InputError(f"the rig's pictures have {expected} bytes, not {len(body)}")
        for name, mount in zip(CAMERA_NAMES, mounts, strict=True) if body else ():
            end = start + 4 * mount.width * mount.height
            pictures[name], start = picture_of(body[start:end], mount.width, mount.height), end
        self._time_s = request.time_s
        reading = Reading(request.time_s, request.lat, request.lon, request.compass, request.speed, pictures or None)
        return {**self._pilot.tick(reading)._asdict(), "pictures_due_s": max(self._pilot.pictures_due_s, 0.0)}
