"""What nano learns from one frame, as arrays."""

from __future__ import annotations

import math

import numpy as np
import torch

from tridrive.agents.fast.config import BASE_FROM_VAD
from tridrive.agents.fast.nano import sheet
from tridrive.agents.fast.nano.config import CLASSES, EDGES, NANO
from tridrive.agents.fast.nano.lift import CELLS_M, LANE_VALUES
from tridrive.agents.fast.nano.network import STOP_MEMORY_M
from tridrive.agents.fast.nano.planning import PATH_POINTS, PATH_STEP_M
from tridrive.core.geometry import Array, Polyline, unit
from tridrive.core.records import Command, Trajectory
from tridrive.core.views import fast_view, sheet_of
from tridrive.data.clips.labels import LabelledObject, Signal
from tridrive.data.examples import Example
from tridrive.data.pictures import encode_jpeg
from tridrive.training.fast.targets import line_arrays, object_arrays
from tridrive.training.store import Record

SPEEDS = 3
SIGNAL_SIZE_M = (0.3, 0.9, 0.9)
MIN_HEIGHT_PX, MAX_OUTSIDE_PX, MAX_HIDDEN = 2.2, 24.0, 0.8
LANES_KNOWN_M, LANES_CENTRE_M, HALF_LANE_M = 34.0, (0.0, 12.0), 1.9
_MIRRORED = {
    Command.LEFT: Command.RIGHT,
    Command.RIGHT: Command.LEFT,
    Command.CHANGE_LEFT: Command.CHANGE_RIGHT,
    Command.CHANGE_RIGHT: Command.CHANGE_LEFT,
}
_FLIP = np.array([-1, 1], np.float32)


def nano_record(example: Example) -> Record:
    seen, lesson = example.observation, example.lesson
    plans = [(seen.ego.speed_mps, example.waypoints_m)]
    plans += [(other.speed_mps, np.array(other.waypoints_m)) for other in lesson.alternatives] if lesson else []
    speeds_mps, waypoints_m = zip(*(plans * SPEEDS)[:SPEEDS], strict=True)
    since_stop_m = STOP_MEMORY_M if lesson is None or lesson.since_stop_m is None else lesson.since_stop_m
    signals = [_as_object(signal) for signal in lesson.signals if _faces_ego(signal)] if lesson else []
    objects = object_arrays([*(example.objects or []), *signals], CLASSES, (0.0, 0.0, 0.0))
    visible = _visible(objects["boxes"])
    edges = [(edge.kind, edge.points_m @ BASE_FROM_VAD) for edge in lesson.edges] if lesson else []
    numbers = {
        "target_m": seen.route.target_base_m @ BASE_FROM_VAD,
        "speeds_mps": speeds_mps,
        "since_stop_m": [since_stop_m if speed_mps >= 0.1 else 0.0 for speed_mps in speeds_mps],
        "waypoints_m": np.array(waypoints_m) @ BASE_FROM_VAD,
        "path_m": _path_m(example) @ BASE_FROM_VAD,
        "mirrored": [0.0],
    }
    return {
        "sheet": np.frombuffer(encode_jpeg(sheet_of(fast_view(dict(seen.pictures), seen.cameras)), 93), np.uint8),
        "command": np.array([list(Command).index(seen.route.command)]),
        **{key: np.array(value, np.float32) for key, value in numbers.items()},
        **{key: rows[visible] for key, rows in objects.items()},
        **line_arrays(edges, EDGES, NANO.polyline_points),
        "lanes": _lanes(np.array(lesson.lane_centres if lesson else [])),
        "labelled": np.array([example.objects is not None, bool(lesson and lesson.path_m)]),
    }


def mirrored(record: Record) -> Record:
    """The same frame in a world of left-hand traffic. The sheet is flipped once it is decoded."""
    command = list(Command)[record["command"][0]]
    lanes = record["lanes"].reshape(NANO.bev_rows, NANO.bev_columns, -1)[:, ::-1] * np.array([1, -1, 1, -1, 1], np.int8)
    return {
        **record,
        **{key: record[key] * _FLIP for key in ("target_m", "waypoints_m", "path_m", "offsets_m", "lines_m")},
        "command": np.array([list(Command).index(_MIRRORED.get(command, command))]),
        "boxes": record["boxes"] * np.array([-1, 1, 1, 1, 1, 1, -1, 1, -1, 1], np.float32),
        "lanes": lanes.reshape(-1, LANE_VALUES),
        "mirrored": 1 - record["mirrored"],
    }


