"""Drives worlds in tests."""

from functools import cache
from pathlib import Path

from builders import TIMES_S
from tridrive.bench2drive.routes import read_routes, routes_file
from tridrive.control.controller import Controller
from tridrive.core.profiles import load_profile
from tridrive.core.records import Control, Trajectory
from tridrive.sim.expert.drivers import rule_control
from tridrive.sim.referee import Referee

EMPTY = load_profile("cpu", ["sim.traffic=0"])
LARGE_TOWNS = ("Town11", "Town12", "Town13")


def demo_route():
    return read_routes(Path(__file__).with_name("work_zone.xml"))[0]


@cache
def examples():
    """A shipped route of each type, in a small town where there is one."""
    names = ("train", "train_long_tail", "validation_long_tail", "test_long_tail")
    routes = [route for name in names for route in read_routes(routes_file(name))]
    return {
        route.scenarios[0].type: route
        for route in reversed(sorted(routes, key=lambda route: route.town in LARGE_TOWNS))  # noqa: C413 - the first must win
    }


def expert(world):
    return rule_control(world)


def follower(world):
    return rule_control(world, "follower")


def beside_route(left_m):
    def driver(world):
        waypoints = world.ego.pose_odom.to_child(world.course.line.at(world.ego_s_m + 6 * TIMES_S, left_m))
        return Control(None, *Controller(world.vehicle).follow(Trajectory(waypoints), world.ego.speed_mps))

    return driver


def standing(_world):
    return Control(None, 0.0, -1.0)


def outcome(world, driver, until=lambda _referee: False):
    referee = Referee(world)
    while not (referee.finished or until(referee)):
        world.step(driver(world))
        referee.observe()
    return referee.outcome()
