"""Time is integer nanoseconds."""

NS_PER_S = 1_000_000_000
SAME_MOMENT_NS = 60_000_000
"""Cameras that follow a spinning lidar fire up to 50 ms apart."""
BACK_IN_TIME_NS = 500_000_000
"""A stamp that goes back further is no late message, but a new start."""


def to_ns(seconds: float) -> int:
    return round(seconds * NS_PER_S)


def to_s(nanoseconds: int) -> float:
    return nanoseconds / NS_PER_S
