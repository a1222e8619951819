import json
import math
import shutil
import sqlite3
from contextlib import closing, suppress

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from mcap.reader import make_reader
from mcap.writer import Writer

from builders import RIG, steps_of, summary_of
from foreign_bags import SPEED_MPS, camera, info, link, ns, odometry, record, time_of
from tridrive.cli.main import main
from tridrive.core.camera import CAMERA_NAMES, FRONT, LINK_FROM_OPTICAL
from tridrive.core.errors import InputError
from tridrive.data.bags.bag import is_bag
from tridrive.data.bags.roles import find_roles, parse_roles
from tridrive.data.bags.storage import Topic
from tridrive.data.bags.survey import Survey
from tridrive.data.notes import Notes
from tridrive.data.pictures import encode_jpeg
from tridrive.data.recordings import read_recording
from tridrive.data.sets.drives import recorded_snapshots

TIMES_S = [tenth / 10 for tenth in range(40)]
LAYOUTS = [
    ("bag", "MCAP", None),
    ("bag", "MCAP", "FILE"),
    ("bag", "MCAP", "STORAGE"),
    ("bag", "SQLITE3", None),
    ("bag", "SQLITE3", "FILE"),
    ("bag", "SQLITE3", "MESSAGE"),
    ("old.bag", None, None),
    ("old.bag", None, "LZ4"),
]


def drive(path, times_s=TIMES_S, **layout):
    return record(path, camera("/cam/front/image", times_s), odometry("/odom", times_s), **layout)


def read(path, **topics):
    notes = Notes()
    return list(read_recording(path, RIG, topics, notes)), " ".join(notes.lines())


