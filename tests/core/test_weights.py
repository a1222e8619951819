import pytest
import torch

from builders import NANO
from tridrive.agents.fast.agent import VadAgent
from tridrive.core.errors import InputError
from tridrive.core.profiles import load_profile
from tridrive.core.resources import SHIPPED_WEIGHTS
from tridrive.core.weights import read_card, weight_files
from tridrive.runtime.checkpoints import save_weights


def test_shipped_weights_are_small_and_carded():
    assert sum(path.stat().st_size for path in SHIPPED_WEIGHTS.iterdir()) <= 40e6
    for box, path in weight_files(load_profile()).items():
        if box != "memory":
            assert {"command", "data", "domain", "figures"} <= read_card(path, box).keys()


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda path: None, "no such file"),
        (lambda path: torch.save({"a": torch.ones(1)}, path), "not a VAD checkpoint"),
        (lambda path: path.write_text("a web page"), "not a weight file"),
        (lambda path: save_weights(path, "smart", {"a": torch.ones(1)}, {}), "for the smart box"),
        (lambda path: save_weights(path, "fast", {"a": torch.ones(1)}, {"format_version": 2}), "format version 2"),
        (lambda path: save_weights(path, "fast", {"a": torch.ones(1)}, {}), "do not fit"),
        (lambda path: path.write_bytes(NANO.read_bytes()[:-100]), "damaged"),
    ],
)
def test_no_agent_starts_on_wrong_weights(tmp_path, profile, write, message):
    write(tmp_path / "weights")
    with pytest.raises(InputError, match=message):
        VadAgent(profile.fast.model_copy(update={"weights": str(tmp_path / "weights")}))
