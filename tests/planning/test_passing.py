import math

import numpy as np
import pytest

from planning.street import VEHICLE, Street, Thing
from tridrive.core.geometry import Pose
from tridrive.core.records import EgoState, RouteHint
from tridrive.core.scene import SECTORS, Beside
from tridrive.planning.lane import LaneMemory
from tridrive.planning.passing import Passing, State
from tridrive.planning.things import Things

PARKED = Thing("car", 40, -1.1)
WORKS = [*(Thing("cone", 40, y_m) for y_m in (-1.4, -0.5, 0.5)), *(Thing("cone", x_m, 1.5) for x_m in range(41, 54, 2))]


@pytest.mark.parametrize(
    "things", [[PARKED], WORKS, [Thing("bicycle", 20, -0.9, 2.5)]], ids=["car", "works", "cyclist"]
)
def test_it_passes_and_comes_back(things):
    drive = Street(things).drive(13)
    assert drive.y_m.max() > 1.0
    assert drive.x_m[-1] > 75
    assert abs(drive.y_m[-1]) < 0.3


def test_it_lets_oncoming_traffic_through_first():
    drive = Street([*WORKS, *(Thing("car", x_m, 3.5, 8, math.pi) for x_m in (55, 75, 95))]).drive(20)
    assert drive.y_m[:75].max() < 0.9
    assert "Waiting for a gap to pass cone" in drive.reasons[60]
    assert drive.x_m[-1] > 70


@pytest.mark.parametrize(
    "street",
    [
        Street([PARKED], left=Beside.NOTHING),
        Street([PARKED], left=Beside.SAME_WAY, sight_m=np.where(np.arange(SECTORS) < 4, 60.0, 0.0)),
        Street([Thing("car", 40)], junction_m=(50, 65)),
        Street([PARKED], junction_m=(50, 65), signal="red"),
    ],
    ids=["no lane", "no camera behind", "queue", "red light"],
)
def test_it_stays_in_its_lane(street):
    drive = street.drive(22)
    assert drive.bumper_m < 37
    assert np.abs(drive.y_m).max() < 0.9


def test_it_passes_a_leader_only_once_that_has_stood_for_longer_than_a_queue_does():
    drive = Street([Thing("car", 35)]).drive(103)
    assert drive.y_m[:600].max() < 0.3
    assert drive.x_m[-1] > 50


def test_from_a_parking_place_it_soon_pulls_out_round_the_car_ahead():
    assert Street([Thing("car", 9.5)]).drive(24, speed_mps=0.0).x_m[-1] > 25


def test_a_return_from_far_out_leads_no_further_out_than_the_next_lane():
    passing, lanes = Passing(VEHICLE), LaneMemory()
    for x_m, y_m in [(0, 0), (14, 2), (20, 4), (40, 6)]:
        scene = Street([Thing("cone", 25)]).scene(ego := EgoState(0, Pose(x_m, y_m), 8.0))
        lane = lanes.update(scene.road, ego.pose_odom, RouteHint())
        options = passing.update(scene, Things(scene.objects, lane), lane, 8.0, 8.0, 0.1, joined=False)
    assert (passing.state, [one.left_m for one in options.shifts]) == (State.RETURNING, [3.5])


def test_it_moves_over_for_a_fast_vehicle_and_back():
    drive = Street([Thing("car", -34, speed_mps=13)], left=Beside.SAME_WAY).drive(13)
    assert "Letting car 0 by." in drive.reasons
    assert abs(drive.y_m[-1]) < 0.3


def test_it_begins_no_pass_for_what_is_already_beside_it():
    assert Street([Thing("cone", 0.5, -1.3)]).plan().reason == "Following the lane."
