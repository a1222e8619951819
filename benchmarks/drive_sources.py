"""Reads the three real drives of the test data, each with its labelled vehicles and people."""

from __future__ import annotations

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from tridrive.carla.navigation import Globe
from tridrive.core.camera import FRONT, Camera
from tridrive.core.clock import to_ns
from tridrive.core.files import read_json
from tridrive.core.geometry import Array, Pose, wrap_angle
from tridrive.core.records import Command, EgoState, Observation, RouteHint
from tridrive.core.rig import CameraMount
from tridrive.data.clips.annotations import ORIGIN_AHEAD_M
from tridrive.data.nuscenes import read_samples, table
from tridrive.data.pictures import LazyPictures

VEHICLE, PERSON = "vehicle", "person"
KITTI_IMU_M = (-0.05, 0.32, 0.93)
"""In `base_link`, from the drawing of KITTI's car."""
BUILDING_TAG, PERSON_TAG, VEHICLE_TAG, WALL_TAG = 1, 4, 10, 11
LEAST_PIXELS = 3
"""A smaller patch in the view from above is a piece of something under a tree or a pole."""
UNHIDDEN_SHARE = 0.8
NUSCENES_UNHIDDEN = "4"
"""Its highest level of visibility, 80 to 100%."""


class Label(NamedTuple):
    kind: str
    centre_base_m: Array
    is_unhidden: bool


Labelled = tuple[Observation, list[Label]]


def read_kitti(folder: Path) -> Iterator[Labelled]:
    """It has no route. Its cyclists and trams are vehicles."""
    calibration, rows = read_json(folder / "calibration.json"), read_json(folder / "frames.json")
    base_from_imu = _rigid(np.column_stack([np.eye(3), KITTI_IMU_M]))
    base_from_lidar = base_from_imu @ np.linalg.inv(_rigid(calibration["Tr_imu_to_velo"]))
    intrinsics = np.array(calibration["P2"])[:, :3]
    baseline = _rigid(np.linalg.solve(intrinsics, calibration["P2"]))
    optical_from_lidar = baseline @ _rigid(calibration["R0_rect"]) @ _rigid(calibration["Tr_velo_to_cam"])
    width, height = calibration["size"]
    camera = Camera(FRONT, width, height, intrinsics, base_from_lidar @ np.linalg.inv(optical_from_lidar))
    globe = Globe(rows[0]["lat"], rows[0]["lon"])
    for row in rows:
        x_m, y_m = globe.place_m(row["lat"], row["lon"])
        pose = Pose(x_m, y_m, row["roll_pitch_yaw"][2]).moved(-KITTI_IMU_M[0], -KITTI_IMU_M[1])
        ego = EgoState(to_ns(row["time_s"]), pose, row["speed_mps"])
        pictures = LazyPictures({FRONT: folder / f"front/{row['frame']:04}.jpg"}, str(folder))
        labels = [
            Label(VEHICLE, (base_from_lidar @ [*box["bottom_centre_velo"], 1.0])[:2], box["occlusion"] == 0)
            for box in row["boxes"]
        ]
        yield Observation("kitti", ego, RouteHint(), (camera,), pictures, "KITTI"), labels


def _rigid(rows: Any) -> Array:
    matrix = np.eye(4)
    matrix[:3, : np.shape(rows)[1]] = rows
    return matrix


def read_carla(folder: Path) -> Iterator[Labelled]:
    calibration, rows = read_json(folder / "calibration.json"), read_json(folder / "measurements.json")
    mounts, above = calibration["cameras"], calibration["topdown"]
    cameras = tuple(_carla_camera(name, mount) for name, mount in mounts.items())
    pixel_m = 2 * above["z"] * math.tan(math.radians(above["fov"] / 2)) / above["width"]
    for row in rows:
        pose = Pose(row["y"], row["x"], wrap_angle(math.pi / 2 - row["theta"])).moved(-ORIGIN_AHEAD_M)
        ego = EgoState(to_ns(1 + row["frame"] / calibration["rate_hz"]), pose, max(row["speed"], 0.0))
        x_m, y_m = pose.to_child([row["y_command"], row["x_command"]]).tolist()
        route = RouteHint(_command_at(row["x_command"], row["y_command"], rows), (x_m, y_m))
        files = {f"CAM_{name.upper()}": folder / name / f"{row['frame']:04}.jpg" for name in mounts}
        with Image.open(folder / f"topdown/{row['frame']:04}.png") as tags:
            labels = list(_labels_from_above(np.asarray(tags), pixel_m, mounts["front"]["x"]))
        yield Observation("carla", ego, route, cameras, LazyPictures(files, str(folder)), "CARLA"), labels


def _carla_camera(name: str, mount: dict[str, Any]) -> Camera:
    return CameraMount(
        x_m=mount["x"] + ORIGIN_AHEAD_M,
        y_m=-mount["y"],
        z_m=mount["z"],
        yaw_deg=-mount["yaw"],
        fov_deg=mount["fov"],
        width=mount["width"],
        height=mount["height"],
    ).camera(f"CAM_{name.upper()}")


def _command_at(x_m: float, y_m: float, rows: list[dict[str, Any]]) -> Command:
    """A hint says what to do at its point. The data has that in the frame that is nearest to the point."""
    nearest = min(rows, key=lambda row: math.hypot(row["x"] - x_m, row["y"] - y_m))
    return list(Command)[int(nearest["command"]) - 1]


def _labels_from_above(tags: Array, pixel_m: float, eye_ahead_m: float) -> Iterator[Label]:
    """A rider is part of the vehicle that it touches. Buildings, walls and other vehicles hide a thing."""
    things, middle = np.isin(tags, (PERSON_TAG, VEHICLE_TAG)), np.array(tags.shape) / 2
    patches = ndimage.label(ndimage.binary_dilation(things), np.ones((3, 3)))[0] * things
    own = patches[tuple(middle.astype(int))]
    opaque = np.isin(tags, (BUILDING_TAG, WALL_TAG, VEHICLE_TAG)) & (patches != own)
    eye = middle - [eye_ahead_m / pixel_m, 0.0]
    for number in np.setdiff1d(patches[things], [own]):
        pixels = np.argwhere(patches == number) + 0.5
        if len(pixels) >= LEAST_PIXELS:
            rays = tuple(np.linspace(eye, pixels, len(tags)).astype(int).transpose(2, 0, 1))
            is_hidden = (opaque[rays] & (patches[rays] != number)).any(axis=0)
            centre_m = (middle - (pixels.min(axis=0) + pixels.max(axis=0)) / 2) * pixel_m + [ORIGIN_AHEAD_M, 0.0]
            kind = VEHICLE if (tags[patches == number] == VEHICLE_TAG).any() else PERSON
            yield Label(kind, centre_m, bool(1 - is_hidden.mean() >= UNHIDDEN_SHARE))


def read_nuscenes(root: Path) -> Iterator[Labelled]:
    tables = root / "v1.0-mini"
    categories, instances, boxes = (table(tables, name) for name in ("category", "instance", "sample_annotation"))
    kinds = {"vehicle": VEHICLE, "human": PERSON}
    for sample, _, seen in read_samples(root, tables):
        labels = []
        for box in (box for box in boxes.values() if box["sample_token"] == sample):
            category = categories[instances[box["instance_token"]]["category_token"]]["name"]
            if kind := kinds.get(category.partition(".")[0]):
                centre_m = seen.ego.pose_odom.to_child(box["translation"][:2])
                labels.append(Label(kind, centre_m, box["visibility_token"] == NUSCENES_UNHIDDEN))
        yield seen, labels
