"""The perception box: a frame's windows to a scene. It alone remembers where things are."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from tridrive.core.camera import Camera
from tridrive.core.clock import to_s
from tridrive.core.geometry import Array, Pose
from tridrive.core.records import EgoState, Frame, Observation, RouteHint, View
from tridrive.core.reprojection import Pyramid
from tridrive.core.scene import SECTORS, Conditions, Road, Scene, SceneObject
from tridrive.core.settings import PerceptionSettings
from tridrive.perception import lane_clues, outputs
from tridrive.perception.ground import LAYERS, SHAPE, GroundMap
from tridrive.perception.looker import Look, Looker
from tridrive.perception.reader import Reading, sigmoid
from tridrive.perception.roads import RoadWatch
from tridrive.perception.signals import SignalWatch
from tridrive.perception.tracker import Tracker
from tridrive.perception.vetting import Vetting
from tridrive.perception.weights import LANES
from tridrive.perception.windows import PATCH_PX, Window, cut_windows, windows_of

if TYPE_CHECKING:
    from torch import nn

FORGETS_S = 3.0  # after a longer gap, nothing that it remembers still holds
FOG_LOSS = 0.4  # of the distance seen, in the thickest fog


class Perceiver:
    def __init__(self, settings: PerceptionSettings) -> None:
        import cv2

        cv2.setNumThreads(1)  # its idle threads spin, on cores that the encoder needs
        self._looker = Looker(settings)
        example = [np.zeros((1, LAYERS, *SHAPE), np.float32), np.zeros((1, lane_clues.CLUES), np.float32)]
        self._lanes = self._looker.weights.graph(LANES, _lane_finder, example)
        self._last: tuple[str, EgoState] | None = None
        self._forget()

    def _find_lane(self, layers: Array, clues: Array) -> tuple[Array, Array]:
        stages_m, facts = self._lanes([layers[None], clues[None]])
        return stages_m[0, -1].astype(float), facts[0]

    def _forget(self) -> None:
        self._looker.forget()
        self._ground, self._roads = GroundMap(), RoadWatch(self._find_lane)
        self._signals, self._tracker, self._vetting = SignalWatch(), Tracker(), Vetting()

    def see(self, frame: Frame) -> Scene:
        ego, (episode, last) = frame.ego, self._last or (None, frame.ego)
        step_s, moved = to_s(ego.stamp_ns - last.stamp_ns), ego.pose_odom.seen_from(last.pose_odom)
        if episode != frame.id.episode or not 0 < step_s <= FORGETS_S:
            self._forget()
            step_s, moved = FORGETS_S, Pose()
        self._last = frame.id.episode, ego
        look = self._looker.look(frame.views[View.WINDOWS], frame.cameras, step_s)
        road = self._road(look, frame.route, moved, step_s)
        objects = self._vetting.update(self._tracker.update(look.sightings, ego, road), road)
        return self._scene(ego, objects, road, look, frame.cameras, step_s)

    def see_still(self, seen: Observation) -> Scene:
        """Of one frame by itself. Nothing is tracked, so each sighting is an object, and all stand."""
        self._forget()
        self._last = None
        windows = cut_windows({name: Pyramid(picture) for name, picture in seen.pictures.items()}, seen.cameras)
        look = self._looker.look(windows, seen.cameras, FORGETS_S)
        objects = tuple(
            SceneObject(number, one.kind, one.score, one.box_base, place_sd_m=one.range_sd_m)
            for number, one in enumerate(look.sightings, 1)
        )
        road = self._road(look, seen.route, Pose(), FORGETS_S)
        return self._scene(seen.ego, objects, road, look, seen.cameras, FORGETS_S)

    def _road(self, look: Look, route: RouteHint, moved: Pose, step_s: float) -> Road:
        layers = self._ground.update(look.readings, look.tilts_rad, moved, step_s)
        return self._roads.update(layers, route, moved, step_s)

    def _scene(
        self,
        ego: EgoState,
        objects: tuple[SceneObject, ...],
        road: Road,
        look: Look,
        cameras: Sequence[Camera],
        step_s: float,
    ) -> Scene:
        conditions = _conditions(look.readings)
        sight_m = _sight_m(windows_of(cameras)) * (1 - FOG_LOSS * conditions.fog)
        stop_line = self._signals.update(look.lights, road, step_s)
        return Scene(ego.stamp_ns, objects, road, sight_m, tuple(look.lights), stop_line, conditions)


def _lane_finder() -> nn.Module:
    from tridrive.perception.lane_finder import LaneFinder

    return LaneFinder()


def _conditions(readings: Sequence[Reading]) -> Conditions:
    """From the largest window."""
    return Conditions(*sigmoid(readings[0].said[..., outputs.CONDITIONS]).mean(axis=(0, 1)).tolist())


def _sight_m(windows: Sequence[Window]) -> Array:
    sight_m, bearings_rad = np.zeros(SECTORS), np.arange(SECTORS) * math.tau / SECTORS
    for window in windows:
        reach_rad = window.columns * PATCH_PX / window.zone.focal_px / 2 + math.pi / SECTORS / 2
        covered = np.cos(bearings_rad - window.bearing_rad) >= math.cos(min(reach_rad, math.pi))
        sight_m = np.maximum(sight_m, covered * window.zone.sight_m)
    return sight_m
