"""Coloured quads, shaded once as they are built."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core as panda

from tridrive.core.geometry import Array, Pose, unit

Colour = tuple[int, int, int]
_LIGHT = np.array([-0.3, 0.25, 0.92])
_SQUARE = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]]) / 2
_VERTEX = np.dtype([("position", np.float32, 3), ("colour", np.uint8, 4), ("uv", np.float32, 2)])


def _shade(normals: Array) -> Array:
    facing = normals @ _LIGHT / (np.linalg.norm(normals, axis=-1) + 1e-9)
    return np.asarray(0.72 + 0.36 * facing)[..., None]


class Mesh:
    def __init__(self) -> None:
        self._parts: list[Array] = []

    def quads(self, corners_m: ArrayLike, colour: ArrayLike, *, shaded: bool = False, uv: ArrayLike = 0.0) -> None:
        """N x 4 x 3 corners, anticlockwise from the front. One colour, or N x 1 x 3, or one for each corner."""
        quads = np.asarray(corners_m, dtype=float).reshape(-1, 4, 3)
        colours = np.broadcast_to(np.asarray(colour, dtype=float), quads.shape)
        if shaded:
            colours = colours * _shade(np.cross(quads[:, 2] - quads[:, 0], quads[:, 3] - quads[:, 1]))[:, None]
        vertices = np.zeros(quads.shape[:2], _VERTEX)
        vertices["position"], vertices["uv"] = quads, uv
        vertices["colour"][..., :3], vertices["colour"][..., 3] = colours.clip(0, 255), 255
        self._parts.append(vertices)

    def skin(self, rings_m: ArrayLike, colour: ArrayLike, uv: ArrayLike = 0.0) -> None:
        """A smooth surface over R x N x 3 rings, each anticlockwise as seen from the last."""
        rings = np.asarray(rings_m, dtype=float)
        normals = np.cross(np.roll(rings, -1, axis=1) - np.roll(rings, 1, axis=1), np.gradient(rings, axis=0))
        colours = np.asarray(colour, dtype=float) * _shade(normals)
        self.quads(_bands(rings), _bands(colours), uv=_bands(np.broadcast_to(uv, (*rings.shape[:2], 2))))

    def lid(self, ring_m: Array, colour: ArrayLike, *, shaded: bool = True) -> None:
        """Closes a convex ring of an even number of points."""
        self.quads(
            [ring_m[[0, index, index + 1, index + 2]] for index in range(1, len(ring_m) - 2, 2)], colour, shaded=shaded
        )

    def loft(self, bottom_m: Array, top_m: Array, colour: ArrayLike, top_colour: ArrayLike | None = None) -> None:
        """Flat walls between two anticlockwise rings, and a lid."""
        self.quads(_bands(np.array([bottom_m, top_m])), colour, shaded=True)
        self.lid(top_m, colour if top_colour is None else top_colour)

    def block(self, at: Pose, size_m: tuple[float, float], z_m: tuple[float, float], colour: ArrayLike) -> None:
        ring = at.to_parent(_SQUARE * size_m)
        self.loft(lifted(ring, z_m[0]), lifted(ring, z_m[1]), colour)

    def limb(self, joints_m: Iterable[Any], radii_m: ArrayLike, colour: ArrayLike, sides: int = 6) -> None:
        """A tube through the joints. Colours are one, or one for each joint."""
        joints = np.array(list(joints_m), dtype=float)
        axis = joints[-1] - joints[0]
        axis /= np.linalg.norm(axis)
        first = np.cross(axis, [0, 1, 0] if abs(axis[1]) < 0.7 else [1, 0, 0])
        first /= np.linalg.norm(first)
        circle = unit(np.arange(sides) * 2 * np.pi / sides) @ np.array([first, np.cross(axis, first)])
        self.skin(joints[:, None] + np.reshape(radii_m, (-1, 1, 1)) * circle, np.reshape(colour, (-1, 1, 3)))

    def ball(
        self, centre_m: ArrayLike, radii_m: ArrayLike, colour: ArrayLike, sides: int = 6, bumps: ArrayLike = 1.0
    ) -> None:
        """Five rings of that many points; `bumps` scales each point's distance from the centre."""
        heights = np.array([-1.0, -0.62, 0.05, 0.68, 1.0])[:, None, None]
        circle = unit(np.arange(sides) * 2 * np.pi / sides) * np.sqrt(1.001 - heights**2)
        offsets_m = np.concatenate([circle, np.broadcast_to(heights, (5, sides, 1))], axis=-1) * radii_m * bumps
        self.skin(offsets_m + centre_m, colour, (offsets_m[..., :2] + offsets_m[..., 2:] * [0.8, -0.9]) / 5)

    def panel(
        self, facing: Pose, width_m: float, z_m: tuple[float, float], colour: ArrayLike, uv: ArrayLike = 0.0
    ) -> None:
        """An upright rectangle, seen only from the side that it faces."""
        right, left = facing.to_parent([[0, -width_m / 2], [0, width_m / 2]])
        self.quads([[*right, z_m[0]], [*left, z_m[0]], [*left, z_m[1]], [*right, z_m[1]]], colour, uv=uv)

    def disc(
        self,
        facing: Pose,
        radius_m: float,
        z_m: float,
        colour: ArrayLike,
        corners: int = 8,
        turn_rad: float = np.pi / 8,
    ) -> None:
        """An upright regular polygon."""
        ring = unit(np.arange(corners) * 2 * np.pi / corners + turn_rad) * radius_m
        ring = ring if corners % 2 == 0 else np.vstack([ring, ring[-1]])
        points = np.column_stack([facing.to_parent(ring[:, :1] * [0, 1]), z_m + ring[:, 1]])
        self.lid(points, colour, shaded=False)

    def patch(self, radii_m: tuple[float, float], colour: ArrayLike, z_m: float = 0.02, bumps: ArrayLike = 1.0) -> None:
        """A flat blot on the ground."""
        self.lid(
            lifted(unit(np.arange(12) * np.pi / 6) * radii_m * np.reshape(bumps, (-1, 1)), z_m), colour, shaded=False
        )

    def add(self, other: Mesh, at: Pose, z_m: float) -> None:
        for part in other._parts:
            moved = part.copy()
            moved["position"][..., :2] = at.to_parent(part["position"][..., :2])
            moved["position"][..., 2] += z_m
            self._parts.append(moved)

    def all_quads(self) -> Array:
        """N x 4 vertices, each with a `position` and a `colour`."""
        return np.concatenate([np.zeros((0, 4), _VERTEX), *self._parts])

    def node(self, tile_m: float | None = None) -> panda.NodePath:
        """In tiles, a camera skips the parts that it cannot see."""
        root = panda.NodePath("mesh")
        quads = self.all_quads()
        if not len(quads):
            return root
        cells = np.floor(quads["position"][:, 0, :2] / tile_m) if tile_m else np.zeros((len(quads), 2))
        tiles = np.unique(cells @ [1, 1e4], return_inverse=True)[1]
        for tile in range(tiles.max() + 1):
            root.attach_new_node(_geometry(quads[tiles == tile]))
        return root


