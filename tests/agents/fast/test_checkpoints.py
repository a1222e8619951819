import csv
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

from published import shrink, write_checkpoint
from tridrive.agents.fast.checkpoint import read_checkpoint
from tridrive.agents.fast.presets import PRESETS
from tridrive.core.errors import InputError
from tridrive.core.records import Command


@pytest.mark.parametrize(("column", "size"), [("tiny", "tiny"), ("base", "base"), ("b2d", "bench2drive")])
def test_upstreams_names_and_shapes_load_and_tell_the_size(data, tmp_path, column, size):
    lines = (data.parent / "facts/vad_state_dict.tsv").read_text().splitlines()
    shapes = {
        row["name"]: () if row[column] == "scalar" else tuple(map(int, row[column].split(",")))
        for row in csv.DictReader([line for line in lines if not line.startswith("#")], delimiter="\t")
        if row[column] != "-"
    }
    numbered = {name: torch.tensor(number).expand(shape) for number, (name, shape) in enumerate(shapes.items())}
    torch.save({"state_dict": numbered}, tmp_path / "vad.pth")
    preset, network = read_checkpoint(tmp_path / "vad.pth")
    assert preset.name == size
    assert {name: (tensor.shape, tensor.max()) for name, tensor in network.state_dict().items()} == {
        name: (shape, number) for number, (name, shape) in enumerate(shapes.items())
    }


@pytest.fixture
def tiny(monkeypatch):
    return shrink(monkeypatch, "tiny")


def without(name):
    return lambda tensors: {key: tensor for key, tensor in tensors.items() if key != name}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (without("pts_bbox_head.ego_query.weight"), "does not fit VAD tiny: it lacks pts_bbox_head.ego_query.weight"),
        (lambda tensors: tensors | {"extra": torch.ones(1)}, "extra is unknown"),
        (lambda tensors: tensors | {"img_backbone.bn1.bias": torch.ones(3)}, r"has shape \[3\], not \[64\]"),
        (lambda tensors: tensors | {"pts_bbox_head.ego_fut_decoder.4.bias": torch.ones(48)}, "and 4 commands"),
        (lambda _: {"weight": torch.ones(1)}, "not a VAD checkpoint"),
        (lambda _: [1, 2], "not a VAD checkpoint"),
    ],
)
def test_a_checkpoint_that_differs_is_refused(tmp_path, tiny, change, message):
    with pytest.raises(InputError, match=message):
        read_checkpoint(write_checkpoint(tmp_path / "vad.pth", tiny, change))


def test_a_cut_off_download_is_refused(tmp_path, tiny):
    path = write_checkpoint(tmp_path / "vad.pth", tiny)
    path.write_bytes(path.read_bytes()[:100_000])
    with pytest.raises(InputError, match="damaged"):
        read_checkpoint(path)


def test_other_ways_to_save_the_same_weights_load_alike(tmp_path, tiny):
    tensors = read_checkpoint(write_checkpoint(tmp_path / "vad.pth", tiny))[1].state_dict()
    wrapped = {f"module.{name}": tensor for name, tensor in tensors.items()}
    torch.save(wrapped, tmp_path / "bare.pt", _use_new_zipfile_serialization=False)
    again = read_checkpoint(tmp_path / "bare.pt")[1].state_dict()
    assert all(torch.equal(again[name], tensor) for name, tensor in tensors.items())


class Touches:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return touch, (str(self.path),)


def touch(path):
    Path(path).touch()


def test_what_the_notes_name_is_never_run(tmp_path, tiny):
    meta = {"best": np.float64(0.3), "palette": np.zeros((2, 3)), "hook": Touches(tmp_path / "ran")}
    assert read_checkpoint(write_checkpoint(tmp_path / "vad.pth", tiny, meta=meta))[0].name == "tiny"
    assert not (tmp_path / "ran").exists()


def test_every_command_has_a_plan_before_the_first_frame():
    assert [PRESETS["base"].command_rows[command] for command in Command] == [1, 0, 2, 2, 1, 0]
    assert [PRESETS["bench2drive"].command_rows[command] for command in Command] == [0, 1, 2, 3, 4, 5]
    with pytest.raises(InputError, match="no plan for the command 'follow'"):
        replace(PRESETS["tiny"], command_rows=PRESETS["bench2drive"].command_rows)
