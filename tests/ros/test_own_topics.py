"""frame_sync alone, on a played bag's own topics: simulated time, one compressed camera, and GNSS for odometry."""

import math
import sys
from importlib.util import find_spec

import pytest

from builders import observation_at
from ros_car import on_vehicle
from tridrive.core.camera import CAMERA_NAMES
from tridrive.core.clock import to_ns
from tridrive.core.geometry import Pose
from tridrive.core.profiles import load_rig
from tridrive.data import from_messages, topics
from tridrive.data.pictures import encode_jpeg

LAUNCH = """<launch>
  <arg name="dds"/>
  <set_parameter name="use_sim_time" value="true"/>
  <node pkg="tridrive_ros" exec="frame_sync" on_exit="shutdown"><param from="$(dirname)/car.yaml"/></node>
</launch>"""
PARAMETERS = """frame_sync:
  ros__parameters:
    cameras: {CAM_FRONT: {image: /usb/image/compressed}, CAM_BACK: {image: none}}
    image_qos: Reliable
    max_rate_hz: 2e1
    motion: gnss
    imu_topik: /imu
    speed_type: float32
    gnss_origin: 45.0, 10.0
"""
START_NS = to_ns(1_500_000_000)
CAMERA = load_rig("fisheye").calibration()[0].resized(64, 36)


def test_a_bag_in_simulated_time_gives_calibrated_frames_with_motion_and_a_route(tmp_path, capfd):
    from tridrive_ros.box_node import LATCHED
    from tridrive_ros.messages import encode, make

    def play_on():
        """A tenth of a second, northwards at 5 m/s, however long that takes here."""
        time_s = 0.1 * len(played)
        played.append(stamp_ns := START_NS + to_ns(time_s))
        header, picture = encode.header(stamp_ns, "base_link"), observation_at(time_s).pictures[CAMERA.name]
        north = encode.pose(Pose(0, 0, math.pi / 2)).orientation
        car.send("/clock", make("rosgraph_msgs/Clock", clock=header.stamp))
        car.send(topics.SPEED, make("std_msgs/Float32", data=5.0))
        car.send(topics.IMU, make("sensor_msgs/Imu", header=header, orientation=north))
        fix = make("sensor_msgs/NavSatFix", header=header, latitude=45 + 5 * time_s / 111132, longitude=10.0)
        fix.status.status = 0
        car.send(topics.GNSS, fix)
        car.send("/usb/camera_info", encode.camera_info(stamp_ns, CAMERA))
        car.send("/usb/image/compressed", encode.compressed_image(stamp_ns, CAMERA.name, encode_jpeg(picture)))

    def is_settled(message):
        return message.ego.speed_mps == 5 and message.target_base_m[1] and message.cameras[0].distortion[0]

    (tmp_path / "car.yaml").write_text(PARAMETERS.replace("\n", "\r\n"), encoding="utf-8-sig")
    (tmp_path / "car.launch.xml").write_text(LAUNCH)
    with on_vehicle(launch=[sys.executable, "-m", "tridrive", "launch", tmp_path / "car.launch.xml"]) as car:
        played, car.muted = [], set(map(topics.image, CAMERA_NAMES))
        poses = [make("geometry_msgs/PoseStamped", pose=encode.pose(Pose(-3.0, y_m))) for y_m in (-10.0, 5000.0)]
        car.send(topics.ROUTE, make("nav_msgs/Path", header=encode.header(0, "map"), poses=poses), LATCHED)
        if has_tf := find_spec("tf2_msgs"):
            mounts = encode.transforms(observation_at(0.0))
            mounts.transforms[1].transform.translation.x = 1.25
            car.send("/tf_static", mounts, LATCHED)
        car.listen(topics.FRAME, "tridrive_msgs/Frame")
        player = car.node.create_timer(0.1, play_on)
        car.until_next(topics.FRAME, is_settled)
        frame = from_messages.frame(car.until_next(topics.FRAME, lambda one: one.id.number > 15)[1])
        player.cancel()
        car.drive(1.5)
        assert car.last(topics.FRAME).id.number < len(played)
        assert (car.status["CAM_FRONT"], car.status["clock"]) == ("ok", "ok")  # a paused bag is no dead camera
    assert "did you mean 'imu_topic'" in capfd.readouterr().err
    assert frame.id.stamp_ns in played
    assert (frame.cameras[0].lens, frame.cameras[0].origin_m[0]) == (CAMERA.lens, 1.25 if has_tf else 2.2)
    assert frame.ego.pose_odom.yaw_rad == pytest.approx(math.pi / 2)
    assert frame.route.target_base_m[1] == pytest.approx(3.0, abs=0.2)
