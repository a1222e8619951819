"""The names that sizes and datasets give to the same things."""

from __future__ import annotations

from collections.abc import Sequence

SOLIDS = ("car", "truck", "pedestrian", "cone", "barrier", "bicycle")
"""What the supervisor is told of."""
_STAND_INS = {
    **dict.fromkeys(("bus", "construction_vehicle", "trailer", "van"), "truck"),
    **dict.fromkeys(("red", "yellow", "green"), "traffic_light"),
    "motorcycle": "bicycle",
    "traffic_cone": "cone",
    "cone": "traffic_cone",
    "barrier": "traffic_cone",
    "stop": "traffic_sign",
}


def class_for(kind: str, classes: Sequence[str]) -> str | None:
    """The class of that name, or else the one that stands in for it."""
    return next((name for name in (kind, _STAND_INS.get(kind)) if name in classes), None)
