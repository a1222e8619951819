"""nano's size and classes."""

from __future__ import annotations

from tridrive.agents.fast.classes import SOLIDS
from tridrive.agents.fast.config import VadConfig

SIGNALS = ("red", "yellow", "green", "stop")
CLASSES = (*SOLIDS, *SIGNALS)
EDGES = ("divider", "boundary")
NANO = VadConfig(
    width=32,
    heads=2,
    bev_rows=24,
    bev_columns=20,
    lowest_m=(-8.0, -2.0, -2.0),
    extent_m=(16.0, 28.0, 6.0),
    warped=True,
    layers=1,
    object_queries=24,
    object_classes=len(CLASSES),
    polylines=2,
    polyline_points=6,
    map_classes=len(EDGES),
    modes=2,
    commands=1,
)