def sightings(boxes: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """For each box and each camera: its centre's pixel and depth, and whether enough of it is in the picture."""
    pixels, depth_m, outside_px = sheet.project(boxes[..., [0, 1, 4]])
    height_px = boxes[..., 5:6].exp() * sheet.FOCALS_PX.to(boxes.device) / depth_m
    return pixels, depth_m, (height_px > MIN_HEIGHT_PX) & (outside_px < (0.45 * height_px).clamp(max=MAX_OUTSIDE_PX))


def _path_m(example: Example) -> Array:
    """The expert's, or else as much of it as was driven; NaN beyond that."""
    given = example.lesson.path_m if example.lesson else None
    path = Polyline([(0.0, 0.0), *given] if given else Trajectory(example.waypoints_m).path_m())
    along_m = PATH_STEP_M * np.arange(1, PATH_POINTS + 1)
    return np.where((along_m < path.length_m + 1.0)[:, None], path.at(along_m), np.nan)


def _faces_ego(signal: Signal) -> bool:
    return math.cos(signal.yaw_rad - math.atan2(-signal.centre_m[1], -signal.centre_m[0])) > 0.6


def _as_object(signal: Signal) -> LabelledObject:
    x, y, z = signal.centre_m
    return LabelledObject(
        kind=signal.kind, centre_m=(x, y), up_m=z, size_m=SIGNAL_SIZE_M, yaw_rad=signal.yaw_rad, speed_mps=0.0
    )


def _visible(boxes: Array) -> Array:
    """In some picture, and not hidden behind a nearer object. Buildings are not known."""
    sight = boxes[:, :2] - [0.0, 1.5]
    range_m, bearing = np.maximum(np.hypot(*sight.T), 0.5), np.arctan2(sight[:, 1], sight[:, 0])
    against = np.arctan2(boxes[:, 7], boxes[:, 6]) - bearing
    width_m, length_m, height_m = np.exp(boxes[:, [2, 3, 5]]).T
    half = np.arctan((length_m * np.abs(np.sin(against)) + width_m * np.abs(np.cos(against))) / 2 / range_m)
    apart = np.abs((bearing[:, None] - bearing + math.pi) % math.tau - math.pi)
    covered = (np.minimum(half[:, None], apart + half) - np.maximum(-half[:, None], apart - half)) / (2 * half[:, None])
    top, foot = ((boxes[:, 4] + side * height_m / 2 - 1.6) / range_m for side in (1, -1))
    blocks = (range_m < range_m[:, None] - 0.5) & (top > top[:, None] - 0.25 * (top - foot)[:, None]) & (foot < 0)
    hidden = ((covered > MAX_HIDDEN) & blocks).any(axis=1)
    return np.asarray(sightings(torch.from_numpy(boxes))[2].any(-1).numpy() & ~hidden)


def _lanes(centres: Array) -> Array:
    """`LANE_VALUES` for each cell, NaN where they are unknown."""
    cells_m, values = CELLS_M.numpy(), np.full((len(CELLS_M), LANE_VALUES), np.nan, np.float16)
    if len(centres):
        places_m, directions = centres[:, :2] @ BASE_FROM_VAD, unit(centres[:, 2]) @ BASE_FROM_VAD
        nearest = (np.square(places_m).sum(axis=1) - 2 * cells_m @ places_m.T).argmin(axis=1)
        away_m, direction = places_m[nearest] - cells_m, directions[nearest]
        along_m = (away_m * direction).sum(axis=1, keepdims=True)
        to_middle_m = away_m - along_m * direction
        on_lane = (np.hypot(*to_middle_m.T) < HALF_LANE_M) & (np.abs(along_m[:, 0]) < 2.0)
        known = np.hypot(*(cells_m - LANES_CENTRE_M).T) < LANES_KNOWN_M
        values[known, 0] = on_lane[known]
        values[known & on_lane, 1:] = np.hstack([to_middle_m, direction])[known & on_lane]
    return values
