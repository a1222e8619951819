"""What the search holds against a candidate: first the gates, then named costs that know nothing of each other.

A cost of 1 is as bad as standing still on a free road.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tridrive.core.geometry import Array
from tridrive.core.scene import SceneObject
from tridrive.core.vehicle import Vehicle
from tridrive.planning.forecast import TICK_S, TICKS, TIMES_S, Forecast
from tridrive.planning.lane import Lane
from tridrive.planning.paces import BRAKING_MPS2, STANDING_MPS, Candidates, Choice
from tridrive.planning.passing import Options, State
from tridrive.planning.paths import Paths
from tridrive.planning.room import Room
from tridrive.planning.streams import Crossing, Entry
from tridrive.planning.things import Things, gap_m, gaps_m

CHECKED_TICKS = 8  # the supervisor checks two seconds, at constant velocity
GRAZE_M = 0.15  # and lets a plan graze a box by a little more than this
MOVED_M = 0.3  # it checks no plan that has moved less
NEAR_M = 9.0  # a mover that never comes this near any candidate is left out
FORESIGHT_S = 5.0  # a conflict this far off counts 1/e, since there is time to plan again
STANDING_SHARE = 0.6  # of a conflict counts while the car stands, since the other may stop...
STANDING_SD = 1.0  # ...or swerve by this many standard deviations
FOLLOWER_SHARE = 0.25  # and of one with the vehicle behind, in a stream that the car has just joined
FOLLOWER_S = 3.0  # which counts only this soon
RISK = 30.0  # for a sure collision
SETTING_OFF = 2.0  # times as much, for the gap that ends a wait
PATIENCE_S = 14.0  # a wait for a gap this long doubles the worth of progress, which grows as its square...
IMPATIENCE = 10.0  # ...up to this many times
FREE_MPS2 = 2.0  # progress is measured against speeding up like this
SHORTEST_WAY_M = 8.0  # progress is a share of at least this
OFFSET = 0.25  # for each metre off the lane's middle
PASSING_SHARE = 0.1  # of that, in a pass
WANTED_SIDE_M = 0.9  # more room beside a standing thing is no better
SQUEEZE = 0.6  # for none of it
SIDE_SD_M = 0.1  # the error of that room
HURRY = 0.06  # for driving briskly at all...
SPEEDING = 0.025  # ...and for each m/s above the cruising speed
DAWDLING = 0.5  # for not driving briskly where that is safer
PASSING_MPS = 4.0  # above the cruising speed, in the oncoming lane
OUTRUN_MPS = 1.0  # above the speed of a stream that it enters
HARSH = 0.03  # for each m/s² of braking beyond the comfortable
PAST_WAITING_PLACE = 1.2  # more than any progress that it gains
IN_STREAM = 2.0  # for stopping in a stream's way
OVERSHOOT_M = 0.5  # past the waiting place by this much is still at it
CRAWLING_MPS = 3.0  # a candidate that ends slower has not got through
CLEAR_M = 10.0  # past the waiting place by this much and still moving, it is through
WAVERING = 0.4  # for giving up a gap that it has set off for
LOSING_NERVE = 5.0  # and for that once it would stop in the stream
SWAYING = 0.05  # for each metre by which the offset differs from the last plan's
IN_THE_WAY = 2.0  # for staying in the lane of a vehicle that it should let by


@dataclass(frozen=True, eq=False)
class Situation:
    """All that the gates and the costs may read."""

    vehicle: Vehicle
    speed_mps: float
    cruise_mps: float
    lane: Lane
    things: Things
    coming: Forecast
    paths: Paths
    room: Room
    candidates: Candidates
    options: Options
    state: State
    crossing: Crossing
    waited_s: float
    last: Choice
    seen: Sequence[SceneObject]
    """The objects as perception gives them."""

    @property
    def impatience(self) -> float:
        return min(1 + (self.waited_s / PATIENCE_S) ** 2, IMPATIENCE)

    @cached_property
    def left_m(self) -> Array:
        return np.array([one.left_m for one in self.paths.shifts])[self.candidates.path]

    @cached_property
    def passes(self) -> Array:
        return np.array([one.passes for one in self.paths.shifts])[self.candidates.path]

    @cached_property
    def ends_in_the_way(self) -> Array:
        """In a stream or out of its lane. Anywhere else, the others keep clear of a car that stands."""
        ends = np.minimum(self.candidates.driven_m[:, -1].astype(int), len(self.paths.metres) - 1)
        outside = (
            np.abs(self.paths.left_m[self.candidates.path, ends]) > (self.lane.road.width_m - self.vehicle.width_m) / 2
        )
        return np.asarray(self.crossing.busy[ends] | outside)

    @cached_property
    def risks(self) -> Array:
        """Candidate by thing: about the chance of touching it."""
        ours, coming, things = self.candidates, self.coming, self.things
        risks = np.zeros((len(ours.path), len(things.objects)))
        x, y = self.paths.centres_x_m[0, ::4], self.paths.centres_y_m[0, ::4]
        apart_m2 = (coming.boxes[:, ::2, :1] - x) ** 2 + (coming.boxes[:, ::2, 1:2] - y) ** 2
        near = apart_m2.min(axis=(1, 2), initial=np.inf) < NEAR_M**2
        index = coming.index[near]
        along_m, across_m, boxes = (
            values[near].astype(np.float32) for values in (coming.along_sd_m, coming.across_sd_m, coming.boxes)
        )
        size_m = (self.vehicle.length_m, self.vehicle.width_m)
        ahead, beside, its_ahead, its_beside, aligned, crossed = gaps_m(
            ours.x_m[:, None], ours.y_m[:, None], ours.yaws_rad[:, None], size_m, boxes
        )
        deviations = np.maximum(
            np.maximum(ahead / (along_m * aligned + across_m * crossed), its_ahead / along_m),
            np.maximum(beside / (along_m * crossed + across_m * aligned), its_beside / across_m),
        )
        follows = things.behind(self.lane)
        weights = np.exp(-TIMES_S / FORESIGHT_S) * coming.weights[near, None]
        weights[follows[index]] *= FOLLOWER_SHARE * (TIMES_S <= FOLLOWER_S)
        stands = (ours.speeds_mps <= STANDING_MPS)[:, None] & ~follows[index, None]
        chances = _chance(deviations + STANDING_SD * stands) * np.where(
            stands, STANDING_SHARE * self.ends_in_the_way[:, None, None], 1.0
        )
        np.maximum.at(risks.T, index, (chances * weights).max(axis=2, initial=0.0).T)
        if not self.crossing.is_followed:
            risks[:, follows] = 0.0
        return risks


def _chance(deviations: Array) -> Array:
    """That a normal error exceeds so many standard deviations."""
    deviations = np.clip(deviations, -4.0, 6.0)
    return np.asarray(1 / (1 + np.exp(deviations * (1.6 + 0.07 * deviations * deviations))))


def touches_soon(now: Situation) -> Array:
    """The supervisor's own check, so that it has no cause to refuse the plan."""
    things, ours, soon = now.things, now.candidates, slice(CHECKED_TICKS)
    reach_m = (things.speeds_mps + ours.speeds_mps.max()) * CHECKED_TICKS * TICK_S + NEAR_M
    ahead = (things.boxes[:, 0] > now.vehicle.centre_ahead_m) & (np.hypot(*things.boxes[:, :2].T) < reach_m)
    boxes = np.repeat(things.boxes[ahead, None], CHECKED_TICKS, axis=1)
    boxes[..., :2] += (
        np.reshape([one.velocity_base_mps for one in now.seen], (-1, 2))[ahead, None] * TIMES_S[soon, None]
    )
    boxes[..., 3:] = np.maximum(boxes[..., 3:] - 2 * GRAZE_M, boxes[..., 3:] / 2)
    x, y, yaw = (values[:, None, soon] for values in (ours.x_m, ours.y_m, ours.yaws_rad))
    gaps = gap_m(x, y, yaw, (now.vehicle.length_m, now.vehicle.width_m), boxes.astype(np.float32))
    return np.asarray(((gaps < 0).any(axis=1) & (ours.driven_m[:, soon] > MOVED_M)).any(axis=1))