def times(seen, name=FRONT):
    return [time_of(one.pictures[name]) for one in seen]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def inspect(capsys, path):
    assert main(["inspect", str(path), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_inspect_counts_what_other_tools_recorded(data, tmp_path, capsys):
    bags = shutil.copytree(data / "rosbags", tmp_path / "bags", copy_function=shutil.copyfile)
    before = contents(bags)
    for folder in (bags / "ros2").iterdir():
        facts = yaml.safe_load((folder / "metadata.yaml").read_text())["rosbag2_bagfile_information"]
        listed = {one["topic_metadata"]["name"]: one["message_count"] for one in facts["topics_with_message_count"]}
        found = {topic["name"]: topic["count"] for topic in inspect(capsys, folder)["topics"] if topic["count"]}
        assert found == {name: count for name, count in listed.items() if count}, folder
    others = [
        inspect(capsys, bags / name)
        for name in ("ros1/aruco_images.bag", "ros1/ctu_raw.bag", "mcap/custom-camera-model.mcap")
    ]
    assert [[topic["count"] for topic in one["topics"]] for one in others[:2]] == [[15, 1], [1, 1, 1, 1]]
    assert [(one["frames"], len(one["cameras"])) for one in others] == [(1, 1), (1, 2), (0, 0)]
    assert read(bags / "ros1/aruco_images.bag")[0][0].pictures[FRONT].shape == (960, 1280, 3)
    assert len(read(bags / "ros2/tiny_images")[0]) == 3
    with pytest.raises(InputError, match=r"no whole frame.*skipped"):
        read(bags / "ros2/all_types_mcap")
    with pytest.raises(InputError, match="has no front camera"):
        read(bags / "ros2/humble_talker")
    assert contents(bags) == before


@pytest.mark.parametrize(("name", "storage", "compression"), LAYOUTS)
def test_every_layout_gives_the_same_drive(tmp_path, name, storage, compression):
    bag = drive(tmp_path / name, storage=storage, compression=compression)
    before, (seen, notes) = contents(tmp_path), read(bag)
    assert times(seen) == TIMES_S
    assert [one.ego.pose_odom.x_m for one in seen] == pytest.approx(np.multiply(TIMES_S, SPEED_MPS))
    assert ("cut off" in notes, "blind there" in notes, "no route" in notes) == (False, True, True)
    assert contents(tmp_path) == before


def in_small_chunks(path):
    with path.open("rb") as file:
        messages = list(make_reader(file).iter_messages())
    with path.open("wb") as file:
        (writer := Writer(file, chunk_size=8000)).start("ros2")
        channels = {}
        for schema, channel, message in messages:
            if channel.topic not in channels:
                number = writer.register_schema(schema.name, schema.encoding, schema.data)
                channels[channel.topic] = writer.register_channel(channel.topic, "cdr", number)
            writer.add_message(channels[channel.topic], message.log_time, message.data, message.log_time)
        writer.finish()


@pytest.fixture(scope="module")
def whole_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    in_small_chunks(mcap := next(drive(folder / "a").glob("*.mcap")))
    database = next(drive(folder / "b", storage="SQLITE3").glob("*.db3"))
    return [mcap, database, drive(folder / "c.bag"), drive(folder / "d.bag", compression="LZ4")]


@settings(max_examples=40)
@given(which=st.integers(0, 3), share=st.floats(0, 0.999))
def test_a_cut_off_file_gives_its_beginning_or_a_clear_error(whole_files, which, share):
    whole = whole_files[which].read_bytes()
    (cut := whole_files[which].with_stem("cut")).write_bytes(whole[: int(share * len(whole))])
    if share < 0.5:
        with suppress(InputError):
            seen = read(cut)[0]
            assert times(seen) == TIMES_S[: len(seen)]
    else:
        seen, notes = read(cut)
        assert (times(seen), len(seen) > 10, "cut off" in notes) == (TIMES_S[: len(seen)], True, True)


def test_a_split_bag_needs_no_metadata_and_survives_an_empty_last_file(tmp_path):
    (split := tmp_path / "drive").mkdir()
    for number, part in ((0, TIMES_S[:10]), (2, TIMES_S[10:20]), (10, TIMES_S[20:])):
        next(drive(tmp_path / str(number), part, storage="SQLITE3").glob("*.db3")).rename(split / f"drive_{number}.db3")
    (split / "drive_11.db3").touch()
    seen, notes = read(split)
    assert (times(seen), len({one.episode for one in seen})) == (TIMES_S, 1)
    assert ("metadata.yaml is missing" in notes, "drive_11.db3" in notes) == (True, True)
    assert (is_bag(split), is_bag(split.rename(tmp_path / "my_bags"))) == (True, False)


def test_what_a_killed_recorder_left_in_the_log_is_read(tmp_path):
    bag = drive(tmp_path / "bag", storage="SQLITE3")
    with closing(sqlite3.connect(bag / "bag.db3")) as database:
        database.executescript("PRAGMA journal_mode=WAL; DELETE FROM messages WHERE id > 20")
        killed = shutil.copytree(bag, tmp_path / "killed")
    before = contents(killed)
    assert (len(read(killed)[0]), contents(killed)) == (10, before)


def test_cameras_and_odometry_at_other_rates_are_taken_at_the_front_camera_s_times(tmp_path):
    slow, fast = camera("/rear/image", [0, 0.5, 1.0]), camera("/front_left/compressed", np.arange(160) / 40)
    bag = record(tmp_path / "bag", camera("/front/image", TIMES_S), slow, fast, odometry("/odom", np.arange(15) * 0.27))
    seen, notes = read(bag)
    assert times(seen, "CAM_FRONT_LEFT") == times(seen) == TIMES_S
    assert [time_of(seen[index].pictures["CAM_BACK"]) for index in (1, 4, 20)] == [0, 0.5, 1.0]
    assert [one.name for one in seen[21].cameras] == list(seen[21].pictures) == [FRONT, "CAM_FRONT_LEFT"]
    assert [one.ego.pose_odom.x_m for one in seen] == pytest.approx(np.multiply(TIMES_S, SPEED_MPS))
    assert ("CAM_BACK was out of step" in notes, "19 times, CAM_BACK had no picture" in notes) == (True, True)


def test_zero_stamps_give_way_to_the_times_of_recording(tmp_path):
    seen, notes = read(record(tmp_path / "bag", camera("/image", TIMES_S, stamp=lambda _: 0)))
    assert ([one.ego.stamp_ns for one in seen], "stamps of zero" in notes) == (list(map(ns, TIMES_S)), True)
    assert {one.future_m for one in recorded_snapshots(tmp_path / "bag", RIG)} == {None}  # no odometry is not standing


def test_each_lap_of_a_looping_bag_is_an_episode(tmp_path):
    def lap(time_s):
        return ns(round(time_s % 2, 1))

    seen, notes = read(record(tmp_path / "bag", camera("/image", TIMES_S, stamp=lap), odometry("/odom", TIMES_S, lap)))
    assert [one.episode == seen[0].episode for one in seen] == [True] * 20 + [False] * 20
    assert [one.ego.pose_odom.x_m for one in seen] == pytest.approx(np.multiply(TIMES_S, SPEED_MPS))
    assert "Once, time went back" in notes


def test_what_does_not_decode_is_skipped_and_counted(tmp_path):
    pictures, states = list(camera("/image/compressed", TIMES_S)), list(odometry("/odom", TIMES_S))
    pictures[3][2].data, pictures[5][2].data = pictures[3][2].data[:-30], np.zeros(9, np.uint8)
    states[7][2].twist.twist.linear.x = math.nan
    seen, notes = read(record(tmp_path / "bag", pictures, states))
    assert times(seen) == [one for one in TIMES_S if one not in (0.3, 0.5)]
    assert "2 times, a picture on /image/compressed was skipped" in notes
    assert "Once, a message on /odom was skipped" in notes


@pytest.mark.parametrize("frame", ["/optical", "body"])
def test_calibration_comes_from_camera_info_and_tf(tmp_path, frame):
    links = [
        link("base_link", "roof", (1.0, 0.0, 1.5), (0, 0, math.sqrt(0.5), math.sqrt(0.5))),
        link("roof", "body", (0.5, 0.0, 0.0), (0, 0, -math.sqrt(0.5), math.sqrt(0.5))),
        link("body", "optical", (0.0, 0.0, 0.0), (-0.5, 0.5, -0.5, 0.5)),
    ]
    cameras = camera("/front/image", [0.1], frame), camera("/rear/image", [0.1], "unknown", (40, 40))
    (seen,), notes = read(record(tmp_path / "bag", *links, *cameras, info("/front/camera_info")))
    front, rear = seen.cameras
    assert front.base_from_optical[:3] == pytest.approx(np.column_stack([LINK_FROM_OPTICAL, [1.0, 0.5, 1.5]]))
    assert (front.intrinsics[0, 0], rear.intrinsics[0, 0]) == pytest.approx((50, rear.intrinsics[1, 1]))
    assert np.array_equal(rear.base_from_optical, RIG[3].base_from_optical)
    assert ("Once, CAM_BACK had no camera_info" in notes, "Once, CAM_BACK had no tf" in notes) == (True, True)


def roles_of(pictures, odometries=(), flags=()):
    kinds = {"sensor_msgs/msg/Image": pictures, "nav_msgs/Odometry": odometries}
    counts = {Topic(name, kind, "cdr"): 1 for kind, names in kinds.items() for name in names}
    return {
        role: topic.name for role, topic in find_roles(counts, parse_roles(flags), Notes(), Survey()).sources.items()
    }


def test_the_common_names_are_recognised_and_a_flag_overrides_them():
    for pattern in ("/{}/image_rect_compressed", "/sensing/camera/{}/image_raw"):
        named = {name: pattern.format(name) for name in CAMERA_NAMES}
        assert roles_of(named.values()) == named
    carla = [f"/carla/hero/{name}/image" for name in ("depth_front", "rgb_front", "rgb_view", "rgb_rear_left")]
    states = ["/carla/hero/odometry", "/localization/kinematic_state"]
    assert roles_of(carla, states) == {FRONT: carla[1], "CAM_BACK_LEFT": carla[3], "ODOMETRY": states[1]}
    flags = [f"front={carla[2]}", "CAM_BACK_LEFT=none", f"odom={states[0]}"]
    assert roles_of(carla, states, flags) == {FRONT: carla[2], "ODOMETRY": states[0]}
    numbered = [f"/sensing/camera/camera{number}/image_rect_color" for number in (1, 0)]
    assert roles_of(numbered) == {FRONT: numbered[1]}
    for flag, cause in (("roof=/a", "ROLE=TOPIC"), ("front=/a", "the bag's are: /carla")):
        with pytest.raises(InputError, match=cause):
            roles_of(carla, flags=[flag])


def test_one_camera_is_replayed_and_converted_and_the_user_is_told_what_is_missing(tmp_path, capsys):
    bag = record(tmp_path / "old.bag", camera("/a/image", [0]), camera("/b/image", TIMES_S), odometry("/odom", TIMES_S))
    flags = ["--host=local", "--agent=fast"]
    assert main(["replay", str(bag), "--topic=front=/b/image", *flags, f"--out={tmp_path / 'run'}"]) == 0
    assert "40 of 40 frames" in capsys.readouterr().out
    summary = summary_of(tmp_path / "run")
    assert (summary["steps"], summary["constant_velocity_l2_m"]["averaged"]["mean"]) == (40, pytest.approx(0))
    told = ("blind there", "no camera_info")
    assert all(words in " ".join(summary["warnings"]) for words in told)
    assert main(["convert", str(bag), str(tmp_path / "new"), "--topic=front=/b/image"]) == 0
    assert main(["replay", str(tmp_path / "new"), *flags, f"--out={tmp_path / 'again'}"]) == 0
    assert steps_of(tmp_path / "again") == steps_of(tmp_path / "run")


def test_a_folder_of_pictures_is_a_recording(tmp_path):
    for number in range(3):
        (tmp_path / f"{number}.jpg").write_bytes(encode_jpeg(np.full((9, 16, 3), 40 * number, np.uint8)))
    (tmp_path / "3.jpg").write_bytes(b"")
    seen, notes = read(tmp_path)
    assert (times(seen), "Once, a frame was skipped" in notes) == ([0, 1, 2], True)
