import json
import shutil
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest

from builders import RIG, observation_at
from tridrive.core.camera import CAMERA_NAMES
from tridrive.core.errors import InputError
from tridrive.core.lens import Lens
from tridrive.data import topics
from tridrive.data.assembly import Assembler
from tridrive.data.bags.writer import write_bag
from tridrive.data.recordings import read_recording
from tridrive.data.to_messages import Encoder

encode = Encoder(lambda kind, /, **fields: SimpleNamespace(kind=kind, **fields))


@pytest.fixture(scope="module")
def scenes(data):
    return list(read_recording(data / "nuscenes-two-scenes", RIG))


def test_nuscenes_gives_the_drives_that_its_source_describes(scenes):
    for name, frames, length_m, slowest, fastest in [
        ("scene-0523", 40, 126, 3.8, 8.8),
        ("scene-0916", 41, 93, 3.2, 6.1),
    ]:
        states = [observation.ego for observation in scenes if observation.episode == name]
        speeds = [state.speed_mps for state in states]
        assert len(states) == frames
        assert np.linalg.norm(np.diff([state.pose_odom.xy for state in states], axis=0), axis=1).sum() == pytest.approx(
            length_m, abs=1
        )
        assert (min(speeds), max(speeds)) == pytest.approx((slowest, fastest), abs=0.4)
        assert all(later.pose_odom.seen_from(state.pose_odom).x_m > 1 for state, later in pairwise(states))


def test_nuscenes_cameras_look_where_their_names_say(scenes):
    looks = {camera.name: np.degrees(np.arctan2(*camera.base_from_optical[[1, 0], 2])) for camera in scenes[0].cameras}
    assert [looks[name] for name in ("CAM_FRONT", "CAM_FRONT_LEFT", "CAM_BACK_RIGHT")] == pytest.approx(
        [0, 55, -110], abs=3
    )


@pytest.mark.parametrize("name", ["bag", "one.mcap"])
def test_a_bag_gives_back_what_went_in(tmp_path, scenes, name):
    written = scenes[38:42]
    with write_bag(tmp_path / name) as bag:
        for observation in written:
            bag.add_observation(observation)
    assert [path.name for path in tmp_path.iterdir()] == [name]
    for before, after in zip(written, read_recording(tmp_path / name, RIG), strict=True):
        assert (after.episode, after.origin, after.route) == (before.episode, before.origin, before.route)
        assert replace(after.ego, pose_odom=before.ego.pose_odom) == before.ego
        assert after.ego.pose_odom.moved(10).xy == pytest.approx(before.ego.pose_odom.moved(10).xy, abs=1e-9)
        assert np.array_equal(after.cameras[3].image_from_base(), before.cameras[3].image_from_base())
        assert np.array_equal(after.pictures["CAM_BACK"], before.pictures["CAM_BACK"])


def test_a_bag_keeps_each_cameras_lens(tmp_path):
    seen = observation_at(0)
    lenses = [Lens("equidistant"), Lens("plumb_bob", (-0.28, 0.07)), Lens("rational_polynomial", (0, 0, 0, 0, 0, 0.2))]
    cameras = tuple(replace(camera, lens=lens) for camera, lens in zip(seen.cameras, 2 * lenses, strict=True))
    with write_bag(tmp_path / "lenses.mcap") as bag:
        bag.add_observation(replace(seen, cameras=cameras))
    (read,) = read_recording(tmp_path / "lenses.mcap", RIG)
    assert [camera.lens for camera in read.cameras] == 2 * lenses


def test_a_bag_that_is_cut_off_before_its_first_frame_is_refused(tmp_path):
    with write_bag(tmp_path / "cut.mcap") as bag:
        bag.add_observation(observation_at(0))
    (tmp_path / "cut.mcap").write_bytes((tmp_path / "cut.mcap").read_bytes()[:9000])
    with pytest.raises(InputError, match=r"cut\.mcap: .*cut off"):
        read_recording(tmp_path / "cut.mcap", RIG)


def test_damaged_nuscenes_is_named(tmp_path, data):
    tables = shutil.copytree(
        data / "nuscenes-two-scenes/v1.0-mini", tmp_path / "v1.0-mini", copy_function=shutil.copyfile
    )
    with pytest.raises(InputError, match=r"CAM_FRONT.*\.jpg: cannot be read"):
        next(read_recording(tmp_path, RIG)).pictures["CAM_FRONT"]
    (tables / "ego_pose.json").write_text(json.dumps([]))
    with pytest.raises(InputError, match="incomplete or damaged"):
        read_recording(tmp_path, RIG)


def feed(assembler, stamps_ms):
    picture = np.zeros((4, 4, 3), np.uint8)
    pairs = zip(CAMERA_NAMES, stamps_ms, strict=True)
    return [assembler.add(topics.image(name), encode.image(ms * 10**6, name, picture)) for name, ms in pairs][-1]


def test_a_context_says_which_cameras_to_wait_for():
    assembler, now = Assembler(RIG), observation_at(0.1)
    assembler.add(topics.ODOMETRY, encode.odometry(now.ego))
    assembler.add(topics.CONTEXT, encode.context(replace(now, cameras=now.cameras[:1])))
    seen = assembler.add(topics.image("CAM_FRONT"), encode.image(10**8, "front", now.pictures["CAM_FRONT"]))
    assert [camera.name for camera in seen.cameras] == list(seen.pictures) == ["CAM_FRONT"]


def test_lockstep_pictures_wait_for_their_own_odometry():
    assembler, now = Assembler(RIG), observation_at(0.1)
    assembler.add(topics.ODOMETRY, encode.odometry(observation_at(0.0).ego))
    assembler.add(topics.CONTEXT, encode.context(now))
    assert feed(assembler, [100] * 6) is None
    assert assembler.add(topics.ODOMETRY, encode.odometry(now.ego)).ego == now.ego
