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
    warped: bool = False
    """The grid has no edge: its cells grow outwards, and `lowest_m` and `extent_m` describe its middle half."""


TINY = VadConfig()
BASE = replace(TINY, bev_rows=200, bev_columns=200, resnet_stages=3, levels=4, layers=6)
BENCH2DRIVE = replace(BASE, object_classes=9, map_classes=6, commands=6)
