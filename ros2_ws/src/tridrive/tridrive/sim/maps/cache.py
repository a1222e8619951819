"""The map around each route, kept in the user's cache so that a town is loaded once for all its routes."""

from __future__ import annotations

import io
import json
import multiprocessing
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from pathlib import Path

import numpy as np

from tridrive.bench2drive.routes import RouteSpec
from tridrive.core.errors import InputError
from tridrive.core.files import make_folder, sha256_of, write_atomically
from tridrive.core.resources import cache_dir
from tridrive.sim.maps.opendrive import Bounds, Town
from tridrive.sim.maps.roads import Lane, RoadMap
from tridrive.sim.maps.towns import town_file

_LAYOUT = 1
"""Part of each file's name. Raise it when the sampling or the layout changes."""
MARGIN_M, GRID_M = 200.0, 50.0


def bounds_of(route: RouteSpec) -> Bounds:
    xy = route.keypoints_m[:, :2]
    least, greatest = np.floor((xy.min(axis=0) - MARGIN_M) / GRID_M), np.ceil((xy.max(axis=0) + MARGIN_M) / GRID_M)
    return (least[0] * GRID_M, least[1] * GRID_M, greatest[0] * GRID_M, greatest[1] * GRID_M)


def route_map(route: RouteSpec, towns: str | None) -> RoadMap:
    path = _cached_path(town_file(route.town, towns), bounds_of(route))
    try:
        return _read(path)
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error):  # missing or damaged
        _crop_town(town_file(route.town, towns), [route])
        return _read(path)


def prepare_maps(routes: Sequence[RouteSpec], towns: str | None) -> None:
    """Crops the missing maps, each town in a process of its own, which gives its memory back."""
    missing: dict[Path, list[RouteSpec]] = defaultdict(list)
    files = {town: town_file(town, towns) for town in dict.fromkeys(route.town for route in routes)}
    for route in routes:
        if not _cached_path(files[route.town], bounds_of(route)).exists():
            missing[files[route.town]].append(route)
    for town, its_routes in missing.items():
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            pool.submit(_crop_town, town, its_routes).result()


def _crop_town(town_path: Path, routes: Sequence[RouteSpec]) -> None:
    town = Town(town_path)
    for bounds, route in {bounds_of(route): route for route in routes}.items():
        try:
            _write(_cached_path(town_path, bounds), town.crop(bounds))
        except InputError as error:
            raise InputError(f"route {route.id}: {error}") from error


@lru_cache(maxsize=64)
def _digest(path: Path, _modified_ns: int) -> str:
    return sha256_of(path)[:16]


def _cached_path(town_path: Path, bounds: Bounds) -> Path:
    name = "_".join(
        [str(_LAYOUT), _digest(town_path, town_path.stat().st_mtime_ns), *(f"{edge:.0f}" for edge in bounds)]
    )
    return cache_dir() / "maps" / f"{name}.npz"


def _write(path: Path, roads: RoadMap) -> None:
    lanes = [
        {**vars(lane), "points_m": len(lane.points_m), "yaws_rad": None}  # the arrays are stored whole
        for lane in roads.lanes.values()
    ]
    content, text = io.BytesIO(), np.frombuffer(json.dumps(lanes).encode(), np.uint8)
    # CARLA computes in single precision, so nothing is lost.
    np.savez_compressed(content, nodes=np.column_stack([roads.points_m, roads.yaws_rad]).astype(np.float32), lanes=text)
    make_folder(path.parent)
    write_atomically(path, content.getvalue())


def _read(path: Path) -> RoadMap:
    with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
        nodes, rows = stored["nodes"].astype(float), json.loads(stored["lanes"].tobytes())
    blocks = np.split(nodes, np.cumsum([row["points_m"] for row in rows])[:-1])
    return RoadMap(
        Lane(
            tuple(row["key"]),
            block[:, :3],
            block[:, 3],
            row["width_m"],
            row["junction"],
            row["signal"],
            [tuple(key) for key in row["successors"]],
            {int(side): tuple(key) for side, key in row["neighbours"].items()},
            {int(side): tuple(marking) for side, marking in row["markings"].items()},
            {int(side): [tuple(strip) for strip in strips] for side, strips in row["verge"].items()},
        )
        for row, block in zip(rows, blocks, strict=True)
    )
