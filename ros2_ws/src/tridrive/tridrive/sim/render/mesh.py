"""Coloured triangles, shaded once as they are built."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike
from panda3d import core as panda

from tridrive.core.geometry import Array, Pose, unit

Colour = tuple[int, int, int]
_SUN = np.array([0.45, 0.3, 0.84])
_SQUARE = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]]) / 2
_VERTEX = np.dtype([("position", np.float32, 3), ("colour", np.uint8, 4)])


class Mesh:
    def __init__(self) -> None:
        self._quads: list[Array] = []
        self._colours: list[Array] = []

    def quads(self, corners_m: ArrayLike, colour: ArrayLike, *, shaded: bool = False) -> None:
        """N x 4 x 3 corners, anticlockwise as seen from the front, with one colour or one each."""
        quads = np.asarray(corners_m, dtype=float).reshape(-1, 4, 3)
        colours = np.broadcast_to(np.asarray(colour, dtype=float), (len(quads), 3))
        if shaded:
            normals = np.cross(quads[:, 2] - quads[:, 0], quads[:, 3] - quads[:, 1])
            normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-9
            colours = colours * (0.76 + 0.24 * normals @ _SUN)[:, None]
        self._quads.append(quads)
        self._colours.append(colours)

    def loft(self, bottom_m: Array, top_m: Array, colour: Colour, top_colour: Colour | None = None) -> None:
        """Walls between two anticlockwise rings of an even number of points, and a lid."""
        walls = np.stack([bottom_m, np.roll(bottom_m, -1, axis=0), np.roll(top_m, -1, axis=0), top_m], axis=1)
        self.quads(walls, colour, shaded=True)
        lid = [top_m[[0, index, index + 1, index + 2]] for index in range(1, len(top_m) - 2, 2)]
        self.quads(lid, top_colour or colour, shaded=True)

    def block(
        self,
        at: Pose,
        size_m: tuple[float, float],
        z_m: tuple[float, float],
        colour: Colour,
        taper: tuple[float, float] = (1.0, 1.0),
        top_colour: Colour | None = None,
    ) -> None:
        bottom, top = at.to_parent(_SQUARE * size_m), at.to_parent(_SQUARE * size_m * taper)
        self.loft(lifted(bottom, z_m[0]), lifted(top, z_m[1]), colour, top_colour)

    def column(self, at: Pose, radii_m: tuple[float, float], z_m: tuple[float, float], colour: Colour) -> None:
        ring = unit(np.arange(6) * np.pi / 3)
        self.loft(lifted(at.xy + ring * radii_m[0], z_m[0]), lifted(at.xy + ring * radii_m[1], z_m[1]), colour)

    def panel(self, facing: Pose, width_m: float, z_m: tuple[float, float], colour: Colour) -> None:
        """An upright rectangle, seen only from the side that it faces."""
        right, left = facing.to_parent([[0, -width_m / 2], [0, width_m / 2]])
        self.quads([[*right, z_m[0]], [*left, z_m[0]], [*left, z_m[1]], [*right, z_m[1]]], colour)

    def disc(self, facing: Pose, radius_m: float, z_m: float, colour: Colour) -> None:
        """An upright octagon."""
        ring = unit((np.arange(8) + 0.5) * np.pi / 4) * radius_m
        points = np.column_stack([facing.to_parent(np.column_stack([np.zeros(8), ring[:, 0]])), z_m + ring[:, 1]])
        self.quads(points[[[0, 1, 2, 3], [0, 3, 4, 7], [4, 5, 6, 7]]], colour)

    def node(self, tile_m: float | None = None) -> panda.NodePath:
        """In tiles, a camera skips the parts that it cannot see."""
        root = panda.NodePath("mesh")
        if not self._quads:
            return root
        quads, colours = np.concatenate(self._quads), np.concatenate(self._colours)
        cells = np.floor(quads[:, 0, :2] / tile_m) if tile_m else np.zeros((len(quads), 2))
        tiles = np.unique(cells, axis=0, return_inverse=True)[1].ravel()
        for tile in range(tiles.max() + 1):
            root.attach_new_node(_geometry(quads[tiles == tile], colours[tiles == tile]))
        return root


def lifted(points_m: Array, z_m: float) -> Array:
    return np.concatenate([points_m, np.full((*points_m.shape[:-1], 1), z_m)], axis=-1)


def _geometry(quads: Array, colours: Array) -> panda.GeomNode:
    vertices = np.zeros((len(quads), 4), _VERTEX)
    vertices["position"] = quads
    vertices["colour"] = np.column_stack([colours.clip(0, 255), np.full(len(quads), 255)])[:, None]
    data = panda.GeomVertexData("mesh", panda.GeomVertexFormat.get_v3c4(), panda.Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(vertices.tobytes())
    triangles = panda.GeomTriangles(panda.Geom.UH_static)
    triangles.set_index_type(panda.Geom.NT_uint32)
    indices = 4 * np.arange(len(quads))[:, None] + [0, 1, 2, 0, 2, 3]
    triangles.modify_vertices().modify_handle().copy_data_from(indices.astype(np.uint32).tobytes())
    geom = panda.Geom(data)
    geom.add_primitive(triangles)
    node = panda.GeomNode("tile")
    node.add_geom(geom)
    return node
