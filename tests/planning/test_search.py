import math
from dataclasses import replace

import numpy as np
import pytest

from builders import TIMES_S, braking, ego_at
from planning.street import SIZES_M, VEHICLE, Street, Thing, bend, refused
from tridrive.control.checks import malformed
from tridrive.core.records import EgoState, RouteHint
from tridrive.core.scene import SECTORS, Conditions
from tridrive.planning.lane import LaneMemory
from tridrive.planning.planner import Planner
from tridrive.planning.things import Things


@pytest.mark.parametrize("cruise_mps", [0.0, 3.0, 14.0, 30.0])
def test_it_holds_the_cruising_speed_on_a_free_road(cruise_mps):
    waypoints_m = Street().plan(cruise_mps, cruise_mps).trajectory.waypoints_m
    assert waypoints_m == pytest.approx(np.column_stack([cruise_mps * TIMES_S, 0 * TIMES_S]), abs=0.05)


@pytest.mark.parametrize("speed_mps", [5.0, 13.0])
def test_it_ignores_parked_cars_walkers_and_oncoming_traffic(speed_mps):
    parked = [Thing("car", x_m, -2.8) for x_m in range(5, 60, 7)]
    others = [
        Thing("pedestrian", 20, -4.5, 1.4),
        Thing("car", 25, 3.5, 10, math.pi),
        Thing("car", -9, 0, speed_mps + 1),
    ]
    waypoints_m = Street(parked + others).plan(speed_mps, speed_mps).trajectory.waypoints_m
    assert waypoints_m == pytest.approx(np.column_stack([speed_mps * TIMES_S, 0 * TIMES_S]), abs=0.1)


def test_it_sets_out_along_its_own_heading_and_comes_back_gently():
    trajectory = Street().plan(12.0, 12.0, y_m=0.8).trajectory
    assert abs(trajectory.waypoints_m[0, 1]) < 0.2
    assert trajectory.waypoints_m[-1, 1] == pytest.approx(-0.8, abs=0.15)


def test_it_takes_a_bend_at_a_human_pace():
    street = Street(line=bend(1 / 30))
    drive = street.drive(8, speed_mps=8.0, cruise_mps=14.0)
    assert 1.9 < drive.speeds_mps[-1] ** 2 / 30 < 2.6
    assert np.abs(street.line.project(np.column_stack([drive.x_m, drive.y_m]))[1]).max() < 0.3


def test_it_drives_no_faster_than_it_sees_and_slower_in_rain():
    dry, wet = (Street(sight_m=np.full(SECTORS, 20.0), conditions=Conditions(precipitation=rain)) for rain in (0, 1))
    dry_mps, wet_mps = (street.plan(17.0, 30.0).trajectory.speeds_mps[-1] for street in (dry, wet))
    assert wet_mps < dry_mps - 1.0
    assert dry_mps**2 <= 2 * VEHICLE.max_braking_mps2 * 20.0 + 1.0


def test_it_follows_at_a_human_gap_and_stops_behind_a_leader_that_halts():
    drive = Street([Thing("car", 30, speed_mps=6, stops_s=12)]).drive(18, cruise_mps=10.0)
    assert 1.0 < (30 + 6 * 11.9 - 2.25 - drive.x_m[119] - VEHICLE.front_m) / 6 < 2.2
    assert drive.reasons[119] == "Following car 0."
    assert drive.speeds_mps[-1] == 0
    assert np.abs(drive.y_m).max() < 0.3


@pytest.mark.parametrize(("kind", "gap_m"), [("unknown", 7.0), ("pedestrian", 4.0)])
def test_only_its_going_away_ends_the_wait_for_a_person_or_an_unknown_thing(kind, gap_m):
    drive = Street([Thing(kind, 30, -1.2, gone_s=40)]).drive(43)
    assert 30 - SIZES_M[kind][0] / 2 - drive.x_m[399] - VEHICLE.front_m == pytest.approx(gap_m, abs=1.0)
    assert np.abs(drive.y_m[:400]).max() < 0.3
    assert drive.speeds_mps[-1] > 3.0


def test_it_does_not_count_on_a_person_in_its_lane_to_walk_on():
    drive = Street([Thing("pedestrian", 16, 0.0, 2.0, math.pi / 2, stops_s=0.45)]).drive(4, speed_mps=6.0)
    assert drive.speeds_mps[4] < 5.6


