"""A map's lines, looked up by place."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from tridrive.core.errors import InputError
from tridrive.core.geometry import Pose
from tridrive.data.examples import Line

NEARBY_M, MIN_LENGTH_M = 40.0, 1.0


def require_shapely() -> Any:
    try:
        import shapely
    except ImportError as error:
        raise InputError("map labels need shapely; install tridrive[train]") from error
    return shapely


def cut_to(lines: Sequence[Line], lowest_m: Sequence[float], highest_m: Sequence[float]) -> Iterator[Line]:
    """The parts inside a rectangle. Pieces of one kind that meet end to end become one line."""
    for kind in dict.fromkeys(kind for kind, _ in lines):
        shapely = require_shapely()
        whole = shapely.MultiLineString([points_m.round(2) for its_kind, points_m in lines if its_kind == kind])
        for part in shapely.get_parts(shapely.line_merge(shapely.clip_by_rect(whole, *lowest_m, *highest_m))):
            if part.length > MIN_LENGTH_M:
                yield kind, np.array(part.coords)


class MapLines:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = [(kind, points_m) for kind, points_m in lines if len(points_m) > 1]
        self._bounds_m = np.reshape([(points.min(axis=0), points.max(axis=0)) for _, points in self._lines], (-1, 2, 2))

    def around(self, base_link: Pose) -> list[Line]:
        """Those that may come near, whole and in `base_link`."""
        near = (
            np.abs(base_link.xy.clip(self._bounds_m[:, 0], self._bounds_m[:, 1]) - base_link.xy).max(axis=1) < NEARBY_M
        )
        return [(self._lines[index][0], base_link.to_child(self._lines[index][1])) for index in np.flatnonzero(near)]
