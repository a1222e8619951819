"""How far each path is free: up to what stands on it, and up to the vehicle that it follows."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.vehicle import Vehicle
from tridrive.planning.paths import Paths
from tridrive.planning.things import Things, gap_m

SIDE_M = 0.2  # the least room beside a thing
PASSING_SIDE_M = 0.08  # in a pass, where a stop could be for good
PERSON_SIDE_M = 0.5  # and beside a person or a cyclist
GAP_M = 4.0  # it stops this far behind a vehicle or before a person, and can still steer round
PASSING_GAP_M = 0.5  # on a path round it, it needs no room to steer later
UNKNOWN_GAP_M = 7.0  # an unknown thing may be as wide as the lane
SAME_WAY_COS = 0.7  # a vehicle that heads this nearly along the lane is followed, not crossed
NEAR_M = 7.0  # from the lane's middle: no path reaches further
FAR_M = 1e4  # stands for no limit


@dataclass(frozen=True, eq=False)
class Room:
    """Each array has a row for each path."""

    stop_m: Array
    """Where `base_link` must stop for something that stands."""
    stop_for: Array
    lead_m: Array
    """Where it would have to stop if the vehicle ahead stood."""
    lead_mps: Array
    leader: Array
    beside_m: Array
    """For each metre too: the least room that it has left beside a standing thing, up to there."""


def room(paths: Paths, things: Things, vehicle: Vehicle, blockers: Array, wait_m: float) -> Room:
    """The car waits `wait_m` before the things that it means to pass, which are `blockers`."""
    leads = things.moves & (things.forward_mps > SAME_WAY_COS * things.speeds_mps)
    ahead = np.where(things.moves, things.along_m > vehicle.front_m, things.along_m + things.half_along_m > 0)
    tender = things.is_person | things.are("bicycle")  # they may stop at any step, so they block where they are
    index = np.flatnonzero((leads | ~things.moves | tender) & ahead & things.within(NEAR_M))
    count = len(paths.shifts)
    if not len(index):
        far_m, nobody = np.full(count, FAR_M), np.full(count, -1)
        return Room(far_m, nobody, far_m, np.zeros(count), nobody, np.full(paths.x_m.shape, FAR_M))
    x, y, yaw = (values[:, None] for values in (paths.centres_x_m, paths.centres_y_m, paths.yaws_rad))
    gaps = gap_m(x, y, yaw, (vehicle.length_m, vehicle.width_m), things.boxes[index, None])  # path, thing, metre
    side_m = (np.where(tender, PERSON_SIDE_M, np.where(blockers, PASSING_SIDE_M, SIDE_M)) - things.doubt_m)[index]
    # What is too near already only bars a path that comes nearer still.
    side_m = np.minimum(np.maximum(side_m, -things.half_across_m[index]), gaps[0, :, 0] - 0.05)
    touches = gaps < side_m[:, None]
    first = touches.argmax(axis=2)
    before_m = np.take_along_axis(gaps, np.maximum(first - 1, 0)[..., None], axis=2)[..., 0]
    free_m = np.where(touches.any(axis=2), first - 1 + np.clip(before_m, 0.0, 1.0), FAR_M)
    barring = things.bars & things.within(vehicle.width_m / 2 + SIDE_M - things.doubt_m)
    barring &= things.along_m > vehicle.centre_ahead_m
    to_bumper_m = things.along_m - things.half_along_m - vehicle.front_m
    free_m = np.where(barring[index], np.minimum(free_m, to_bumper_m[index]), free_m)
    passes = np.array([[one.passes] for one in paths.shifts])
    kept_m = np.where(blockers[index], np.where(passes, PASSING_GAP_M, wait_m), GAP_M)
    free_m -= np.where((things.is_unknown & ~blockers)[index], UNKNOWN_GAP_M, kept_m)
    stops_m, leads_m = np.where(leads[index], FAR_M, free_m), np.where(leads[index], free_m, FAR_M)
    stop_for, leader = index[stops_m.argmin(axis=1)], index[leads_m.argmin(axis=1)]
    beside_m = (gaps + (things.doubt_m[index] + FAR_M * leads[index])[:, None]).min(axis=1)
    lead_mps = np.maximum(things.forward_mps[leader], 0.0)
    return Room(
        stops_m.min(axis=1), stop_for, leads_m.min(axis=1), lead_mps, leader, np.minimum.accumulate(beside_m, axis=1)
    )
