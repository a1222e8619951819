"""What is known about one frame, in the project's own frames and words."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from tridrive.coordinator.complexity import COUNT_RANGE_M, Factors
from tridrive.core.decisions import must_yield
from tridrive.core.records import SITUATION_OF, Command, Decision, SpeedAction, Trajectory

MISTAKE_M = (2.0, 0.7)
"""Along and across, two seconds ahead."""
FOG_FROM, RAIN_FROM, SNOW_FROM = 40.0, 30.0, 25.0
ILLUMINATION_BY_SUN_DEG = ((25.0, "normal"), (10.0, "low"), (0.0, "mid"), (-math.inf, "high"))
UNUSUAL = ("cone", "traffic_cone", "obstacle")
Point = tuple[float, float]


class LabelledObject(BaseModel):
    id: str = ""
    kind: str
    """car, truck, bicycle, pedestrian, cone, barrier or obstacle; or one of nuScenes' classes."""
    centre_m: Point
    size_m: tuple[float, float, float]
    yaw_rad: float
    speed_mps: float
    up_m: float | None = None
    """The height of its centre. Without one it stands on the ego's own plane."""
    future_m: list[Point] | None = None
    """Its centre at each step, as far as that is known. Without any, it keeps its velocity."""


class Signal(BaseModel):
    kind: str
    """red, yellow or green for a lit lamp, or stop for the sign."""
    centre_m: tuple[float, float, float]
    yaw_rad: float


class LaneEdge(BaseModel):
    kind: str
    points_m: list[Point]


class Lesson(BaseModel):
    """What a driver should learn from the frame. Our clips store it; for the real ones it is derived."""

    waypoints_m: list[Point]
    decision: Decision
    situation: str
    edges: list[LaneEdge]
    factors: Factors
    perturbed: bool = False
    long_tail: bool = False
    path_m: list[Point] = []
    """Where the expert would drive, however slowly."""
    signals: list[Signal] = []
    lane_centres: list[tuple[float, float, float]] = []
    """x, y and yaw, along every lane nearby."""
    learner_waypoints_m: list[Point] | None = None
    """What the fast agent planned here, where it drove."""


class Label(Lesson):
    """Positions are in `base_link`."""

    speed_mps: float
    command: Command
    target_m: Point
    objects: list[LabelledObject]


def is_mistake(planned: Trajectory, expert: Trajectory) -> bool:
    return bool((abs(planned.at(2.0) - expert.at(2.0)) > MISTAKE_M).any())


def situation_of(
    objects: Sequence[LabelledObject], speed: SpeedAction, *, red: bool = False, sign: bool = False
) -> str:
    """Why a car that brakes may be doing so, where no expert says."""
    ahead = sorted(
        (found.centre_m[0], found.kind)
        for found in objects
        if 0 < found.centre_m[0] < 20 and abs(found.centre_m[1]) < 2.5
    )
    causes = [*["light"] * red, *(SITUATION_OF.get(kind, "obstacle") for _, kind in ahead), *["sign"] * sign]
    return causes[0] if causes and must_yield(causes[0], speed) else "clear"


def factors_of_objects(objects: Sequence[LabelledObject], *, unusual: bool = False) -> dict[str, Any]:
    near = [found.kind for found in objects if math.hypot(*found.centre_m) < COUNT_RANGE_M]
    shift = unusual or any(kind in UNUSUAL for kind in near)
    return {"boxes": len(near), "participant_types": len(set(near)), "distribution_shift": shift}


def factors_of(weather: dict[str, float], objects: Sequence[LabelledObject], *, unusual: bool = False) -> Factors:
    """Table 1's factors, from CARLA's weather parameters and the boxes."""
    skies = (("snow", "snow", SNOW_FROM), ("fog", "fog_density", FOG_FROM), ("rainy", "precipitation", RAIN_FROM))
    sun_deg = weather.get("sun_altitude_angle", 90.0)
    return Factors(
        weather=next((name for name, key, lowest in skies if weather.get(key, 0.0) >= lowest), "clear"),
        illumination=next(name for lowest, name in ILLUMINATION_BY_SUN_DEG if sun_deg >= lowest),
        **factors_of_objects(objects, unusual=unusual),
    )
