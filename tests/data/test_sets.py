import json
import shutil
from dataclasses import asdict
from pathlib import PurePath

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from builders import RIG, observation_at
from tridrive.core.camera import CAMERA_NAMES, FRONT
from tridrive.core.errors import InputError
from tridrive.core.records import CanState
from tridrive.data.bags.writer import write_bag
from tridrive.data.corruptions import Corruption
from tridrive.data.pictures import encode_jpeg
from tridrive.data.sets.names import parse_picture_name
from tridrive.data.sets.reader import Selection

LOG = "n008-2018-08-01-16-03-27-0400"
GREY = encode_jpeg(np.full((18, 32, 3), 120, np.uint8))


def write(folder, names, content=GREY):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / name


def frames(path, **options):
    return [snapshot for _, snapshot in Selection(path, **options).snapshots(RIG)]


@pytest.fixture
def nuscenes(data, tmp_path):
    """A root that can be added to."""
    (root := tmp_path / "nuscenes").mkdir()
    for name in ("v1.0-mini", "samples"):
        (root / name).symlink_to(data.resolve() / "nuscenes-two-scenes" / name)
    return root


@pytest.mark.parametrize(
    ("path", "drive", "camera", "time_s"),
    [
        (
            f"fog/CAM_BACK_LEFT/{LOG}__CAM_BACK_LEFT__1535657576947405_fog.jpg",
            f"fog/{LOG}_fog",
            "BACK_LEFT",
            1535657576.947405,
        ),
        ("day1/camera/rgb_front_right/00012.jpg", "day1/camera", "FRONT_RIGHT", 1.2),
        ("Left Rear/1700000000.25.PNG", "", "BACK_LEFT", 1700000000.25),
        ("1700000000250_FrontLeft.jpg", "", "FRONT_LEFT", 1700000000.25),
        ("trip/2023-11-14_22-13-20.25_rear.jpg", "trip", "BACK", 1700000000.25),
        ("20231114221320.jpg", "", "FRONT", 1700000000),
        ("trip/0007/cam-back.jpg", "trip", "BACK", 0.7),
        ("log/CAM_L0/frame7.jpg", "log/frame", "FRONT_LEFT", 0.7),
        ("new_york_city_04.jpg", "new_york_city", "FRONT", 0.4),
        ("waterfront/backlit/c5ea1566-5388419a.jpg", "waterfront/backlit/c5ea1566-5388419a", "FRONT", 0),
    ],
)
def test_views_and_times_are_told_from_names(path, drive, camera, time_s):
    name = parse_picture_name(PurePath(path))
    assert (name.drive, name.camera, name.stamp_ns / 1e9) == (drive, f"CAM_{camera}", pytest.approx(time_s, abs=1e-5))


@given(st.lists(st.sampled_from(["front", "rear", "left", "cam", "_", "-", ".", "/", "20", "99", "1700000000", "é"])))
def test_any_name_is_some_camera_s(parts):
    assert parse_picture_name(PurePath("x" + "".join(parts) + ".jpg")).camera in CAMERA_NAMES


def test_real_pictures_fall_into_frames_of_six_and_each_drive_into_one_split(data):
    scenes = Selection(data / "nuscenes-weather").scenes(RIG)
    assert [len(one.observation.pictures) for scene in scenes for one in scene.snapshots()] == [6] * 50
    assert (
        len({(scene.group, scene.split) for scene in scenes})
        == len({scene.group for scene in scenes})
        == len(scenes) / 5
    )
    assert {scene.split for scene in scenes} == {"train", "validation"}


def test_a_folder_is_read_lazily_in_order_and_with_the_cameras_that_it_has(tmp_path):
    write(tmp_path, ["front/10.jpg", "front/9.JPG", "back/9.png", "back/11.jpg", ".thumbs/front/1.jpg"], b"no picture")
    found = frames(tmp_path)
    assert [(one.id, list(one.observation.pictures)) for one in found] == [
        ("front/9.JPG", [FRONT, "CAM_BACK"]),
        ("front/10.jpg", [FRONT]),
    ]
    assert not found[0].has_whole_rig
    with pytest.raises(InputError, match=r"9\.JPG: not a whole JPEG"):
        found[0].observation.pictures[FRONT]


