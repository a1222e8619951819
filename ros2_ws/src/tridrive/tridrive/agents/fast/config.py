"""VAD's sizes. Inside the network x points right and y forward, as in the published model."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

BASE_FROM_VAD = np.array([[0.0, 1.0], [-1.0, 0.0]])


@dataclass(frozen=True)
class VadConfig:
    width: int = 256
    heads: int = 8
    bev_rows: int = 100
    bev_columns: int = 100
    lowest_m: tuple[float, float, float] = (-15.0, -30.0, -2.0)
    extent_m: tuple[float, float, float] = (30.0, 60.0, 4.0)
    resnet_stages: int = 1
    """How many of ResNet-50's last stages feed the neck."""
    levels: int = 1
    layers: int = 3
    object_queries: int = 300
    object_classes: int = 10
    polylines: int = 100
    polyline_points: int = 20
    map_classes: int = 3
    modes: int = 6
    commands: int = 3
    steps: int = 6
    compact: bool = False
    """A small CNN, a fixed projection to the BEV, queries from a heat map, and a planner that sees speed and route."""


TINY = VadConfig()
BASE = replace(TINY, bev_rows=200, bev_columns=200, resnet_stages=3, levels=4, layers=6)
BENCH2DRIVE = replace(BASE, object_classes=9, map_classes=6, commands=6)

NANO_OBJECTS = ("car", "truck", "pedestrian", "cone", "barrier", "bicycle")
NANO_EDGES = ("divider", "boundary")
NANO = VadConfig(
    width=48,
    heads=2,
    bev_rows=32,
    bev_columns=16,
    lowest_m=(-12.0, -6.0, -2.0),
    extent_m=(24.0, 48.0, 4.0),
    layers=1,
    object_queries=20,
    object_classes=len(NANO_OBJECTS),
    polylines=2,
    polyline_points=6,
    map_classes=len(NANO_EDGES),
    modes=2,
    commands=1,
    compact=True,
)
