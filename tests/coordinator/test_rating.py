import math
from itertools import product

import numpy as np
import pytest
import torch
from scipy.special import softmax
from scipy.stats import mannwhitneyu, spearmanr

from tridrive.cli.arguments import BACKBONES
from tridrive.coordinator.backbones import Backbone, SimAM
from tridrive.coordinator.complexity import BANDS, Factors, Thresholds
from tridrive.coordinator.figures import Truth, auroc, rating_figures, spearman
from tridrive.coordinator.rating import Gates, Rating
from tridrive.coordinator.scpvit import ScpViT
from tridrive.core.records import Level
from tridrive.training.coordinator.calibration import fallback_gates, fit_temperature

CARD = {"backbone": "scpvit", "width": 0.25, "factor_weights": [1] * 5, "score_thresholds": {"low": 0.3, "high": 0.6}}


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


def test_eq_1_s_weights_are_normalised():
    assert Factors("fog", "normal", 0, 0, False).score([3, 1, 0, 0, 0]) == 0.75


def test_entropy_is_in_nats():
    assert Rating((1 / 3,) * 3).entropy == pytest.approx(math.log(3))
    assert Rating((0, 1, 0)).entropy == 0


def test_the_temperature_undoes_overconfidence():
    rng = np.random.default_rng(0)
    logits = 2 * rng.normal(size=(4000, 3))
    levels = (softmax(logits, 1).cumsum(1) < rng.random((4000, 1))).sum(1)
    assert fit_temperature(3 * logits, levels) == pytest.approx(3, rel=0.08)


@pytest.mark.parametrize(("wrong_share", "fallback_share"), [(0.15, 0.15), (0.05, 0.10), (0.4, 0.20)])
def test_fallback_begins_where_errors_do_but_takes_10_to_20_percent(wrong_share, fallback_share):
    doubts = np.linspace(0, 0.6, 1000, endpoint=False)
    ratings = [Rating((1 - doubt, doubt / 2, doubt / 2)) for doubt in doubts]
    gates = Gates(*fallback_gates(ratings, doubts >= 0.6 * (1 - wrong_share)))
    assert np.mean([gates.doubts(rating) for rating in ratings]) == pytest.approx(fallback_share, abs=0.011)


def test_the_confidence_gate_catches_what_entropy_alone_would_miss():
    split, spread, sure = Rating((0.5, 0.5, 0.0)), Rating((0.7, 0.15, 0.15)), Rating((1.0, 0.0, 0.0))
    ratings = [split] * 15 + [spread] * 15 + [sure] * 70
    gates = Gates(*fallback_gates(ratings, np.arange(100) < 15))
    assert [gates.doubts(rating) for rating in (split, spread, sure)] == [True, False, False]


def test_rank_figures_match_scipy_s_with_ties():
    one, other = np.random.default_rng(0).integers(5, size=(2, 60))
    happened = one + other > 4
    assert spearman(one, one + other) == pytest.approx(spearmanr(one, one + other).statistic)
    pairs = happened.sum() * (~happened).sum()
    assert auroc(one, happened) == pytest.approx(mannwhitneyu(one[happened], one[~happened]).statistic / pairs)
    assert (spearman([1, 1], [1, 2]), auroc([1, 2], [True, True])) == (None, None)


def test_figures_by_hand():
    low, unsure = Rating((1, 0, 0)), Rating((0.4, 0.3, 0.3), novelty=2)
    truths = [Truth(Level.LOW, 0.1, False, False)] * 3 + [Truth(Level.HIGH, 0.05, True, True)]
    figures = rating_figures([low, low, low, unsure], truths, Gates(entropy=0.5))
    expected = {"accuracy": 0.75, "balanced_accuracy": 0.5, "recall_medium": None, "unfamiliar_share": 0.25}
    expected |= {"error_rate_in_fallback": 1, "error_rate_otherwise": 0}
    expected |= {"failure_auroc_of_eq_1": 0}
    assert {name: figures[name] for name in expected} == expected


def test_simam_by_hand():
    # The mean is 1 and the variance 12 / 3 = 4.
    result = SimAM()(torch.tensor([[[[4.0, 0.0], [0.0, 0.0]]]]))
    assert result[0, 0, 0, 0] == pytest.approx(4 / (1 + math.exp(-(9 / (4 * 4.1) + 0.5))))


@pytest.mark.parametrize(("name", "count"), [("scpvit", 6), ("mobilevitv2", 0)])
def test_full_width_is_mobilevitv2_with_simam_in_its_six_mv2_blocks(name, count):
    backbone = Backbone(name, 1.0)
    assert sum(tensor.numel() for tensor in backbone.parameters()) == pytest.approx(4.4e6, rel=0.01)
    assert sum(isinstance(module, SimAM) for module in backbone.modules()) == count


@pytest.mark.parametrize("backbone", BACKBONES)
@torch.no_grad()
def test_a_level_is_as_likely_as_the_factors_that_give_it(backbone):
    network = ScpViT(CARD | {"backbone": backbone}).eval()
    network.sky[-1].bias.normal_(), network.crowd[-1].bias.normal_()
    output = network(torch.randint(256, (1, 256, 320, 3), dtype=torch.uint8))
    chances, expected = [logits[0].softmax(0).tolist() for logits in output.factor_logits], dict.fromkeys(Level, 0.0)
    for factors in (Factors(*bands) for bands in product(*BANDS.values())):
        chance = math.prod(its[band] for its, band in zip(chances, factors.bands(), strict=True))
        expected[Thresholds(0.3, 0.6).level(factors.score())] += chance
    assert output.level_logits[0].softmax(0).tolist() == pytest.approx(list(expected.values()), abs=1e-4)