def test_nuscenes_gives_futures_boxes_and_factors_and_can_data_where_it_has_some(nuscenes):
    plain = frames(nuscenes)
    assert (len(plain), sum(one.future_m is not None for one in plain), plain[0].observation.ego.can) == (81, 69, None)
    assert plain[0].factors["boxes"] == sum(np.hypot(*found.centre_m) < 30 for found in plain[0].objects) > 0
    assert (plain[0].factors["weather"], plain[0].factors["illumination"]) == ("clear", "normal")
    utime = plain[0].observation.ego.stamp_ns // 1000
    poses = [
        {"utime": utime + 400_000 * step - 1000, "vel": [7.0 + step, 0, 0], "accel": [0.1, 0.2, 9.8]} for step in (0, 1)
    ]
    write(nuscenes, ["can_bus/scene-0523_pose.json"], json.dumps(poses))
    write(nuscenes, ["can_bus/scene-0523_steeranglefeedback.json"], json.dumps([{"utime": utime, "value": 0.3}]))
    first, second, *_, last = frames(nuscenes)
    assert (first.observation.ego.speed_mps, second.observation.ego.speed_mps) == (7.0, 8.0)
    assert (first.observation.ego.can, last.observation.ego.can) == (CanState((0.1, 0.2), 0.3), None)


@pytest.mark.parametrize("inside", ["", "Camera", "Camera/easy"])
def test_nuscenes_c_takes_its_labels_from_nuscenes_beside_it(nuscenes, tmp_path, inside):
    clean = frames(nuscenes, limit=2)
    names = [
        f"Camera/easy/{camera}/{one.observation.pictures.file(camera).name}" for one in clean for camera in CAMERA_NAMES
    ]
    write(tmp_path / "nuscenes-c", names)
    found = frames(tmp_path / "nuscenes-c" / inside)
    assert [(one.id, one.future_m.tolist()) for one in found] == [(one.id, one.future_m.tolist()) for one in clean]
    assert found[0].observation.pictures[FRONT].shape == (18, 32, 3)
    assert found[0].factors == clean[0].factors | {"distribution_shift": True}
    shutil.rmtree(nuscenes)
    assert [(one.future_m, one.factors) for one in frames(tmp_path / "nuscenes-c")] == [
        (None, {"distribution_shift": True})
    ] * 2


def qa_record(identity, prompt, answer, stamp=1533151061512404):
    return {
        "id": identity,
        "images": [f"nuscenes/samples/CAM_FRONT/{LOG}__CAM_FRONT__{stamp}.jpg"],
        "messages": [{"role": "user", "content": prompt}, {"role": "assistant", "content": answer}],
    }


@pytest.mark.parametrize("suffix", ["json", "jsonl"])
def test_qa_records_give_the_history_and_the_future_once_for_each_id(data, tmp_path, suffix):
    wire = json.loads((data / "impromptu/wire_format.json").read_text())
    examples = json.loads((data / "impromptu/prompt_examples.json").read_text())
    answer = wire["answer_head"] + ", ".join(f"[{step}.0, -0.5]" for step in range(6)) + wire["answer_tail"]
    records = [qa_record("0", "Describe the scene.", "A road.")]
    records += [qa_record(str(number), example["user"], answer) for number, example in enumerate(examples)] * 2
    write(tmp_path, records[0]["images"])
    text = json.dumps(records) if suffix == "json" else "\r\n".join(map(json.dumps, records))
    found = frames(write(tmp_path, [f"qa/test.{suffix}"], text.encode("utf-8-sig")))
    for snapshot, example in zip(found, examples, strict=True):
        *before, now = example["history"]
        assert snapshot.future_m.tolist() == [[step, -0.5] for step in range(6)]
        assert [state.pose_odom.xy.tolist() for state in snapshot.history] == [[one["x"], one["y"]] for one in before]
        assert snapshot.observation.ego.speed_mps == now.get("v", 0.0)
        assert snapshot.observation.ego.can == (CanState((now["ax"], now["ay"]), now["steer"]) if "v" in now else None)
        assert snapshot.observation.pictures[FRONT].shape == (18, 32, 3)


def test_a_qa_role_is_read_in_any_case_or_refused(data, tmp_path):
    record = qa_record("0", json.loads((data / "impromptu/prompt_examples.json").read_text())[0]["user"], "")
    write(tmp_path, record["images"])

    def with_role(role):
        return frames(write(tmp_path, ["qa.json"], json.dumps([record]).replace('"user"', f'"{role}"').encode()))

    assert with_role(" User")[0].observation.ego.speed_mps == 9.19
    with pytest.raises(InputError, match="record 1 has the role 'driver'"):
        with_role("driver")


