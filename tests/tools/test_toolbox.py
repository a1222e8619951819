"""Faults and ranges with stand-in detectors; Ultralytics and OpenCLIP on small random models."""

import threading

import numpy as np
import pytest
import torch

from builders import RIG, observation_at
from tiny_models import tiny_open_clip, tiny_yolo
from tridrive.core.errors import InputError
from tridrive.core.profiles import load_profile
from tridrive.data.pictures import decode, read_picture
from tridrive.memory.encoder import Encoder
from tridrive.tools.detectors import road_user_detector
from tridrive.tools.results import ToolCall
from tridrive.tools.toolbox import Toolbox

PICTURE, CPU = observation_at(0.0).pictures["CAM_FRONT"], load_profile().tools


def box_at(ahead_m):
    u, v = RIG[0].places(np.array([ahead_m, 0.0, 0.0]))
    return [u - 0.1, v - 0.1, u + 0.1, v]


@pytest.mark.parametrize(
    ("call", "labels"),
    [
        (ToolCall("find"), ["near"]),
        (ToolCall("find", range_m=70), ["near", "far"]),
        (ToolCall("find", range_m=9), []),
        (ToolCall("find", "sign"), ["near", "far", "above"]),
    ],
)
def test_findings_come_nearest_first_within_the_range(profile, call, labels):
    detections = [("above", 1.0, [0, 0, 1, 0.2]), ("far", 1.0, box_at(60)), ("near", 1.0, box_at(10))]
    result = Toolbox(profile.tools, {"find": lambda: lambda *_: detections}).call(call, PICTURE, RIG[0])
    assert [found.label for found in result.findings] == labels


def test_a_tool_that_fails_or_hangs_gives_an_error_and_leaves_the_other(profile):
    released = threading.Event()
    tools = {"detect": lambda: lambda *_: released.wait(), "find": lambda: lambda *_: 1 / 0}
    toolbox = Toolbox(profile.tools.model_copy(update={"timeout_s": 1.0}), tools)
    errors = [toolbox.call(ToolCall(name), PICTURE, RIG[0]).error for name in ("detect", "detect", "find")]
    released.set()
    assert errors[:2] == ["detect took more than 1 s", "detect still hangs in an earlier call"]
    assert errors[2].startswith("find failed (ZeroDivisionError")


class Marker:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def test_a_yolo_gives_clipped_boxes_of_road_users_and_runs_no_code_from_its_file(tmp_path):
    path = tmp_path / "yolo.pt"
    torch.save({"model": Marker(tmp_path / "ran")}, path)
    with pytest.raises(InputError, match="without running its code"):
        road_user_detector(str(path), CPU)
    assert not (tmp_path / "ran").exists()
    tiny_yolo(path)
    from ultralytics.utils import ONLINE

    with pytest.raises(InputError, match="not a whole JPEG"):
        decode(b"damaged", "front")
    with torch.inference_mode():
        labels, _, boxes = zip(*road_user_detector(str(path), CPU)(PICTURE), strict=True)
    assert (set(labels), np.min(boxes), np.max(boxes), ONLINE) == ({"car"}, 0, 1, False)


def test_open_clip_keys_the_memory_with_the_files_weights(profile, tmp_path):
    weights = tiny_open_clip(tmp_path) / "open_clip_model.safetensors"
    weights.rename(aside := tmp_path / "aside")
    settings = profile.memory.model_copy(update={"encoder": f"open_clip:{tmp_path}"})
    with pytest.raises(InputError, match="has no open_clip_model"):
        Encoder(settings)
    aside.rename(weights)
    first, again, dark = (Encoder(settings).embed(picture) for picture in (PICTURE, PICTURE, PICTURE // 4))
    assert (first.shape, np.array_equal(first, again), np.allclose(first, dark)) == ((1, 12), True, False)


def test_a_detector_is_loaded_once_and_only_when_it_is_called(profile):
    loads = []
    toolbox = Toolbox(profile.tools, {name: lambda name=name: loads.append(name) or (lambda *_: []) for name in "ab"})
    assert [toolbox.call(ToolCall("a"), PICTURE, RIG[0]).error for _ in range(2)] == ["", ""]
    assert loads == ["a"]


def test_the_demo_needs_no_detector():
    assert "there are none" in Toolbox.load(load_profile("demo").tools).call(ToolCall("find"), PICTURE, RIG[0]).error


def test_the_kept_graphs_find_what_torch_finds(data, profile):
    picture, found = read_picture(data / "roadwork-clips/frames/boston_04.jpg"), {}
    for runtime in ("onnx", "torch"):
        toolbox = Toolbox.load(profile.tools.model_copy(update={"runtime": runtime, "timeout_s": 600}))
        findings = [
            one for name in ("detect", "find") for one in toolbox.call(ToolCall(name), picture, RIG[0]).findings
        ]
        key = Encoder(profile.memory.model_copy(update={"runtime": runtime})).thing_key(picture)
        found[runtime] = [one.label for one in findings], [*(one.score for one in findings), *key]
    assert {"truck", "cone"} <= set(found["onnx"][0])
    assert found["onnx"] == (found["torch"][0], pytest.approx(found["torch"][1], abs=1e-3))
