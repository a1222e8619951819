"""Gives frames their speed and pose. What the user gave comes first, and the pictures tell the rest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from tridrive.core.camera import FRONT
from tridrive.core.clock import to_s
from tridrive.core.errors import InputError
from tridrive.core.geometry import Array, Pose, wrap_angle
from tridrive.core.records import EgoState, Observation
from tridrive.data.motion.flow import Flow, flow_between, grey_of
from tridrive.data.motion.odometer import speeds
from tridrive.data.motion.track import Track
from tridrive.data.notes import Notes
from tridrive.data.told import Told

ESTIMATED = (
    "The speed and the turns are estimated from the pictures, so the L2 is against that estimate. "
    "--track FILE or --speed gives the real ones."
)
LATEST_FIX_S = 60.0  # a receiver may take so long to find its first
BLIND = "the pictures did not show the speed, so it is guessed from the frames around"


class _Stride(NamedTuple):
    """From the frame before to this one."""

    seen: Observation
    seconds: float
    turn_rad: float
    speed_mps: float | None


class Motion:
    def __init__(self, told: Told, notes: Notes) -> None:
        self._told, self._notes, self._track = told, notes, told.track and Track(told.track)
        notes.is_motion_estimated = not self._track
        self._zero_s: float | None = None
        """When the track began, by the recording's clock."""

    def of(self, observations: Iterable[Observation]) -> Iterator[Observation]:
        """Their stamps are since 1970, or since the recording began."""
        for _, episode in groupby(observations, attrgetter("episode")):
            pose = Pose()
            for stride, estimated_mps in speeds(self._strides(episode)):
                speed_mps = estimated_mps if stride.speed_mps is None else stride.speed_mps
                half_rad = stride.turn_rad / 2 if speed_mps else 0.0
                pose = pose.moved(0.0, 0.0, half_rad).moved(speed_mps * stride.seconds, 0.0, half_rad)
                yield replace(stride.seen, ego=EgoState(stride.seen.ego.stamp_ns, pose, speed_mps))

    def _strides(self, episode: Iterable[Observation]) -> Iterator[tuple[_Stride, Flow | None, float]]:
        last: Observation | None = None
        last_grey: Array | None = None
        for seen in episode:
            now_s = to_s(seen.ego.stamp_ns)
            step_s, grey, flow = now_s - to_s((last or seen).ego.stamp_ns), None, None
            speed_mps, turn_rad = self._given(now_s, step_s)
            if last and (speed_mps is None or (turn_rad is None and speed_mps)):
                grey, camera = _grey(seen), next(one for one in seen.cameras if one.name == FRONT)
                flow = flow_between(_grey(last) if last_grey is None else last_grey, grey, camera, step_s)
            if speed_mps is None:
                self._notes.add(ESTIMATED if not self._track else "Where the track ends, the pictures give the motion.")
                if last and not (flow and flow.likeness.any()):
                    self._notes.count(BLIND)
            turn_rad = turn_rad if turn_rad is not None else flow.turn_rad if flow else 0.0
            yield _Stride(seen, step_s, turn_rad, speed_mps), flow, step_s
            last, last_grey = seen, grey

    def _given(self, now_s: float, step_s: float) -> tuple[float | None, float | None]:
        if not (track := self._track):
            if (speed_mps := self._told.speed_mps) is not None:
                self._notes.add(
                    f"The car is taken to keep {3.6 * speed_mps:.0f} km/h. Its turns come from the pictures."
                )
            return speed_mps, None
        self._zero_s = now_s - self._offset_s(track, now_s) if self._zero_s is None else self._zero_s
        time_s = now_s - self._zero_s
        before_rad, now_rad = track.heading_rad(time_s - step_s), track.heading_rad(time_s)
        return track.speed_mps(time_s), None if before_rad is None or now_rad is None else wrap_angle(
            now_rad - before_rad
        )

    def _offset_s(self, track: Track, first_s: float) -> float:
        """Many cameras have a wrong clock, so theirs counts only if it falls within the track."""
        offset_s, why = self._told.track_offset_s, ""
        if offset_s is not None and offset_s > track.seconds:
            raise InputError(f"{track.path}: lasts {track.seconds:.0f} s, which is less than --track-offset")
        if offset_s is None:
            is_within = first_s > 0 and -LATEST_FIX_S <= first_s - track.began_s < track.seconds
            offset_s = first_s - track.began_s if is_within else 0.0
            why = f", {'by their clocks' if is_within else 'since their clocks do not tell'}; --track-offset S moves it"
        self._notes.add(f"The motion is from {track.path.name}. The recording begins {offset_s:.1f} s into it{why}.")
        return offset_s


def _grey(seen: Observation) -> Array:
    return grey_of(seen.pictures[FRONT])
