"""One hazard, followed in the odometry frame from its first sighting until it is cleared or left behind."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tridrive.coordinator.sightings import Sighting
from tridrive.core.clock import to_s
from tridrive.core.geometry import Array, Polyline, Pose
from tridrive.core.records import EgoState

FARTHEST_M, NEAR_M, PASSING_M, REACHED_M, BEHIND_M = 26.0, 14.0, 8.0, 4.0, 25.0
RELOCATED_M = 40.0
"""A named obstacle that was never plainly seen may have been misplaced, and is looked for this far ahead."""
ASIDE_M = {"obstacle": 2.0, "person": 3.2}
"""From the middle of the lane. Somebody who directs traffic stands at its edge."""
GONE_M = 4.5
DENIALS = {"obstacle": 3, "person": 2}
"""So many answers in a row clear what is still in sight."""
RANGE_FACTOR, BEARING_M, EXTENT_M, GAIN = 1.6, 2.0, 6.0, 0.3
FADE_S, SURE_COUNT = 0.4, 0.4
FRESH_S, EXPECTED_S, LOST_S = 1.0, 3.0, 10.0
"""A named obstacle is the one that was sighted so long before the answer, or is so long after."""


@dataclass(eq=False)
class Track:
    situation: str
    place_odom_m: Array
    road_odom: Polyline
    """As the fast agent saw it at the first sighting."""
    since_s: float
    known_s: float
    """When it was last sighted or named."""
    count: float = 0.0
    """The recent mean of its sightings'."""
    sure: bool = False
    """Whether it has ever been in sight."""
    named: bool = False
    """Whether a slow agent has confirmed it."""
    denials: int = 0
    """Answers in a row that saw nothing there."""

    @property
    def in_sight(self) -> bool:
        return self.count >= SURE_COUNT

    @property
    def is_open(self) -> bool:
        return self.denials < DENIALS[self.situation] if self.in_sight else self.named and not self.denials

    def yields_to(self, sighting: Sighting) -> bool:
        if self.named and self.is_open:
            return not self.sure and sighting.count >= SURE_COUNT and sighting.situation == "obstacle"
        return not self.in_sight

    def seen_from(self, pose_odom: Pose) -> tuple[float, float]:
        ahead_m, left_m = pose_odom.to_child(self.place_odom_m).tolist()
        return ahead_m, left_m

    def is_at(self, sighting: Sighting, pose_odom: Pose) -> bool:
        """A bearing is much surer than a range."""
        (ahead_m, left_m), (x_m, y_m) = self.seen_from(pose_odom), sighting.place_base_m
        near = 1 / RANGE_FACTOR < ahead_m / x_m < RANGE_FACTOR and abs(y_m * ahead_m / x_m - left_m) < BEARING_M
        return near and sighting.situation == self.situation

    def move_to(self, sighting: Sighting, pose_odom: Pose) -> None:
        """A near obstacle only comes nearer: its front leaves the picture, and the car would creep after the rest."""
        ahead_m = self.seen_from(pose_odom)[0]
        if self.situation == "person" or ahead_m > NEAR_M or sighting.place_base_m[0] < ahead_m:
            self.place_odom_m += GAIN * (pose_odom.to_parent(sighting.place_base_m) - self.place_odom_m)


class Tracker:
    """One for each episode."""

    def __init__(self) -> None:
        self.track: Track | None = None
        self._passed: Track | None = None
        self._now_s = self._obstacle_named_s = -math.inf

    def see(self, sightings: Sequence[Sighting], ego: EgoState, road_odom: Polyline | None) -> None:
        """Call on every frame."""
        now_s, pose = to_s(ego.stamp_ns), ego.pose_odom
        weight, self._now_s = 1 - math.exp(-min(abs(now_s - self._now_s), FADE_S) / FADE_S), now_s
        self._let_go(pose, road_odom)
        track, range_m = self.track, self._range_m(pose)
        seen = sorted((one for one in sightings if one.place_base_m[0] < range_m), key=lambda one: -one.count)
        same = [one for one in seen if track and track.is_at(one, pose)]
        plainest = next((one for one in seen if one in same or self._is_new(one, pose, road_odom)), None)
        if road_odom and plainest and plainest not in same and (track is None or track.yields_to(plainest)):
            named = plainest.situation == "obstacle" and now_s - self._obstacle_named_s < EXPECTED_S
            place_m, same = pose.to_parent(plainest.place_base_m), [plainest]
            track = Track(plainest.situation, place_m, road_odom, now_s, now_s, named=named)
        if track:
            track.count += weight * (min(sum(one.count for one in same), 1.0) - track.count)
            track.sure |= track.in_sight
            if same:
                track.known_s = now_s
                track.move_to(same[0], pose)
        self.track = track

    def confirm(self, situation: str) -> None:
        """`situation` is empty if the agent names none. Once an obstacle is named, a faint sighting is enough."""
        track = self.track
        if situation == "obstacle":
            self._obstacle_named_s = self._now_s
        if track is None:
            return
        if situation != "obstacle":
            matches = track.sure
        else:
            matches = track.situation == "obstacle" and (track.sure or self._now_s - track.known_s < FRESH_S)
        if matches:
            track.named, track.denials, track.known_s = True, 0, self._now_s
        elif situation == "obstacle" and not track.named:
            self.track = None

    def deny(self, pictured_s: float) -> None:
        self._obstacle_named_s = -math.inf
        if self.track and pictured_s >= self.track.since_s and (self.track.sure or self.track.named):
            self.track.denials += 1

    def is_passing(self, pose_odom: Pose) -> bool:
        """Whether the car is beside or just beyond a confirmed hazard, with no other ahead."""
        if self.track and self.track.is_open:
            return self.track.named and self.track.seen_from(pose_odom)[0] < PASSING_M
        return self._passed is not None

    def _range_m(self, pose: Pose) -> float:
        track = self.track
        if track is None or track.situation != "obstacle" or not (track.named and track.is_open):
            return FARTHEST_M
        return FARTHEST_M if track.sure and track.seen_from(pose)[0] < FARTHEST_M else RELOCATED_M

    def _let_go(self, pose: Pose, road_odom: Polyline | None) -> None:
        person = self.track if self.track and self.track.situation == "person" else None
        if person and road_odom and abs(road_odom.project(person.place_odom_m)[1][0]) > GONE_M:
            self.track = None
        if self.track and self.track.seen_from(pose)[0] < REACHED_M:
            self._passed, self.track = self.track if self.track.named else self._passed, None
            self._obstacle_named_s = -math.inf
        if self.track and self._now_s - self.track.known_s > LOST_S:
            self.track = None
        if self._passed and math.hypot(*self._passed.seen_from(pose)) > BEHIND_M:
            self._passed = None

    def _is_new(self, sighting: Sighting, pose: Pose, road_odom: Polyline | None) -> bool:
        place_m, passed = pose.to_parent(sighting.place_base_m), self._passed
        if passed and math.dist(passed.place_odom_m, pose.xy) < NEAR_M:
            if sighting.situation == "person" or math.dist(passed.place_odom_m, place_m) < EXTENT_M:
                return False
            road_odom = passed.road_odom  # the fast agent's newest is poor while the car is askew
        return road_odom is not None and bool(abs(road_odom.project(place_m)[1][0]) < ASIDE_M[sighting.situation])