def starts_in_touch(now: Situation) -> Array:
    """It does not set off while a vehicle brushes past."""
    vehicle, movers = now.vehicle, now.things.boxes[now.things.moves]
    x, y, yaw = (np.array(value) for value in (vehicle.centre_ahead_m, 0.0, 0.0))
    brushed = (gap_m(x, y, yaw, (vehicle.length_m, vehicle.width_m), movers) < GRAZE_M).any()
    return np.asarray((now.candidates.speeds_mps[:, 0] > 0) & (brushed and now.speed_mps < STANDING_MPS))


def strands(now: Situation) -> Array:
    """A pass is begun only if it can be driven through."""
    ours = now.candidates
    halts = ours.yields | (ours.speeds_mps[:, -1] < STANDING_MPS)
    return np.asarray(now.passes & halts & (now.state in (State.WAITING, State.GIVING_WAY)))


def turns_back(now: Situation) -> Array:
    """Beside what it passes, steering for the lane would leave it stuck."""
    return np.asarray(~now.passes & now.options.committed)


def risk(now: Situation) -> Array:
    # Of the many frames in which it waits, some will make a gap look safer than it is.
    sets_off = (now.crossing.entry == Entry.WAITING) & (now.candidates.driven_m[:, -1] > now.crossing.busy.argmax())
    worth = np.where(now.things.is_person, now.impatience, 1.0)  # no wait makes a risk to a person acceptable
    return np.asarray(RISK * (now.risks @ worth) * np.where(sets_off, SETTING_OFF, 1.0))