def test_it_gives_way_to_a_person_who_is_about_to_cross():
    drive = Street([Thing("pedestrian", 24, -4.5, 1.6, math.pi / 2)]).drive(9)
    assert drive.speeds_mps.min() < 6.0
    assert drive.x_m[-1] > 30


@pytest.mark.parametrize(
    ("signal", "entry_m", "stops"),
    [("red", 30, True), ("yellow", 30, True), ("yellow", 9, False), ("green", 30, False)],
)
def test_lights(signal, entry_m, stops):
    drive = Street(junction_m=(entry_m, entry_m + 15), signal=signal).drive(8)
    assert (entry_m - 3 < drive.bumper_m < entry_m) if stops else drive.speeds_mps.min() > 7.5


def test_a_stop_sign_takes_one_full_stop():
    drive = Street(junction_m=(30, 45), signal="stop").drive(12)
    standing = np.flatnonzero(drive.speeds_mps < 0.1)
    assert 26 < drive.x_m[standing[0]] + VEHICLE.front_m < 30
    assert len(standing) < 5
    assert drive.x_m[-1] > 45


def test_it_waits_clear_of_a_stream_and_crosses_in_the_first_wide_gap():
    stream = [Thing("car", 36, -y_m, 10, math.pi / 2) for y_m in (*range(0, 110, 12), 165, 177, 189)]
    drive = Street(stream, junction_m=(28, 44)).drive(18)
    assert drive.speeds_mps[80] == 0
    assert drive.x_m[80] + VEHICLE.front_m < 33
    assert drive.x_m[165] > 40


@pytest.mark.parametrize("seed", range(6))
def test_any_plan_can_be_driven_and_is_clear_if_braking_would_be(seed):
    rng, checked = np.random.default_rng(seed), 0
    for _ in range(40):
        kinds = rng.choice(list(SIZES_M), rng.integers(8))
        things = [Thing(str(kind), *rng.uniform([-20, -8, 0, -3], [55, 8, 12 * rng.integers(2), 3])) for kind in kinds]
        street = Street(
            things, bend(rng.choice([0.0, rng.uniform(-0.08, 0.08)])), junction_m=rng.choice([None, 1]) and (10, 30)
        )
        ego = ego_at(speed_mps=rng.choice([0.0, rng.uniform(0, 30)]), y_m=rng.normal(), yaw_rad=rng.normal(0, 0.2))
        scene = street.scene(ego)
        trajectory = Planner(VEHICLE).plan(scene, ego, RouteHint(), rng.uniform(0, 30)).trajectory
        assert malformed(trajectory, ego.speed_mps, VEHICLE) is None
        if ego.speed_mps < 8 and not refused(braking(ego.speed_mps, 6.0), scene):
            checked += 1
            assert not refused(trajectory, scene)
    assert checked > 10


def test_it_survives_slow_uneven_frames_and_a_car_that_ignores_its_plans():
    street, planner = Street([Thing("car", 40, -2.9)]), Planner(VEHICLE)
    for time_s, x_m in ((0, 0), (0.5, 5), (0.5, 5), (1.3, 13), (0.2, 2), (9, 400)):
        ego = ego_at(time_s, x_m, 10.0)
        trajectory = planner.plan(street.scene(ego), ego, RouteHint(), 10.0).trajectory
        assert trajectory.waypoints_m[-1] == pytest.approx([30.0, 0.0], abs=0.1)


def test_a_vehicle_that_comes_the_way_that_the_car_came_follows_it_through_a_junction_too():
    line, lanes = bend(1 / 15), LaneMemory()
    start_m = line.project((0.0, 0.0))[0][0]
    behind = (line.pose_at(start_m + 6, left_m) for left_m in (0.0, 3.5))
    street = Street([Thing("car", *at.xy, 1e-6, at.yaw_rad) for at in behind], line, junction_m=(2.0, 40.0))
    for along_m in range(28):
        scene = street.scene(ego := EgoState(0, line.pose_at(start_m + along_m), 8.0))
        lane = lanes.update(scene.road, ego.pose_odom, RouteHint())
    moving = [replace(one, velocity_base_mps=tuple(9 * one.box_base.centre.rotation[:, 0])) for one in scene.objects]
    assert Things(moving, lane).behind(lane).tolist() == [True, False]
