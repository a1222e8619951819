"""Time is integer nanoseconds."""

NS_PER_S = 1_000_000_000
SAME_MOMENT_NS = 60_000_000
"""Cameras that follow a spinning lidar fire up to 50 ms apart."""
BACK_IN_TIME_NS = 500_000_000
"""A stamp that goes back further is no late message, but a new start."""
JITTER = 0.1
"""The share of a period by which a frame may come early."""


def to_ns(seconds: float) -> int:
    return round(seconds * NS_PER_S)


def to_s(nanoseconds: int) -> float:
    return nanoseconds / NS_PER_S


def period_passed(period_s: float, elapsed_ns: int, frames: int) -> bool:
    """After so many frames. One that is a little early counts, unless the next would be nearer to the time."""
    half_a_frame_ns = elapsed_ns // max(2 * frames, 2)
    return elapsed_ns + min(to_ns(JITTER * period_s), half_a_frame_ns) >= to_ns(period_s)
