"""How well ratings match the labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import mannwhitneyu, spearmanr

from tridrive.coordinator.rating import Gates, Rating
from tridrive.core.geometry import Array
from tridrive.core.records import Level

Figures = dict[str, float | None]


@dataclass(frozen=True)
class Truth:
    level: Level
    score: float
    erred: bool | None = None
    failed: bool | None = None
    """These two are known only where the fast agent drove."""


def spearman(one: ArrayLike, other: ArrayLike) -> float | None:
    """With tied ranks. None if either is constant."""
    varies = all(len(np.unique(np.asarray(its))) > 1 for its in (one, other))
    return float(spearmanr(one, other).statistic) if varies else None


def auroc(scores: ArrayLike, happened: ArrayLike) -> float | None:
    """The chance that a case where it happened scores above one where it did not. None without both."""
    happened = np.asarray(happened, dtype=bool)
    cases, others = np.asarray(scores)[happened], np.asarray(scores)[~happened]
    pairs = len(cases) * len(others)
    return float(mannwhitneyu(cases, others, method="asymptotic").statistic / pairs) if pairs else None


def _mean(values: Array) -> float | None:
    return float(values.mean()) if len(values) else None


def rating_figures(ratings: Sequence[Rating], truths: Sequence[Truth], gates: Gates) -> Figures:
    """A figure that the frames cannot give is None."""
    levels = np.array([str(truth.level) for truth in truths])
    right = np.array([rating.level == truth.level for rating, truth in zip(ratings, truths, strict=True)])
    doubted = np.array([gates.doubts(rating) for rating in ratings])
    recalls = {f"recall_{level}": _mean(right[levels == str(level)]) for level in Level}
    figures = {
        "accuracy": _mean(right),
        "balanced_accuracy": _mean(np.array([recall for recall in recalls.values() if recall is not None])),
        **recalls,
        **{f"share_{level}": _mean(levels == str(level)) for level in Level},
        "spearman": spearman([rating.expected_level for rating in ratings], [truth.score for truth in truths]),
        "fallback_share": _mean(doubted),
        "error_rate_in_fallback": _mean(~right[doubted]),
        "error_rate_otherwise": _mean(~right[~doubted]),
        "unfamiliar_share": _mean(np.array([rating.novelty > 1 for rating in ratings])),
    }
    driven = [truth for truth in truths if truth.failed is not None]
    for event, happened in (("failure", [one.failed for one in driven]), ("error", [one.erred for one in driven])):
        figures[f"{event}_auroc_of_eq_1"] = auroc([one.score for one in driven], np.array(happened))
    return {name: value if value is None else round(value, 4) for name, value in figures.items()}
