import os
import subprocess
import sys

import numpy as np
import torch
from torch import nn

from builders import tridrive
from tridrive.core.profiles import load_profile
from tridrive.runtime import graphs, kept_graphs
from tridrive.stack.boxes import build_rater


def test_a_kept_trace_is_used_until_its_weights_change_or_it_is_damaged(profile, tmp_path, monkeypatch):
    monkeypatch.setattr(kept_graphs, "cache_dir", lambda: tmp_path)
    weights, one = tmp_path / "weights", [np.ones((1, 1), np.float32)]

    def output(weight):
        network = nn.Linear(1, 1, bias=False)
        network.weight.data = torch.tensor([[weight]])
        return graphs.graph_of(network.eval, one, profile.fast, weights)(one)[0].item()

    weights.write_text("first")
    assert [output(1.0), output(2.0)] == [1, 1]
    weights.write_text("other")
    os.utime(weights, (0, 0))
    assert output(3.0) == 3
    for kept in tmp_path.glob("graphs/*/model.onnx"):
        kept.write_bytes(kept.read_bytes()[:-5])
    monkeypatch.setattr(kept_graphs, "MOST_BYTES", 1.5 * kept.stat().st_size)
    assert [output(4.0), output(5.0)] == [4, 4]
    assert len(list((tmp_path / "graphs").iterdir())) == 1  # the one that was used longest ago has gone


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


def test_with_its_graphs_kept_the_whole_default_stack_needs_no_torch():
    tridrive("weights", "fetch")
    code = """
import sys
from tridrive.core.profiles import load_profile
from tridrive.stack import boxes, host, warm_up
from tridrive.tools.toolbox import Toolbox
host.LocalHost.from_profile(profile := load_profile())
Toolbox.load(profile.tools).load_all()
print(bool(boxes.build_agent("deep", profile).plan(warm_up.warm_up_frame(profile)).reasoning))
import tridrive_ros.nodes as nodes, pkgutil, importlib
for node in pkgutil.iter_modules(nodes.__path__):
    importlib.import_module(f"{nodes.__name__}.{node.name}")
print(sorted({"onnxruntime", "torch", "transformers"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True\n['onnxruntime']\n"
