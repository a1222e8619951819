import math

import numpy as np
import pytest
import torch

from tridrive.coordinator.complexity import Factors, Thresholds
from tridrive.coordinator.routing import entropy_nats, select_agent
from tridrive.coordinator.scpvit import ScpViT, SimAM
from tridrive.core.records import Level
from tridrive.training.coordinator import fallback_threshold


@pytest.mark.parametrize(
    ("factors", "total"),
    [
        (Factors("clear", "normal", 5, 3, False), 0.33 + 0.33),
        (Factors("rainy", "low", 6, 4, False), 0.5 + 0.33 + 0.66 + 0.66),
        (Factors("snow", "mid", 10, 6, False), 1 + 0.66 + 0.66 + 0.66),
        (Factors("fog", "high", 11, 7, True), 5),
    ],
)
def test_eq_1_follows_table_1(factors, total):
    assert factors.score() == pytest.approx(total / 5)


def test_thresholds_are_nearest_rank_and_ties_go_to_medium():
    thresholds = Thresholds.fit([0.9, 0.1, 0.5, 0.3, 0.7, 0.2])
    assert thresholds == Thresholds(0.2, 0.7)
    assert [thresholds.level(score) for score in (0.19, 0.2, 0.7, 0.71)] == ["low", "medium", "medium", "high"]


def test_entropy_is_in_nats():
    assert entropy_nats([1 / 3] * 3) == pytest.approx(math.log(3))
    assert entropy_nats([0, 1, 0]) == 0


def test_algorithm_1():
    assert [select_agent(level, 0.5, 0.5)[0] for level in Level] == ["fast", "smart", "deep"]
    assert {select_agent(level, entropy, 0.5) for level in Level for entropy in (0.51, math.nan)} == {
        ("deep", "uncertain")
    }


def test_the_fallback_threshold_sits_where_errors_begin():
    entropies = np.linspace(0, 1, 1001)
    assert fallback_threshold(entropies, entropies > 0.85) == pytest.approx(0.85, abs=0.005)


def test_simam_by_hand():
    # The mean is 1 and the variance 12 / 3 = 4.
    result = SimAM()(torch.tensor([[[[4.0, 0.0], [0.0, 0.0]]]]))
    assert result[0, 0, 0, 0] == pytest.approx(4 / (1 + math.exp(-(9 / (4 * 4.1) + 0.5))))


def test_full_width_is_mobilevitv2_with_simam_in_its_six_mv2_blocks():
    network = ScpViT(1.0)
    assert sum(tensor.numel() for tensor in network.parameters()) == pytest.approx(4.4e6, rel=0.01)
    assert sum(isinstance(module, SimAM) for module in network.modules()) == 6
