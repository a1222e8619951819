"""Leaving the lane for a while: to pass what blocks it, or to let a fast vehicle by."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import Enum

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.scene import UNKNOWN, Beside, Scene
from tridrive.core.vehicle import Vehicle
from tridrive.planning.lane import Lane
from tridrive.planning.paths import Shift, settle_m
from tridrive.planning.sight import may_enter
from tridrive.planning.things import Things

LOOK_M = 35.0  # further off, the lane is too unsure to say what blocks it
IN_THE_WAY_M = 0.3  # a thing that leaves less room beside a car in the middle of the lane blocks it
STILL_IN_WAY_M = 0.2  # and goes on doing so until it leaves this much more
RIDER_ROOM_M = 0.4  # a cyclist or a person needs this much more, and so does a thing whose outline is a guess
PARKED_LEFT_M = 0.65  # a vehicle that stands this far off the lane's middle is not queuing
AT_KERB_M = 1.2  # nor is one this far off, even before a red light
OPEN_S = 2.0  # what lies beside the lane is averaged over this long
OFFSET_S = 1.0  # its offset is averaged over this long
SURE_MPS = 1.5  # a vehicle whose velocity is less sure than this may be driving
DRIVING_MPS = 2.5  # a vehicle seen this fast is traffic...
BROKEN_DOWN_S = 90.0  # ...until it has stood longer than a red light lasts, which may be out of sight
PARKED_S = 15.0  # or this long, before a car that has not yet driven and so has joined no queue
QUEUE_M = 30.0  # a queue reaches this far back from a junction
SLOW_SHARE = 0.6  # of the cruising speed: a slower cyclist is passed
CROSSING_MPS = 0.7  # unless it moves across the lane this fast
ROW_GAP_M = 14.0  # too short to pull in between two things
SIDE_ROOMS_M = (0.45, 0.9, 1.6)  # tried beside what is passed; the widest also makes for a quicker swerve
ONCOMING_M = 1.0  # in choosing a side, the oncoming lane counts as this much further...
LEFT_M = 0.5  # ...the left as this much nearer...
ADVISED_M = 1.5  # ...and the side that advice names as this much
PULL_OUT = 4.0  # settling distances before the thing, it starts to pull out
WAIT = 3.6  # settling distances at a standstill before the thing, it waits
LEAST_WAIT_M = 5.0  # from the bumper
LOOK_OUT_M = 0.6  # it waits this far towards the side of the pass...
LINE_M = 0.2  # ...but this far inside its lane
PULLED_OUT_M = 1.0  # from here on, a pass has begun
OUT_M = 0.6  # from here on, the car has left the middle of its lane
PULL_IN_S = 2.0  # it pulls in this long ahead of a moving thing
STAY_OUT_M = 10.0  # it may put its return off by this much at a time
ABORT_MPS2 = 6.0  # a pass is given up only if braking this hard...
ABORT_M = 2.0  # ...overshoots the waiting place by no more than this
CLOSING_MPS = 3.0  # it gains on a moving thing by at least this
CHASER_MPS = 2.5  # a vehicle behind that is this much faster than the car is let by
CHASER_CRUISE_MPS = 2.0  # if it is also this much above the cruising speed
CHASER_M = 35.0  # from this near
EDGE_M = 1.6  # meanwhile its middle keeps this far from the road's edge
ASIDE_S = 12.0  # it waits no longer than this for that vehicle to pass


class State(Enum):
    KEEPING = "keeping"
    WAITING = "waiting"
    """For a gap in which to pass."""
    PASSING = "passing"
    GIVING_WAY = "giving way"
    RETURNING = "returning"


@dataclass(frozen=True, eq=False)
class Options:
    shifts: list[Shift]
    blockers: Array
    """Which of the things are to be passed."""
    about: int = -1
    """The thing that it is all for."""
    oncoming: bool = False
    wait_m: float = 0.0
    """How far behind the blockers the car waits, so that it can still steer round."""
    look_m: float = 0.0
    """The offset at which it waits, to see past them."""
    committed: bool = False
    """It is too far into the pass to go back."""


@dataclass
class _History:
    left_m: float
    stood_s: float = 0.0
    drove: bool = False


class Passing:
    def __init__(self, vehicle: Vehicle) -> None:
        self._vehicle = vehicle
        self.state = State.KEEPING
        self._histories: dict[int, _History] = {}
        self._open: dict[int, float] = {}
        """For each side, the share of late frames in which it had a lane to enter."""
        self._passed: set[int] = set()
        self._side, self._chaser = 0, -1
        self._aside_s, self._committed, self._has_driven = 0.0, False, False

    def update(
        self,
        scene: Scene,
        things: Things,
        lane: Lane,
        speed_mps: float,
        cruise_mps: float,
        step_s: float,
        *,
        joined: bool,
    ) -> Options:
        """Moves on by where the car now is, and gives the ways out of the lane that the search may try.

        `joined`: it has lately entered a stream, so a fast vehicle behind is only that stream's next.
        """
        self._remember(things, step_s)
        self._aside_s += step_s
        self._has_driven |= self.state == State.KEEPING and speed_mps > max(DRIVING_MPS, cruise_mps / 2)
        for side in (1, -1):
            is_open = float(may_enter(scene, side))
            was_open = self._open.get(side, is_open)
            self._open[side] = was_open + (is_open - was_open) * min(step_s / OPEN_S, 1.0)
        out = lane.ego_left_m * self._side > OUT_M
        blockers = self._blockers(scene, things, lane, cruise_mps)
        options = Options([], blockers)
        if blockers.any():
            self.state = (
                State.PASSING
                if lane.ego_left_m * self._side > PULLED_OUT_M or (out and self._committed)
                else State.WAITING
            )
            options = self._ways_round(scene, things, lane, blockers, speed_mps, cruise_mps)
        elif (chaser := self._chased_by(scene, things, lane, speed_mps, cruise_mps, joined=joined)) >= 0:
            self._side = int(np.sign(lane.ego_left_m))
            sides = [self._side] if abs(lane.ego_left_m) > lane.road.width_m / 3 else self._sides_same_way(scene)
            lefts_m = (side * min(lane.road.width_m, lane.edge_m(side, 0.0, 20.0) - EDGE_M) for side in sides)
            options = Options([Shift(left_m, passes=True) for left_m in lefts_m], blockers, chaser)
            self.state = State.GIVING_WAY
        else:
            self.state = State.RETURNING if out and self.state != State.KEEPING else State.KEEPING
        if self.state == State.RETURNING:
            out_m = self._side * min(abs(lane.ego_left_m), lane.road.width_m)  # or each plan would drift further
            options = Options([Shift(out_m, 0.0, STAY_OUT_M, passes=True)], blockers)
        self._committed = options.committed
        self._passed = {things.objects[one].id for one in np.flatnonzero(blockers).tolist()}
        return options

    def _remember(self, things: Things, step_s: float) -> None:
        histories = {}
        for index, one in enumerate(things.objects):
            history = histories[one.id] = self._histories.get(one.id) or _History(things.left_m[index])
            history.left_m += (things.left_m[index] - history.left_m) * min(step_s / OFFSET_S, 1.0)
            drives = things.speeds_mps[index] > DRIVING_MPS + 2 * one.velocity_sd_mps
            history.drove |= drives
            history.stood_s = 0.0 if drives else history.stood_s + step_s
        self._histories = histories

    def _blockers(self, scene: Scene, things: Things, lane: Lane, cruise_mps: float) -> Array:
        """The nearest row of things in the lane that will not drive on."""
        vehicle, riders = self._vehicle, things.are("bicycle")
        known = np.array([one.id in self._passed for one in things.objects], dtype=bool)
        reach_m = (
            vehicle.width_m / 2
            + IN_THE_WAY_M
            + _extra_room_m(things)
            + np.where(known, STILL_IN_WAY_M, -things.doubt_m)
        )
        rears_m, fronts_m = things.along_m - things.half_along_m, things.along_m + things.half_along_m
        slow = riders & (things.speeds_mps < SLOW_SHARE * cruise_mps) & (np.abs(things.leftward_mps) < CROSSING_MPS)
        stays = ~things.moves | slow | (known & (things.speeds_mps < DRIVING_MPS))
        stays &= (fronts_m > 0) & ~things.bars
        in_the_way = things.within(reach_m)
        # What lines the lane on the side of the pass bars the way back.
        lining = (things.left_m * self._side > 0) & things.within(lane.road.width_m / 2) & ~things.is_vehicle
        blockers, end_m = np.zeros(len(riders), dtype=bool), -math.inf
        for index in sorted(np.flatnonzero(stays & (in_the_way | lining)).tolist(), key=rears_m.__getitem__):
            if rears_m[index] > (end_m + ROW_GAP_M if blockers.any() else LOOK_M):
                break
            if not blockers.any() and not (known[index] and self.state == State.PASSING):
                if not in_the_way[index] or (things.along_m[index] < vehicle.front_m and not known[index]):
                    continue
                if self._may_drive_on(scene, things, lane, index):
                    break
            blockers[index], end_m = True, max(end_m, fronts_m[index])
        return blockers

    def _may_drive_on(self, scene: Scene, things: Things, lane: Lane, index: int) -> bool:
        if not things.is_vehicle[index]:
            return False
        one, along_m = things.objects[index], things.along_m[index]
        history, line = self._histories[one.id], scene.stop_line
        if abs(history.left_m) > AT_KERB_M + things.doubt_m[index] and not history.drove and along_m < lane.shared_m:
            return one.velocity_sd_mps > SURE_MPS
        if line is not None and line.signal != "green" and line.along_m < along_m + QUEUE_M:
            return True
        if lane.junction_m[0] < along_m or one.velocity_sd_mps > SURE_MPS:  # round a corner, the lane is unsure
            return True
        if one.kind == "bicycle":
            return False
        if abs(history.left_m) > PARKED_LEFT_M + things.doubt_m[index] and not history.drove:
            return False
        patience_s = BROKEN_DOWN_S if self._has_driven or history.drove else PARKED_S
        return history.stood_s < patience_s or lane.junction_m[0] < along_m + QUEUE_M

    def _ways_round(
        self, scene: Scene, things: Things, lane: Lane, blockers: Array, speed_mps: float, cruise_mps: float
    ) -> Options:
        vehicle, index = self._vehicle, np.flatnonzero(blockers)
        rears_m, fronts_m = (things.along_m[index] + sign * things.half_along_m[index] for sign in (-1, 1))
        moving_mps = max(float(things.forward_mps[index].max()), 0.0)
        stretch = 1 + moving_mps / max(cruise_mps - moving_mps, CLOSING_MPS)
        from_m, to_m = float(rears_m.min()), float(fronts_m.max()) * stretch + PULL_IN_S * moving_mps
        rooms_m = _extra_room_m(things)[index] + vehicle.width_m / 2 + things.half_across_m[index]
        needs_m = {side: float((side * things.left_m[index] + rooms_m).max()) for side in (1, -1)}

        def is_open(side: int) -> bool:
            reach_m = needs_m[side] + SIDE_ROOMS_M[0] + vehicle.width_m / 2
            return reach_m < lane.road.width_m / 2 + IN_THE_WAY_M or self._open[side] > 0.5

        if self.state != State.PASSING:
            beside, advised = {1: scene.road.left, -1: scene.road.right}, things.sides[index]
            costs_m = {
                side: needs_m[side] + ONCOMING_M * (beside[side] == Beside.ONCOMING) - ADVISED_M * (side in advised)
                for side in (1, -1)
                if is_open(side)
            }
            self._side = min(costs_m, key=lambda side: costs_m[side] - LEFT_M * (side > 0), default=0)
        shifts, edge_m = [], lane.edge_m(self._side, from_m, to_m) - vehicle.width_m / 2
        edge_m = min(edge_m, lane.road.width_m)  # for mere room it goes no further than the next lane's middle
        for room_m in SIDE_ROOMS_M if self._side else ():
            left_m = self._side * min(needs_m[self._side] + room_m, max(edge_m, needs_m[self._side] + SIDE_ROOMS_M[0]))
            start_m = from_m - vehicle.front_m - PULL_OUT * settle_m(left_m, speed_mps, vehicle)
            shifts.append(Shift(left_m, 0.0 if self.state == State.PASSING else start_m, to_m, passes=True))
        oncoming = (scene.road.left if self._side > 0 else scene.road.right) == Beside.ONCOMING
        wait_m = WAIT * settle_m(needs_m[self._side or 1] + SIDE_ROOMS_M[0], 0.0, vehicle) - vehicle.front_m
        wait_m = max(wait_m, LEAST_WAIT_M)
        too_near = from_m - vehicle.front_m - speed_mps**2 / (2 * ABORT_MPS2) < wait_m - ABORT_M
        look_m = self._side * min(LOOK_OUT_M, max(lane.road.width_m / 2 - vehicle.width_m / 2 - LINE_M, 0.0))
        committed = too_near and self.state == State.PASSING
        return Options(shifts, blockers, int(index[rears_m.argmin()]), oncoming, wait_m, look_m, committed)

    def _chased_by(
        self, scene: Scene, things: Things, lane: Lane, speed_mps: float, cruise_mps: float, *, joined: bool
    ) -> int:
        """The fast vehicle behind that the car makes way for, or -1."""
        if self.state == State.GIVING_WAY:
            index = next((index for index, one in enumerate(things.objects) if one.id == self._chaser), -1)
            lasts = index >= 0 and things.along_m[index] < self._vehicle.front_m and self._aside_s < ASIDE_S
            return index if lasts else -1
        chases = things.forward_mps - things.velocity_sd_mps / 2 > max(
            cruise_mps + CHASER_CRUISE_MPS, speed_mps + CHASER_MPS
        )
        chases &= things.is_vehicle & things.within(0.0) & (things.along_m < 0) & (things.along_m > -CHASER_M)
        free = self.state == State.KEEPING and not joined and speed_mps > DRIVING_MPS
        if not (chases.any() and self._sides_same_way(scene) and free and abs(lane.ego_left_m) < OUT_M):
            return -1
        index = int(chases.argmax())
        self._chaser, self._aside_s = things.objects[index].id, 0.0
        return index

    def _sides_same_way(self, scene: Scene) -> list[int]:
        beside = {-1: scene.road.right, 1: scene.road.left}
        return [side for side in beside if beside[side] == Beside.SAME_WAY and self._open[side] > 0.5]


def _extra_room_m(things: Things) -> Array:
    return RIDER_ROOM_M * things.are("bicycle", "pedestrian", UNKNOWN)
