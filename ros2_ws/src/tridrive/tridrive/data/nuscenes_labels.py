"""nuScenes' boxes, their futures and its vector map, as examples to learn from."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import numpy as np

from tridrive.core.files import read_json
from tridrive.core.geometry import Array, Pose
from tridrive.core.records import STEPS, Observation
from tridrive.data.clips.labels import LabelledObject
from tridrive.data.examples import Example, Line, true_future_m
from tridrive.data.map_lines import MapLines, require_shapely
from tridrive.data.nuscenes import Row, parsing, read_samples, rotation_of, table

RANGE_M = 60.0
KINDS = {
    **{f"vehicle.{name}": name for name in ("car", "truck", "trailer", "motorcycle", "bicycle")},
    **{f"vehicle.bus.{name}": "bus" for name in ("bendy", "rigid")},
    **{
        f"human.pedestrian.{name}": "pedestrian" for name in ("adult", "child", "construction_worker", "police_officer")
    },
    "vehicle.construction": "construction_vehicle",
    "movable_object.barrier": "barrier",
    "movable_object.trafficcone": "traffic_cone",
}
"""The ten classes of its detection task."""


class LabelledScenes:
    """The large tables are read only when a scene is asked for."""

    def __init__(self, root: Path, tables: Path, *, with_map: bool) -> None:
        self._root, self._tables, self._with_map = root, tables, with_map
        self._maps: dict[str, MapLines | None] = {}
        with parsing(tables):
            self._scenes, logs = (
                {scene["name"]: scene for scene in table(tables, "scene").values()},
                table(tables, "log"),
            )
            self._logs = {name: logs[scene["log_token"]] for name, scene in self._scenes.items()}
        self.names = sorted(self._scenes)

    def log(self, scene: str) -> Row:
        return self._logs[scene]

    def description(self, scene: str) -> str:
        return str(self._scenes[scene].get("description") or "")

    def observations(self, scene: str) -> list[Observation]:
        with parsing(self._tables):
            return [seen for _, _, seen in self._samples[scene]]

    def key_frames(self, scene: str) -> Iterator[tuple[str, Observation, Array | None, list[LabelledObject] | None]]:
        """Each with its token, the waypoints that were driven from it, and its boxes."""
        track = [seen.ego for seen in self.observations(scene)]
        with parsing(self._tables):
            for token, pose, seen in self._samples[scene]:
                objects = list(self._objects(token, pose, seen.ego.pose_odom)) if self._boxes else None
                yield token, seen, true_future_m(seen.ego, track), objects

    def examples(self, scene: str) -> Iterator[Example]:
        with parsing(self._tables):
            lines = self._map(scene) if self._with_map else None
        for _, seen, waypoints_m, objects in self.key_frames(scene):
            if waypoints_m is not None:
                yield Example(seen, waypoints_m, objects, lines.around(seen.ego.pose_odom) if lines else None)

    @cached_property
    def _samples(self) -> dict[str, list[tuple[str, Row, Observation]]]:
        by_scene = defaultdict(list)
        for sample in read_samples(self._root, self._tables):
            by_scene[sample[2].episode].append(sample)
        return by_scene

    @cached_property
    def _boxes(self) -> dict[str, Row]:
        """Empty in the test split."""
        return table(self._tables, "sample_annotation")

    @cached_property
    def _seen_in(self) -> dict[str, list[tuple[str, Row]]]:
        """By sample, each with its kind. A box that no lidar point hit is hidden."""
        categories, instances = table(self._tables, "category"), table(self._tables, "instance")
        by_sample = defaultdict(list)
        for box in self._boxes.values():
            kind = KINDS.get(categories[instances[box["instance_token"]]["category_token"]]["name"])
            if kind and box["num_lidar_pts"] + box["num_radar_pts"]:
                by_sample[box["sample_token"]].append((kind, box))
        return by_sample

    def _objects(self, sample: str, pose: Row, base_link: Pose) -> Iterator[LabelledObject]:
        upward = rotation_of(pose)[:, 2]
        for kind, box in self._seen_in[sample]:
            track = [box]
            while len(track) <= STEPS and track[-1]["next"] in self._boxes:
                track.append(self._boxes[track[-1]["next"]])
            centre_m, *future_m = base_link.to_child([step["translation"][:2] for step in track]).tolist()
            if math.hypot(*centre_m) < RANGE_M:
                (width_m, length_m, height_m), (cos, sin) = box["size"], rotation_of(box)[:2, 0]
                yield LabelledObject(
                    kind=kind,
                    centre_m=centre_m,
                    up_m=np.subtract(box["translation"], pose["translation"]) @ upward,
                    size_m=(length_m, width_m, height_m),
                    yaw_rad=math.atan2(sin, cos) - base_link.yaw_rad,
                    speed_mps=0.0,  # its future gives the velocity
                    future_m=future_m,
                )

    def _map(self, scene: str) -> MapLines | None:
        location = self._logs[scene]["location"]
        if location not in self._maps:
            path = self._root / "maps" / "expansion" / f"{Path(location).name}.json"
            with parsing(path):
                self._maps[location] = MapLines(list(_map_lines(read_json(path)))) if path.is_file() else None
        return self._maps[location]


def _map_lines(layers: dict[str, list[Row]]) -> Iterator[Line]:
    """VAD's three classes: dividers, the outlines of crossings, and the outline of all roads and lanes together."""
    shapely = require_shapely()
    nodes = {node["token"]: (node["x"], node["y"]) for node in layers["node"]}
    lines, polygons = ({row["token"]: row for row in layers[name]} for name in ("line", "polygon"))
    for divider in (*layers["road_divider"], *layers["lane_divider"]):
        yield "divider", np.array([nodes[token] for token in lines[divider["line_token"]]["node_tokens"]])
    for kind, names in (("ped_crossing", ["ped_crossing"]), ("boundary", ["road_segment", "lane"])):
        areas = [
            shapely.Polygon(
                [nodes[token] for token in polygon["exterior_node_tokens"]],
                [[nodes[token] for token in hole["node_tokens"]] for hole in polygon["holes"] if hole["node_tokens"]],
            ).buffer(0)
            for polygon in (polygons[row["polygon_token"]] for name in names for row in layers[name])
        ]
        for ring in shapely.get_rings(shapely.get_parts(shapely.union_all(areas))):
            yield kind, np.array(ring.coords)
