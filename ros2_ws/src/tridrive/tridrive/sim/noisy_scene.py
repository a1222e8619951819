"""The world's scene with the errors that perception makes, through its tracker."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from tridrive.core.geometry import Array, Box, Polyline, Pose, left_of
from tridrive.core.scene import SECTORS, STATIONS_M, UNKNOWN, Beside, Road, Scene
from tridrive.perception.sighting import Sighting
from tridrive.perception.tracker import Tracker
from tridrive.sim.actors import KINDS, Actor
from tridrive.sim.true_scene import SIGHT_M, TrueScenes, kind_of
from tridrive.sim.world import World

EYE_M = (1.4, 0.0)  # one place stands for all cameras
FRONT_RAD = math.radians(35)  # half of what the front camera sees
BACK_RAD = math.radians(145)  # where the back camera's view begins
SIDE_SIGHT_M = 45.0  # for vehicles, outside the front camera
SMALL_SIGHT_M = 35.0  # for everything else
SCREENS = 0.75  # a thing of this share of another's height hides it
MISSED = 0.1  # of frames
SCORES = (0.45, 0.95)
FRONT_RANGE_SD = 0.04  # of the range
SIDE_RANGE_SD = 0.07
BACK_RANGE_SD = 0.1  # and beyond...
FAR_M = 40.0  # ...this
LASTING_SHARE = 0.5  # of a range's variance stays...
LASTING_S = 1.0  # ...for about this long
ACROSS_SD_M = 0.1  # on top of...
ACROSS_SD = 0.005  # ...this share of the range
SIZE_SD = 0.1  # of the size
HEADING_SD_RAD = 0.2
CROSSWISE = 0.03  # of headings are wrong by a right angle
FALSE_HZ = 0.2  # sightings of nothing
ECHO_HZ = 0.4  # for each thing, a second sighting at a wrong range begins this often
ECHO_S = 0.3  # and lasts about this long
ECHO_SHARES = (0.1, 0.3)  # of the range, nearer or further
ROAD_SD_M = (0.12, 0.4, 1.2)  # sideways: all along, and at the last station in proportion and as the square
TURN_SD_M = 0.7  # more, for each radian that the lane has turned
ROAD_LASTING_S = 1.5
ENTRY_SD_M = 0.5  # of a junction, and of its stop line
EXIT_SD_M = 2.0
BESIDE_MISSED_SD = 1.3  # a lane beside is missed while its error is above this: in a tenth of frames


class NoisyScenes(TrueScenes):
    """One for each world."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._rng, self._tracker = np.random.default_rng([world.seed, world.look]), Tracker()
        self._errors: dict[Actor, Array] = {}
        self._echoes: dict[Actor, float] = {}
        self._road_errors = self._rng.normal(size=8)
        bearings_rad = np.angle(np.exp(1j * np.arange(SECTORS) * math.tau / SECTORS))
        self._sight_m = np.where(np.abs(bearings_rad) < FRONT_RAD, SIGHT_M, SIDE_SIGHT_M)

    def scene(self) -> Scene:
        self._road_errors = self._drifted(self._road_errors, ROAD_LASTING_S)
        ego, road, line = self._world.ego, self._seen_road(), self.stop_line()
        if line is not None:
            line = replace(line, along_m=line.along_m + ENTRY_SD_M * self._road_errors[4])
        return Scene(ego.stamp_ns, self._tracker.update(self.sightings(), ego, road), road, self._sight_m, (), line)

    def sightings(self) -> list[Sighting]:
        """Those of the next frame."""
        rng, step_s, actors = self._rng, self._world.step_s, self._in_sight()
        eye = self._world.ego.pose_odom.moved(*EYE_M)
        boxes = [replace(actor.box, centre=actor.pose.seen_from(eye)) for actor in actors]
        self._errors = {
            actor: self._drifted(self._errors[actor], LASTING_S) if actor in self._errors else rng.normal(size=3)
            for actor in actors
        }
        self._echoes = {actor: share for actor, share in self._echoes.items() if rng.random() > step_s / ECHO_S}
        sightings = []
        for actor, box, is_hidden in zip(actors, boxes, hidden(actors, boxes), strict=True):
            x_m, y_m = box.centre.x_m, box.centre.y_m
            sight_m = SIGHT_M if abs(math.atan2(y_m, x_m)) < FRONT_RAD else SIDE_SIGHT_M
            large = actor.category in ("car", "truck") and actor.kind != "door"
            if is_hidden or math.hypot(x_m, y_m) > (sight_m if large else SMALL_SIGHT_M) or rng.random() < MISSED:
                continue
            sightings.append(self._sighting(kind_of(actor), box, self._errors[actor]))
            if rng.random() < ECHO_HZ * step_s:
                self._echoes[actor] = 1 + rng.choice([-1, 1]) * rng.uniform(*ECHO_SHARES)
            if share := self._echoes.get(actor):
                echo = replace(box, centre=Pose(share * x_m, share * y_m, box.centre.yaw_rad))
                sightings.append(self._sighting(kind_of(actor), echo, self._errors[actor]))
        if rng.random() < FALSE_HZ * step_s:
            box = Box(Pose(rng.uniform(-30, 40), rng.uniform(-15, 15), rng.uniform(0, math.pi)), 1.5, 1.0)
            sightings.append(self._sighting(str(rng.choice(["car", "pedestrian", UNKNOWN])), box, np.zeros(3)))
        return sightings

    def _seen_road(self) -> Road:
        road, errors = self.road(), self._road_errors
        yaws_rad = np.unwrap(road.line.yaw_at(STATIONS_M))
        left_m = np.polynomial.polynomial.polyval(STATIONS_M / STATIONS_M[-1], errors[:3] * ROAD_SD_M)
        left_m += (
            errors[3] * TURN_SD_M * np.abs(yaws_rad - yaws_rad[0]) * np.minimum(2 * STATIONS_M / STATIONS_M[-1], 1)
        )
        junction_m = road.junction_m
        if junction_m is not None:
            entry_m = junction_m[0] + ENTRY_SD_M * errors[4]
            junction_m = (entry_m, max(entry_m, junction_m[1] + EXIT_SD_M * errors[5]))
        return replace(
            road,
            centre_m=Polyline(road.centre_m + left_m[:, None] * left_of(yaws_rad)).at(STATIONS_M),
            left=Beside.NOTHING if errors[6] > BESIDE_MISSED_SD else road.left,
            right=Beside.NOTHING if errors[7] > BESIDE_MISSED_SD else road.right,
            junction_m=junction_m,
        )

    def _drifted(self, errors: Array, lasting_s: float) -> Array:
        kept = math.exp(-self._world.step_s / lasting_s)
        return np.asarray(kept * errors + math.sqrt(1 - kept**2) * self._rng.normal(size=len(errors)))

    def _sighting(self, kind: str, box: Box, lasting: Array) -> Sighting:
        """`box` is seen from the eye, and `lasting` holds the errors of its range, length and width."""
        rng, centre = self._rng, box.centre
        range_m, bearing_rad = math.hypot(centre.x_m, centre.y_m), math.atan2(centre.y_m, centre.x_m)
        range_sd = FRONT_RANGE_SD if abs(bearing_rad) < FRONT_RAD else SIDE_RANGE_SD
        range_sd_m = range_m * (BACK_RANGE_SD if abs(bearing_rad) > BACK_RAD or range_m > FAR_M else range_sd)
        across_sd_m, (along, across, turn) = ACROSS_SD_M + ACROSS_SD * range_m, rng.normal(size=3)
        turn_rad = HEADING_SD_RAD * turn + math.pi * (rng.integers(2) + (rng.random() < CROSSWISE) / 2)
        pose = Pose(*EYE_M, bearing_rad).moved(
            range_m + range_sd_m * (math.sqrt(LASTING_SHARE) * lasting[0] + math.sqrt(1 - LASTING_SHARE) * along),
            across_sd_m * across,
            centre.yaw_rad - bearing_rad + turn_rad,
        )
        seen = Box(pose, box.length_m * (1 + SIZE_SD * lasting[1]), box.width_m * (1 + SIZE_SD * lasting[2]))
        return Sighting(kind, rng.uniform(*SCORES), seen, EYE_M, range_sd_m, across_sd_m)


def hidden(actors: list[Actor], boxes: list[Box]) -> Array:
    """Those whose middle half lies behind nearer, tall things. The boxes are seen from the eye."""
    x_m, y_m, yaws_rad, lengths_m, widths_m = np.reshape([box.row for box in boxes], (-1, 5)).T
    heights_m = np.array([KINDS[actor.kind].size_m[2] for actor in actors])
    ranges_m, bearings_rad = np.hypot(x_m, y_m), np.arctan2(y_m, x_m)
    turns_rad = yaws_rad - bearings_rad
    halves_rad = np.arctan2(lengths_m * np.abs(np.sin(turns_rad)) + widths_m * np.abs(np.cos(turns_rad)), 2 * ranges_m)
    rays_rad = bearings_rad[:, None] + halves_rad[:, None] * [-0.5, 0.0, 0.5]
    covered = np.abs(np.angle(np.exp(1j * (rays_rad[..., None] - bearings_rad)))) < halves_rad
    screens = (ranges_m < ranges_m[:, None]) & (heights_m > SCREENS * heights_m[:, None])
    return np.asarray((covered & screens[:, None]).any(axis=2).all(axis=1))