def delay(now: Situation) -> Array:
    ours = now.candidates
    free_m = np.cumsum(np.minimum(now.speed_mps + FREE_MPS2 * TIMES_S, max(now.cruise_mps, now.speed_mps))) * TICK_S
    lost_m = np.maximum(free_m - ours.driven_m, 0.0).mean(axis=1)
    return np.asarray(lost_m / max(free_m.mean(), SHORTEST_WAY_M) * now.impatience)


def offset(now: Situation) -> Array:
    if now.state == State.GIVING_WAY:
        return np.asarray(IN_THE_WAY * ~now.passes)
    return np.asarray(
        OFFSET
        * np.abs(now.left_m - now.options.look_m)
        * np.where(now.passes & (now.state != State.RETURNING), PASSING_SHARE, 1.0)
    )


def squeeze(now: Situation) -> Array:
    ours = now.candidates
    beside_m = now.paths.sample(now.room.beside_m, ours.path, ours.driven_m[:, -1:])[:, 0]
    return np.asarray(SQUEEZE * np.clip(1 - beside_m / WANTED_SIDE_M, 0, 1) ** 2 + RISK * _chance(beside_m / SIDE_SD_M))


def hurry(now: Situation) -> Array:
    """For any pace but cruising; or, in the oncoming lane or a gap in a stream, for any but a brisk one."""
    ours, entering = now.candidates, now.crossing.entry == Entry.ENTERING
    borrows = now.passes & now.options.oncoming
    wanted_mps = now.cruise_mps + PASSING_MPS * borrows
    if entering:
        wanted_mps = np.maximum(wanted_mps, now.crossing.flow_mps + OUTRUN_MPS)
    unwanted = np.where(borrows | entering, DAWDLING * ~ours.brisk, HURRY * ours.brisk)
    return np.asarray(unwanted + SPEEDING * np.where(ours.brisk, np.abs(ours.top_mps - wanted_mps), 0.0))


def harshness(now: Situation) -> Array:
    braking_mps2 = (now.speed_mps - now.candidates.speeds_mps[:, 0]) / TICK_S
    return np.asarray(HARSH * np.maximum(braking_mps2 - BRAKING_MPS2, 0.0))


def bad_place(now: Situation) -> Array:
    """For giving way anywhere but before the junction and the stream."""
    ours = now.candidates
    end_m, slow = ours.driven_m[:, TICKS - 1], ours.speeds_mps[:, -1] < CRAWLING_MPS
    lingers = (
        ours.yields & (end_m > now.crossing.wait_m + OVERSHOOT_M) & (slow | (end_m < now.crossing.wait_m + CLEAR_M))
    )
    in_stream = ours.yields & slow & ~now.crossing.busy[0] & now.ends_in_the_way & now.crossing.busy.any()
    return np.asarray(PAST_WAITING_PLACE * lingers + IN_STREAM * in_stream)


def wavering(now: Situation) -> Array:
    giving_up = LOSING_NERVE if now.crossing.entry == Entry.ENTERING else WAVERING * now.last.brisk
    return np.asarray(giving_up * now.candidates.yields)


def swaying(now: Situation) -> Array:
    carries_on = now.passes & (now.left_m * now.last.left_m >= 0)
    return np.asarray(SWAYING * np.abs(now.left_m - now.last.left_m) * ~carries_on)


Judge = Callable[[Situation], Array]
GATES: tuple[Judge, ...] = (touches_soon, starts_in_touch, strands, turns_back)
"""The gravest first. A gate that no candidate passes is left to the costs."""
COSTS: tuple[Judge, ...] = (risk, delay, offset, squeeze, hurry, harshness, bad_place, wavering, swaying)


def best(now: Situation) -> int:
    total = np.sum([cost(now) for cost in COSTS], axis=0)
    return int(np.lexsort([total, *(gate(now) for gate in reversed(GATES))])[0])
