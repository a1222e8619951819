import subprocess
import sys

import numpy as np
import torch
from torch import nn

from tridrive.core.profiles import load_profile
from tridrive.runtime import graphs
from tridrive.stack.boxes import build_rater


def test_a_kept_trace_is_used_until_its_weights_change_or_it_is_damaged(profile, tmp_path, monkeypatch):
    monkeypatch.setattr(graphs, "cache_dir", lambda: tmp_path)
    weights, one = tmp_path / "weights", [np.ones((1, 1), np.float32)]

    def output(weight):
        network = nn.Linear(1, 1, bias=False)
        network.weight.data = torch.tensor([[weight]])
        return graphs.graph_of(network.eval, one, profile.fast, weights)(one)[0].item()

    weights.write_text("first")
    assert [output(1.0), output(2.0)] == [1, 1]
    weights.write_text("other")
    assert output(3.0) == 3
    (kept,) = (tmp_path / "graphs").iterdir()
    kept.write_bytes(kept.read_bytes()[:-5])
    assert output(4.0) == 4


def test_with_its_trace_kept_scpvit_needs_no_torch():
    build_rater(load_profile("cpu", ["coordinator.kind=scpvit"]))
    code = """
import sys
from tridrive.core.profiles import load_profile
from tridrive.stack.boxes import build_coordinator
build_coordinator(load_profile("cpu", ["coordinator.kind=scpvit"]))
print(sorted({"onnxruntime", "torch"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "['onnxruntime']\n"
