"""vehicle.launch.xml with real rclpy. This tests what happens; benchmarks/vehicle.py measures how soon."""

from ipaddress import ip_address

import numpy as np
import pytest
import yaml

from builders import tridrive
from ros_car import on_vehicle
from tridrive.core.geometry import Pose
from tridrive.data import topics
from tridrive.launch.dds import segments_of

CHEAP = {tier: {"planner": "constant_velocity"} for tier in ("fast", "smart", "deep")}
# The pictures are noise, in which perception may see anything. And beside other tests it may fall far behind.
CHEAP["fast"] |= {"min_object_score": 1.0}
FRONT = topics.image("CAM_FRONT")
SLOW_NODES = {"smart_agent", "deep_agent", "memory", "tools"}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    profile = tmp_path_factory.mktemp("vehicle") / "my profile.yaml"
    profile.write_text(yaml.safe_dump(CHEAP))
    with on_vehicle(f"profile:={profile}", "enable_commands:=true", rates_hz=(7, 14)) as car:
        yield car


@pytest.fixture
def car(running):
    running.muted.clear()
    # A supervisor that has just come back must have heard every node itself, or it takes a frozen one for starting.
    running.status.update(dict.fromkeys(topics.STACK_NODES, "starting"))
    running.until_ready()
    running.until_next(topics.CONTROL, drives)
    return running


def drives(control):
    return control.acceleration_mps2 > -1


def brakes(control):
    return control.acceleration_mps2 < -3


def test_it_publishes_a_path_and_markers_and_says_what_it_guessed(car):
    car.listen(topics.PATH, "nav_msgs/Path")
    car.listen(topics.MARKERS, "visualization_msgs/MarkerArray")
    path = car.until_next(topics.PATH, lambda path: path.poses[-1].pose.position.x > 14)[1]
    assert (path.header.frame_id, len(path.poses)) == ("base_link", 7)
    assert {"trajectory", "car", "lane", "reason"} <= {
        marker.ns for marker in car.until_next(topics.MARKERS)[1].markers
    }
    car.until(lambda: "had no camera_info" in car.status["calibration"])


def test_no_node_has_a_socket_beyond_loopback(car):
    bound = {one.laddr.ip for process in car.processes().values() for one in process.net_connections("inet")}
    assert {address for address in bound if not ip_address(address).is_multicast} == {"127.0.0.1"}


def test_every_parameter_is_described(car):
    from rcl_interfaces import srv

    names = set(car.ask(srv.ListParameters, "/frame_sync/list_parameters").result.names)
    names = sorted(names - {"use_sim_time", "start_type_description_service"})
    described = car.ask(srv.DescribeParameters, "/frame_sync/describe_parameters", names=names).descriptors
    assert {"rig", "image_qos", "cameras.CAM_BACK.image"} < {one.name for one in described if one.description}
    assert all(one.description for one in described)


def test_a_restart_never_turns_the_commands_on(car):
    from rcl_interfaces import srv
    from rclpy.parameter import Parameter

    assert car.status["commands"].startswith("on")
    car.processes()["controller"].kill()
    car.until(lambda: car.status["commands"].startswith("off"))
    enable = Parameter("enable_commands", value=True).to_parameter_msg()
    car.ask(srv.SetParameters, "/controller/set_parameters", parameters=[enable])
    car.until(lambda: car.status["commands"].startswith("on"))


def test_only_the_controller_keeps_off_shared_memory(car):
    assert [node for node, process in car.processes().items() if not segments_of(process.pid)] == ["controller"]


def test_the_route_comes_from_a_latched_path_or_a_command(car):
    from tridrive_ros.box_node import LATCHED
    from tridrive_ros.messages import encode, make

    poses = [make("geometry_msgs/PoseStamped", pose=encode.pose(Pose(100_000.0, y_m))) for y_m in (0.0, 50.0)]
    car.send(topics.ROUTE, make("nav_msgs/Path", poses=poses), LATCHED)
    car.until(lambda: car.status["route"].startswith("left"))
    car.listen(topics.FRAME, "tridrive_msgs/Frame")
    car.until(
        lambda: (
            car.send(topics.COMMAND, make("std_msgs/String", data="Right"))
            or getattr(car.last(topics.FRAME), "command", "") == "right"
        )
    )
    assert np.sign(car.last(topics.FRAME).target_base_m[1]) == -1


@pytest.mark.parametrize(("topic", "code"), [(FRONT, "CAM_FRONT_dead"), (topics.ODOMETRY, "odometry_lost")])
def test_it_stops_without_the_front_camera_or_odometry(car, topic, code):
    car.muted.add(topic)
    assert car.until_next(topics.TRAJECTORY, lambda step: code in step.reason)[1].source == "stop"
    car.until_next(topics.CONTROL, brakes)
    part, _, kind = code.rpartition("_")
    car.until(lambda: car.status[part].startswith(kind))


def test_it_drives_on_without_another_camera(car):
    car.muted.add(topics.image("CAM_BACK"))
    car.until(lambda: car.status["CAM_BACK"].startswith("dead"))
    car.until_next(topics.TRAJECTORY, lambda step: step.source != "stop" and step.faults[0].part == "CAM_BACK")


def test_doctor_hears_the_topics_and_names_the_one_that_is_missing(car):
    from concurrent.futures import ThreadPoolExecutor

    car.muted.add(topics.image("CAM_BACK"))
    with ThreadPoolExecutor() as pool:
        doctor = pool.submit(tridrive, "doctor", "--topics", "--set", "routing.agent=expert", status=1)
        car.until(doctor.done)
    verdicts = {line[6:].partition(":")[0]: line for line in doctor.result().stdout.splitlines()}
    assert [name for name, line in verdicts.items() if line.startswith("FAIL")] == ["CAM_BACK"]
    assert "cameras.CAM_BACK.image" in verdicts["CAM_BACK"]
    assert "64x36 bgr8" in verdicts["CAM_FRONT"]
    assert {"ROS", "DDS", "maps", "odometry"} < set(verdicts)


@pytest.mark.parametrize(
    "nodes", [*([one] for one in sorted(topics.STACK_NODES - SLOW_NODES)), sorted(SLOW_NODES)], ids=",".join
)
def test_frozen_nodes_are_named_ended_and_come_back(car, nodes, request):
    processes = [car.processes()[node] for node in nodes]
    request.addfinalizer(lambda: [one.kill() for one in processes if one.is_running()])  # or a failure blocks the rest
    for process in processes:
        process.suspend()
    car.until(lambda: all(car.status[node].startswith("silent" if node == "supervisor" else "dead") for node in nodes))
    if nodes in (["frame_sync"], ["supervisor"]):
        car.until_next(topics.CONTROL, brakes)
    elif nodes in (["fast_agent"], ["perception"]):
        car.until_next(topics.TRAJECTORY, lambda step: step.source == "stop")
    else:
        car.until_next(
            topics.TRAJECTORY, lambda step: step.source != "stop" and {*nodes} <= {f.part for f in step.faults}
        )
    car.until(lambda: not any(process.is_running() for process in processes))
    car.until_ready()
    car.until_next(topics.CONTROL, drives)
    assert not {car.processes()[node].pid for node in nodes} & {process.pid for process in processes}