def lifted(points_m: Array, z_m: ArrayLike) -> Array:
    return np.concatenate([points_m, np.broadcast_to(z_m, points_m.shape[:-1])[..., None]], axis=-1)


def _bands(rings: Array) -> Array:
    following = np.roll(rings, -1, axis=1)
    return np.stack([rings[:-1], following[:-1], following[1:], rings[1:]], axis=2).reshape(-1, 4, rings.shape[-1])


def _geometry(quads: Array) -> panda.GeomNode:
    # Each vertex costs time on every frame, so equal ones are shared.
    vertices, corners = np.unique(quads.ravel().view(f"V{_VERTEX.itemsize}"), return_inverse=True)
    data = panda.GeomVertexData("mesh", panda.GeomVertexFormat.get_v3c4t2(), panda.Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(vertices.tobytes())
    triangles = panda.GeomTriangles(panda.Geom.UH_static)
    triangles.set_index_type(panda.Geom.NT_uint32)
    indices = corners.reshape(-1, 4)[:, [0, 1, 2, 0, 2, 3]]
    triangles.modify_vertices().modify_handle().copy_data_from(indices.astype(np.uint32).tobytes())
    geom = panda.Geom(data)
    geom.add_primitive(triangles)
    node = panda.GeomNode("tile")
    node.add_geom(geom)
    return node
