"""What a rater says about a frame, and the thresholds that go with it."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass
from typing import Any, Protocol

import numpy as np

from tridrive.coordinator.complexity import Thresholds
from tridrive.core.records import Frame, Level
from tridrive.core.settings import Profile
from tridrive.core.weights import read_card, weights_path

USUAL_ENTROPY = 0.65
"""Of two levels, the less likely then has over a third."""


@dataclass(frozen=True)
class Rating:
    probabilities: tuple[float, ...]
    """Of low, medium and high complexity."""
    factors: tuple[float, ...] = ()
    """What Eq. 1's five are expected to be."""
    novelty: float = 0.0
    """How far the pictures are from those of ScpViT's training. Above 1 they are outside its domain."""

    @property
    def level(self) -> Level:
        return list(Level)[int(np.argmax(self.probabilities))]

    @property
    def entropy(self) -> float:
        """In nats."""
        values = np.asarray(self.probabilities, dtype=float)
        return abs(float((values * np.log(np.where(values > 0, values, 1.0))).sum()))

    @property
    def confidence(self) -> float:
        return float(np.max(self.probabilities))

    @property
    def expected_level(self) -> float:
        """From 0 for low to 2 for high."""
        return float(np.dot(self.probabilities, range(len(Level))))


@dataclass(frozen=True)
class Gates:
    entropy: float = math.inf
    confidence: float = 0.0

    def doubts(self, rating: Rating) -> bool:
        return not (rating.entropy <= self.entropy and rating.confidence >= self.confidence)  # so that NaN does too


def gates_of(profile: Profile) -> Gates:
    """The rater's own, under those of the profile."""
    entropy, confidence = profile.coordinator.entropy_threshold, profile.coordinator.confidence_threshold
    own = coordinator_card(profile).get("gates", {"entropy": USUAL_ENTROPY, "confidence": 0.0})
    return Gates(
        own["entropy"] if entropy is None else entropy, own["confidence"] if confidence is None else confidence
    )


def coordinator_card(profile: Profile) -> dict[str, Any]:
    """A level is true or false by the thresholds that its coordinator was given, never by those of the test data."""
    settings = profile.coordinator
    if profile.uses_scpvit:
        return read_card(weights_path("coordinator", settings.weights), "coordinator")
    thresholds = asdict(Thresholds(*settings.score_thresholds))
    return {"backbone": "factors", "factor_weights": profile.labels.factor_weights, "score_thresholds": thresholds}


class Rater(Protocol):
    gates: Gates

    def rate(self, frame: Frame) -> Rating: ...


class Unrated:
    """For a drive with a forced agent whose levels nobody reads."""

    gates = Gates()

    def rate(self, frame: Frame) -> Rating:
        return Rating((1.0, 0.0, 0.0))
