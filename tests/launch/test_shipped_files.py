"""The viewers' layouts and the containers' files name only what exists. Neither a viewer nor Docker runs here."""

import json
import re
from pathlib import Path

import pytest
import yaml

from tridrive.core.profiles import load_profile
from tridrive.core.resources import config_dir
from tridrive.data import topics
from tridrive.data.bags.types import types

ROOT = Path(__file__).parents[2]
KINDS = {topics.TRAJECTORY: "tridrive_msgs/msg/Trajectory", topics.CONTROL: "tridrive_msgs/msg/Control"}
KNOWN = {one for one in vars(topics).values() if isinstance(one, str)}


@pytest.mark.parametrize(("name", "parse"), [("tridrive.rviz", yaml.safe_load), ("foxglove.json", json.loads)])
def test_a_layout_shows_our_topics_and_their_fields(name, parse):
    paths = re.findall(r'"(/[\w/.]+)"', json.dumps(parse((config_dir() / "viewers" / name).read_text())))
    assert topics.MARKERS in paths
    for topic, *fields in (path.split(".") for path in paths):
        assert topic in KNOWN | {topics.image("CAM_FRONT"), topics.compressed_image("CAM_FRONT")}
        kind = KINDS.get(topic)
        for field in fields:
            kind = dict(types().fielddefs[kind][1])[field][1]


def test_the_compose_file_s_profile_finds_its_services():
    services = yaml.safe_load((ROOT / "docker/compose.yaml").read_text())["services"]
    profile = load_profile(str(ROOT / services["tridrive"]["command"][-1].removeprefix("/opt/tridrive/")))
    assert (profile.carla.host, profile.deep.server) == ("carla", "http://vllm:8000/v1")
    assert profile.smart.model in services["vllm"]["command"]
    assert not any("ports" in service for service in services.values())


def test_the_messages_wheel_brings_the_ros_extra_along():
    def ros_wheels(file, start):
        return set(
            re.findall(r'"(ros-jazzy-[^";]+)', (ROOT / file).read_text().partition(start)[2].partition("\n]")[0])
        )

    assert (
        ros_wheels("ros2_ws/src/tridrive_msgs/pyproject.toml", "dependencies =")
        == ros_wheels("pyproject.toml", "ros = [")
        != set()
    )
