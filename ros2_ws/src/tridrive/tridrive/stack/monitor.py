"""Asks of every input whether it is alive, on time and valid."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from tridrive.control.anchoring import STOPPED_MPS
from tridrive.core.camera import CAMERA_NAMES, FRONT, Picture
from tridrive.core.clock import to_s
from tridrive.core.faults import CLOCK, ODOMETRY, Fault
from tridrive.core.geometry import Pose, wrap_angle
from tridrive.core.pulse import LONGEST_S, Pulse
from tridrive.core.records import EgoState, Observation
from tridrive.core.settings import Profile

SAMPLE_ROWS = 100
DARKEST, LIT_SHARE = 10, 0.001
"""A covered lens still has noise, and a few hot pixels."""
JUMP_PERIODS = 10
MAX_SPEED_MPS, MAX_RANGE_M = 150.0, 1e8


class InputMonitor:
    def __init__(self, profile: Profile) -> None:
        self._safety, self._profile = profile.safety, profile
        self._begin(None)

    def _begin(self, episode: str | None) -> None:
        self._episode = episode
        self._arrivals: dict[str, Pulse] = defaultdict(lambda: Pulse(self._safety.input_timeout_s))
        self._changes: dict[str, Pulse] = defaultdict(lambda: Pulse(self._safety.input_timeout_s))
        self._stamps_ns: dict[str, int] = {}
        self._samples: dict[str, Picture] = {}
        self._frozen: set[str] = set()
        self._found: dict[str, tuple[Fault, int]] = {}
        self._ego: EgoState | None = None
        self._period_s, self._curvature = math.inf, 0.0

    def check(self, observation: Observation) -> Observation:
        """With its faults, without the faulty ones of the other five cameras, and with an ego state to stop by."""
        now_ns, pictures = observation.ego.stamp_ns, dict(observation.pictures)
        for camera in observation.cameras:
            if camera.name == FRONT and FRONT not in pictures:  # every box needs one, and a black one stops the car
                pictures[FRONT] = np.zeros((camera.height, camera.width, 3), np.uint8)
        found: list[Fault | None] = [*self._clock(observation)]
        odometry_before_ns = self._stamps_ns.get(ODOMETRY)
        found.append(self._odometry(observation))
        usable = found[-1] is None and self._stamps_ns[ODOMETRY] != odometry_before_ns
        ego = self._ego = self._measured(observation.ego) if usable else self._reckoned(now_ns)
        found += [self._camera(name, pictures.get(name), observation, ego) for name in CAMERA_NAMES]
        self._found |= {fault.part: (fault, now_ns) for fault in found if fault}
        # An input that comes and goes must not make the car stop and start.
        self._found = {
            part: (fault, seen_ns)
            for part, (fault, seen_ns) in self._found.items()
            if to_s(now_ns - seen_ns) <= self._safety.recovery_s
        }
        sound = {FRONT, *pictures.keys() - self._found.keys()}
        cameras = tuple(one for one in observation.cameras if one.name in sound)
        return replace(
            observation,
            ego=ego,
            cameras=cameras,
            pictures={one.name: pictures[one.name] for one in cameras},
            faults=(*(fault for fault, _ in self._found.values()), *observation.faults),
        )

    def _clock(self, observation: Observation) -> Iterator[Fault]:
        if observation.episode != self._episode or self._ego is None:
            self._begin(observation.episode)
            return
        step_s = to_s(observation.ego.stamp_ns - self._ego.stamp_ns)
        if 0 < step_s <= max(LONGEST_S, JUMP_PERIODS * self._period_s):
            self._period_s = step_s
            return
        last = self._ego
        self._begin(observation.episode)
        self._ego = replace(last, stamp_ns=observation.ego.stamp_ns)  # in case odometry fails just now
        yield Fault(CLOCK, "jump" if step_s > 0 else "rewind", f"the stamps moved by {step_s:+.1f} s")

    def _lateness(self, part: str, observation: Observation, silent: str) -> Fault | None:
        now_ns, pulse = observation.ego.stamp_ns, self._arrivals[part]
        if (its_ns := observation.stamps_ns.get(part, now_ns)) != self._stamps_ns.get(part):
            self._stamps_ns[part] = its_ns
            pulse.hear(now_ns)
        if abs(behind_s := to_s(now_ns - its_ns)) <= pulse.timeout_s:
            return None
        if pulse.has_stopped(now_ns):
            return Fault(part, silent, "its messages have stopped")
        return Fault(part, "late", f"its stamps are {behind_s:.1f} s behind the other inputs'")

    def _odometry(self, observation: Observation) -> Fault | None:
        ego, lateness = observation.ego, self._lateness(ODOMETRY, observation, "lost")
        values = (ego.pose_odom.x_m, ego.pose_odom.y_m, ego.pose_odom.yaw_rad)
        if lateness or (abs(ego.speed_mps) < MAX_SPEED_MPS and all(abs(value) < MAX_RANGE_M for value in values)):
            return lateness
        return Fault(ODOMETRY, "nan", "it holds a value that is not finite, or that no car can reach")

    def _measured(self, ego: EgoState) -> EgoState:
        if self._ego is not None and (moved_m := self._ego.pose_odom.distance_m(ego.pose_odom)) > 0.05:
            limit = self._profile.vehicle.max_curvature
            turn_rad = wrap_angle(ego.pose_odom.yaw_rad - self._ego.pose_odom.yaw_rad)
            self._curvature = min(max(turn_rad / moved_m, -limit), limit)
        return ego

    def _reckoned(self, now_ns: int) -> EgoState:
        """On along the last arc, and slowing as a stop does once one has begun."""
        if (last := self._ego) is None:
            return EgoState(now_ns, Pose(), 0.0)
        step_s = to_s(now_ns - last.stamp_ns)
        slowing_mps = self._profile.supervisor.stop_braking_mps2 * step_s * (ODOMETRY in self._found)
        speed_mps = max(last.speed_mps - slowing_mps, 0.0)
        moved_m = (last.speed_mps + speed_mps) / 2 * step_s
        half_rad = moved_m * self._curvature / 2
        return EgoState(now_ns, last.pose_odom.moved(0.0, 0.0, half_rad).moved(moved_m, 0.0, half_rad), speed_mps)

    def _camera(self, name: str, picture: Picture | None, observation: Observation, ego: EgoState) -> Fault | None:
        if picture is None:
            return Fault(name, "dead", "its messages have stopped") if name in self._samples else None
        stride = max(1, len(picture) // SAMPLE_ROWS)
        sample, changes = picture[::stride, ::stride].copy(), self._changes[name]
        # A simulator shows a car that stands the same picture. But standing must not clear a camera that froze.
        excused = abs(ego.speed_mps) < STOPPED_MPS and name not in self._frozen
        if excused or name not in self._samples or not np.array_equal(sample, self._samples[name]):
            changes.hear(ego.stamp_ns)
        self._samples[name] = sample
        (self._frozen.add if changes.has_stopped(ego.stamp_ns) else self._frozen.discard)(name)
        if lateness := self._lateness(name, observation, "dead"):
            return lateness
        if np.count_nonzero(sample > DARKEST) < LIT_SHARE * sample.size:
            return Fault(name, "black", "its pictures show nothing")
        if name in self._frozen:
            return Fault(name, "frozen", "its picture stayed the same while the car moved")
        return None