def test_the_unpacked_set_s_speed_comes_from_its_positions_as_its_velocities_leak_the_future(tmp_path):
    shard = tmp_path / "waymo/0001"
    write(shard, ["17.FRONT.png", "17.FRONT_LEFT.png"])
    write(
        shard,
        ["17.q7_question.txt"],
        "(t-0.5s) [-2.00, 0.00], Velocity: X 9.00, Y 0.00 m/s, (t-0.0s) [0.00, 0.00], Velocity: X 9.00",
    )
    write(shard, ["17.q7_answer.txt"], ", ".join(f"[{step}.00, 0.00]" for step in range(1, 11)))
    (found,) = frames(tmp_path)
    assert (found.observation.ego.speed_mps, found.future_m[-1].tolist()) == (4.0, [6.0, 0.0])
    assert (list(found.observation.pictures), found.factors) == (
        [FRONT, "CAM_FRONT_LEFT"],
        {"distribution_shift": True},
    )


def test_a_bag_gives_the_future_that_was_driven(tmp_path):
    with write_bag(tmp_path / "drive.mcap") as bag:
        for step in range(8):
            bag.add_observation(observation_at(step / 2))
    found = frames(tmp_path)
    assert [one.future_m is not None for one in found] == [True] * 2 + [False] * 6
    assert found[0].future_m[-1] == pytest.approx([18.0, 0.0])


def test_a_hybrid_set_keeps_all_versions_of_a_drive_in_one_split(nuscenes, tmp_path):
    record = qa_record("a", "", "")
    record["images"] = [
        f"nuscenes/samples/CAM_FRONT/{frames(nuscenes, limit=1)[0].observation.pictures.file(FRONT).name}"
    ]
    write(tmp_path, ["qa.json"], json.dumps([record]))
    write(tmp_path, ["own/a_1.jpg"])
    sources = "[nuscenes, {path: nuscenes, corrupt: 'fog:hard', every: 20}, {path: qa.json, split: Test}, own]"
    scenes = Selection(write(tmp_path, ["set.yaml"], f"sources: {sources}")).scenes(RIG)
    splits = {scene.name: scene.split for scene in scenes}
    assert [name for name, split in splits.items() if split == "test"] == [
        "scene-0523",
        "Fog:hard/scene-0523",
        scenes[0].group,
    ]
    assert splits["scene-0916"] == splits["Fog:hard/scene-0916"] != splits["a"]
    assert [one.factors["weather"] for one in scenes[2].snapshots()] == ["fog"] * 2


def test_a_fingerprint_follows_the_pictures_and_not_their_names(tmp_path):
    write(tmp_path, ["a/x_1.jpg", "b/y_1.jpg"])
    write(tmp_path, ["c/x_1.jpg"], encode_jpeg(np.zeros((18, 32, 3), np.uint8)))
    (one, same, other), (foggy, *_) = frames(tmp_path), frames(tmp_path, corruption=Corruption("Fog"))
    assert one.fingerprint == same.fingerprint
    assert len({one.fingerprint, other.fingerprint, foggy.fingerprint}) == 3
    assert asdict(one.observation.ego) == asdict(foggy.observation.ego)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("set.yaml", "sources: []", "a list of `sources`"),
        ("set.yaml", "format_version: 2\nsources: [own]", "format version 2"),
        ("set.yaml", "sources: [{paht: own}]", "source 1: unknown key 'paht'; did you mean 'path'"),
        ("set.yaml", "sources: [own, {path: own, every: 0}]", "source 2: every"),
        ("set.yaml", "sources: [{path: own, corrupt: rain}]", "source 1: 'rain' is no corruption"),
        ("set.yaml", "sources: [absent]", "absent: no such file"),
        ("set.yaml", "sources: [set.yaml]", "holds no frames"),
        ("set.yaml", "sources: [{path: own, split: train}, {path: own, split: test}]", "in both train and test"),
        ("qa.json", "[{", "not valid JSON"),
        ("qa.json", "[]", "holds no frames"),
        ("qa.json", '[{"images": []}]', "record 1 is not a QA record"),
        ("qa.json", json.dumps([qa_record("a", "", "")]), "is not beside it"),
        ("notes.txt", "", "holds no frames"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, name, content, cause):
    write(tmp_path, ["own/a_1.jpg"])
    with pytest.raises(InputError, match=cause):
        frames(write(tmp_path, [name], content))
