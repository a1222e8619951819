"""A running stack: changing its settings, a user's node as its agent, one camera, and the view in a browser."""

import io
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_address
from threading import Event

import numpy as np
import psutil
import pytest
import yaml
from PIL import Image

from builders import TRIDRIVE
from ros_car import LAUNCH, noise, on_vehicle
from tridrive.core.camera import CAMERA_NAMES
from tridrive.core.geometry import Pose
from tridrive.data import topics
from tridrive.report.colours import COLOURS

OWN_PATH = "/my_planner/path"
PROFILE = {
    "fast": {"planner": OWN_PATH, "min_object_score": 1.0, "options": {"max_age_s": 3}},
    "smart": {"planner": "tridrive.agents.constant_velocity:ConstantVelocity"},
    "deep": {"planner": "constant_velocity"},
    "supervisor": {"obey_slow_agents": False, "fresh_s": 3.0},
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("live")


@pytest.fixture(scope="module")
def car(folder):
    from tridrive_ros.messages import encode, make

    (folder / "profile.yaml").write_text(yaml.safe_dump(PROFILE))
    cameras = {name: {"image": "none"} for name in CAMERA_NAMES[1:]}
    (folder / "params.yaml").write_text(yaml.safe_dump({"frame_sync": {"ros__parameters": {"cameras": cameras}}}))
    arguments = (f"profile:={folder / 'profile.yaml'}", f"params:={folder / 'params.yaml'}")
    film = [{"CAM_FRONT": noise()["CAM_FRONT"] // 4 + np.array([190, 0, 0], np.uint8)}]
    with (folder / "log").open("w") as log, on_vehicle(*arguments, film=film, rates_hz=(7, 14), log=log) as car:

        def plan():
            header = encode.header(car.node.get_clock().now().nanoseconds, "base_link")
            poses = [make("geometry_msgs/PoseStamped", pose=encode.pose(Pose(x_m, x_m / 20))) for x_m in range(99)]
            car.send(OWN_PATH, make("nav_msgs/Path", header=header, poses=poses))

        car.node.create_timer(0.3, plan)
        car.until_ready()
        yield car


def fast_plan(car, condition):
    def fits(step):
        return any(one.agent == "fast" and condition(one) for one in step.answers)

    return next(one for one in car.until_next(topics.TRAJECTORY, fits)[1].answers if one.agent == "fast")


def last_speed_mps(plan):
    points = np.array([(one.x, one.y) for one in plan.waypoints]).reshape(-1, 2)
    return round(float(np.linalg.norm(points[-1] - points[-2]) * 2), 1) if len(points) else None


def set_parameter(car, node, name, value):
    from rcl_interfaces.srv import SetParameters
    from rclpy.parameter import Parameter

    parameters = [Parameter(name, value=value).to_parameter_msg()]
    return car.ask(SetParameters, f"/{node}/set_parameters", parameters=parameters).results[0]


def test_the_launch_says_once_that_it_is_ready_and_nothing_of_cameras_that_are_none(car, folder):
    car.until(lambda: "tridrive is ready" in (folder / "log").read_text())
    assert not any(fault.part.startswith("CAM") for fault in car.until_next(topics.TRAJECTORY)[1].faults)
    log = (folder / "log").read_text()
    assert (log.count("is ready"), "CAM_BACK" in log, "starting" in log) == (1, False, False)


def test_a_node_s_path_is_driven_until_it_falls_silent(car):
    plan = fast_plan(car, lambda plan: not plan.failure)
    assert plan.waypoints[-1].y / plan.waypoints[-1].x == pytest.approx(1 / 20, abs=0.02)
    car.muted.add(OWN_PATH)
    assert "has no plan from within 3 s" in fast_plan(car, lambda plan: plan.failure).failure
    car.until_next(topics.TRAJECTORY, lambda step: step.source == "stop")
    car.muted.clear()


def test_the_cruising_speed_changes_at_once_and_outlives_a_restart(car):
    assert set_parameter(car, "fast_agent", "fast.cruise_mps", 3).successful
    fast_plan(car, lambda plan: last_speed_mps(plan) == 3)
    (process := car.processes()["fast_agent"]).kill()
    car.until(lambda: not process.is_running() and car.status["fast_agent"].startswith("dead"))
    car.until_ready()
    assert last_speed_mps(fast_plan(car, lambda plan: not plan.failure)) == 3


def test_routing_and_the_supervisor_s_limits_change_while_it_drives(car):
    assert set_parameter(car, "coordinator", "routing.agent", "smart").successful
    step = car.until_next(
        topics.TRAJECTORY, lambda step: "smart" in [one.agent for one in step.answers] and "forced" in step.reason
    )[1]
    assert "smart_not_obeyed" in step.reason  # forcing an agent does not make it trusted
    assert set_parameter(car, "supervisor", "supervisor.stop_braking_mps2", 7.0).successful
    car.muted.add(topics.image("CAM_FRONT"))
    stop = car.until_next(topics.TRAJECTORY, lambda step: "CAM_FRONT_dead" in step.reason)[1]
    car.muted.clear()
    assert stop.waypoints[-1].x == pytest.approx(5**2 / (2 * 7), abs=0.1)


@pytest.mark.parametrize(
    ("node", "name", "value", "words"),
    [
        ("fast_agent", "fast.cruise_mps", 99, "30"),
        ("fast_agent", "fast.cruise_mps", "nan", "finite"),
        ("coordinator", "routing.agent", "expert", "not loaded"),
        ("supervisor", "supervisor.fresh_s", "long", "number"),
    ],
)
def test_a_value_out_of_range_is_refused(car, node, name, value, words):
    from rcl_interfaces.srv import DescribeParameters

    result = set_parameter(car, node, name, value)
    assert (result.successful, words in result.reason) == (False, True), result.reason
    (described,) = car.ask(DescribeParameters, f"/{node}/describe_parameters", names=[name]).descriptors
    assert (bool(described.description), len(described.floating_point_range)) == (True, name != "routing.agent")


def test_the_view_shows_the_stack_in_a_browser_and_stays_on_loopback(car, browser, folder):
    page, elsewhere = browser.new_page(viewport={"width": 900, "height": 600}), []

    def shows_the_camera_and_a_trajectory():
        shot = page.screenshot(path=folder / "view.png", timeout=120_000)
        pixels = np.asarray(Image.open(io.BytesIO(shot)).convert("RGB")).astype(int)
        reddish = (pixels[..., 0] - pixels[..., 2] > 120)[:300, :450].mean()
        colours = [list(bytes.fromhex(COLOURS[name][1:])) for name in ("fast", "stop")]
        return reddish > 0.3 and any((np.abs(pixels[:300, 450:] - one).max(axis=-1) < 25).any() for one in colours)

    page.route(
        re.compile(r"^(?!http://127\.0\.0\.1:)"), lambda route: elsewhere.append(route.request.url) or route.abort()
    )
    words, done = [*TRIDRIVE, "view", "--port=0", "--no-browser"], Event()
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as view, ThreadPoolExecutor() as pool:
        pool.submit(car.until, done.is_set, 600)
        try:
            page.goto(next(line for line in view.stdout if "The view is at" in line).split()[-1])
            assert any(page.wait_for_timeout(2000) or shows_the_camera_and_a_trajectory() for _ in range(25))
            sockets = [one for child in psutil.Process(view.pid).children() for one in child.net_connections("inet")]
        finally:
            done.set()
            view.terminate()
            page.close()
    assert {one.laddr.ip for one in sockets if not ip_address(one.laddr.ip).is_multicast} == {"127.0.0.1"}
    assert elsewhere == []


def test_rerun_s_own_analytics_are_off():
    code = "import tridrive.report.live_view as v, rerun_bindings as b; v.turn_analytics_off(); "
    code += "print(b.analytics_allowed())"
    assert subprocess.check_output([LAUNCH[0], "-c", code], text=True) == "False\n"
