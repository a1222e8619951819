"""Drives routes in a CARLA server, with traffic and weather but none of Bench2Drive's scenarios."""

from __future__ import annotations

import math
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import Any

from tridrive.bench2drive.results import BRIDGE
from tridrive.bench2drive.routes import RouteSpec
from tridrive.bench2drive.scoring import Outcome, route_record
from tridrive.carla.connection import Stage, connect, staged
from tridrive.carla.journal import Journal
from tridrive.carla.navigation import Globe, Navigator, Waypoint
from tridrive.carla.pedals import Pedals
from tridrive.carla.pilot import Pilot
from tridrive.carla.sensors import TICK_HZ, sensor_specs
from tridrive.core.errors import InputError, TridriveError
from tridrive.core.geometry import Polyline, Pose
from tridrive.core.records import Command
from tridrive.core.settings import Profile
from tridrive.evaluation.closed_loop import Drive, drive_many, setup_of, shown_summary
from tridrive.evaluation.route_run import Setup, finish, verdict
from tridrive.report.progress import Progress
from tridrive.report.terminal import say
from tridrive.sim.maps.cache import prepare_maps, route_map
from tridrive.sim.maps.course import Course
from tridrive.sim.maps.planner import plan_course
from tridrive.sim.referee import BLOCKED_S, FAR_OFF_M, SAME_COLLISION_S
from tridrive.sim.world import STOPPED_MPS
from tridrive.stack.host import Host

HostMaker = Callable[[], Host]
SETTLING_TICKS = TICK_HZ
_COLLISIONS = {"vehicle": "collisions_vehicle", "walker": "collisions_pedestrian"}


class _Steward:
    """Completion, collisions and the ends of a route. Signals and lanes are judged by Bench2Drive's evaluator alone."""

    def __init__(self, line: Polyline, time_limit_s: float | None) -> None:
        self._line, self._time_limit_s = line, time_limit_s or math.inf
        self._infractions: dict[str, list[str]] = defaultdict(list)
        self._touched_s: dict[int, float] = {}
        self._done_m = self._time_s = self._moved_s = 0.0
        self.failure, self.arrived = "", False

    @property
    def percent(self) -> float:
        return 100.0 if self.arrived else min(100 * self._done_m / self._line.length_m, 100.0)

    def observe(self, centre: Pose, speed_mps: float) -> None:
        self._time_s += 1 / TICK_HZ
        along_m, left_m = self._line.project(centre.xy, self._done_m - 5.0, self._done_m + 15.0)
        self._done_m = max(self._done_m, float(along_m[0]))
        self._moved_s = self._time_s if speed_mps >= STOPPED_MPS else self._moved_s
        self.arrived = self.percent > 99 and math.dist(centre.xy, self._line.points[-1]) < 10.0
        ends = {
            "Agent deviated from the route": abs(left_m[0]) > FAR_OFF_M,
            "Agent got blocked": self._time_s - self._moved_s > BLOCKED_S,
            "TickRuntime": self._time_s >= self._time_limit_s,
        }
        self.failure = "" if self.arrived else next((name for name, holds in ends.items() if holds), "")

    def touch(self, actor: int, kind: str) -> None:
        if self._time_s - self._touched_s.get(actor, -math.inf) > SAME_COLLISION_S:
            key = _COLLISIONS.get(kind.partition(".")[0], "collisions_layout")
            self._infractions[key].append(f"Agent collided with {kind} at {self._time_s:.1f} s")
        self._touched_s[actor] = self._time_s

    def outcome(self) -> Outcome:
        return Outcome(self.percent, self._infractions, 0.0, self.failure, self._line.length_m, self._time_s)


def thinned(course: Course) -> list[Waypoint]:
    return [Waypoint(course.line.pose_at(s_m), command) for s_m, command in [(0.0, Command.FOLLOW), *course.targets]]


def _course(route: RouteSpec, profile: Profile) -> Course:
    try:
        return plan_course(route_map(route, profile.sim.towns), route.keypoints_m)
    except InputError as error:
        raise InputError(f"route {route.id}: {error}") from error


def check(job: Drive, profile: Profile) -> None:
    """Refuses what is wrong before any model loads."""
    sensor_specs(profile.rig)
    connect(profile.carla)
    prepare_maps(job.routes, profile.sim.towns)
    for route in job.routes:
        _course(route, profile)


def _drive_route(route: RouteSpec, setup: Setup, host: Host, folder: Path) -> None:
    profile, started, course = setup.profile, time.monotonic(), _course(route, setup.profile)
    steward = _Steward(course.line, profile.sim.time_limit_s)
    journal = Journal(folder, profile, setup.config, all_pictures=setup.alone)
    try:
        with staged(connect(profile.carla), profile.carla, route.town, setup.seed) as stage:
            stage.set_weather(route.weather_at(0.0))
            stage.add_ego(course.line.pose_at(0.0), float(course.points_m[0, 2]), profile.rig)
            for _ in range(SETTLING_TICKS):  # it is dropped onto the road, and has no place before its first tick
                stage.tick(Pedals(), math.inf)
            stage.add_traffic(profile.sim.traffic)
            navigator = Navigator(thinned(course), Globe(*stage.origin_deg()))
            pilot = Pilot(profile, host, route.id, navigator, journal.record)
            _run(route, stage, pilot, steward, journal, Progress() if setup.alone else None)
    except RuntimeError as error:
        raise TridriveError(f"route {route.id}: CARLA failed: {error}") from error
    finally:
        journal.close()
    record = route_record(route, steward.outcome(), time.monotonic() - started)
    if setup.alone:
        say(verdict(record))
    finish(folder, route.title, setup, journal.recorder.tally, [record])


def _run(
    route: RouteSpec, stage: Stage, pilot: Pilot, steward: _Steward, journal: Journal, progress: Progress | None
) -> None:
    pedals, weather = Pedals(), route.weather_at(0.0)
    while not (steward.arrived or steward.failure):
        pedals = pilot.tick(reading := stage.tick(pedals, pilot.pictures_due_s))
        steward.observe(stage.true_centre(), reading.speed_mps)
        while not stage.collisions.empty():
            steward.touch(*stage.collisions.get())
            journal.recorder.keep_pictures()
        if (now := route.weather_at(round(steward.percent))) != weather:
            stage.set_weather(weather := now)
        if progress and pilot.latest and reading.pictures:
            progress.show(pilot.latest[0], f"{steward.percent:.0f}%")


class _OneServer:
    size = 1

    def __init__(self, setup: Setup, make_host: HostMaker) -> None:
        self._setup, self._host, self._started = setup, cache(make_host), list[tuple[RouteSpec, Path]]()

    def start(self, route: RouteSpec, folder: Path) -> None:
        self._started.append((route, folder))

    def wait(self) -> tuple[RouteSpec, str | None]:
        """A server that fails ends the run, which resumes once it is started again."""
        route, folder = self._started.pop()
        _drive_route(route, self._setup, self._host(), folder)
        return route, None


def drive(job: Drive, profile: Profile, make_host: HostMaker, host_name: str, out: Path) -> dict[str, Any]:
    setup = setup_of(job, profile, host_name, BRIDGE)
    if setup.alone:
        _drive_route(job.routes[0], setup, make_host(), out)
    else:
        drive_many(job, setup, lambda: nullcontext(_OneServer(setup, make_host)), out)
    return shown_summary(out)
