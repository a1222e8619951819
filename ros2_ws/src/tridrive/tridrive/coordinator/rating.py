"""What a rater says about a frame, and the thresholds that go with it."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass, replace
from typing import Any, Protocol

import numpy as np

from tridrive.coordinator.complexity import Thresholds
from tridrive.coordinator.sightings import Sighting
from tridrive.core.records import Command, Frame, Level, RouteHint, View
from tridrive.core.settings import CoordinatorSettings, Profile
from tridrive.core.weights import read_card, weights_path

STATE_VALUES = 2 + len(Command)


def state_of(speed_mps: float, route: RouteHint) -> list[float]:
    """What the risk depends on besides the pictures."""
    return [min(speed_mps / 6, 3.0), float(speed_mps < 0.3), *(float(route.command == one) for one in Command)]


@dataclass(frozen=True)
class Rating:
    probabilities: tuple[float, ...]
    """Of low, medium and high complexity."""
    risk: float | None = None
    """From 0 to 1: that the fast agent goes wrong here."""
    novelty: float = 0.0
    """How far the picture's features are from those of training. Above 1 it is outside the weights' domain."""
    hazard: float | None = None
    """From 0 to 1: that something unusual is on the road, which is Table 1's distribution shift."""
    sightings: tuple[Sighting, ...] = ()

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
    risk: float | None = None
    """None if the rater gives no risk."""
    hazard: tuple[float, float] = (0.5, 0.5)
    """For the smart and the deep agent."""

    def doubts(self, rating: Rating) -> bool:
        return not (rating.entropy <= self.entropy and rating.confidence >= self.confidence)  # so that NaN does too


def gates_of(settings: CoordinatorSettings) -> Gates:
    """Those stored with the weights, under those of the profile."""
    if settings.kind == "factors":
        return Gates()
    stored = Gates(**read_card(weights_path("coordinator", settings.weights), "coordinator")["gates"])
    given = {name: getattr(settings, f"{name}_threshold") for name in ("entropy", "confidence", "risk")}
    given = {name: value for name, value in given.items() if value is not None and getattr(stored, name) is not None}
    return replace(stored, hazard=settings.hazard_thresholds, **given)


def coordinator_card(profile: Profile) -> dict[str, Any]:
    """A level is true or false by the thresholds that its coordinator was given, never by those of the test data."""
    settings = profile.coordinator
    if settings.kind == "scpvit":
        return read_card(weights_path("coordinator", settings.weights), "coordinator")
    thresholds = asdict(Thresholds(*settings.score_thresholds))
    return {"backbone": "factors", "factor_weights": profile.labels.factor_weights, "score_thresholds": thresholds}


class Rater(Protocol):
    view: View
    gates: Gates

    def rate(self, frame: Frame) -> Rating: ...


class Unrated:
    """For a drive with a forced agent whose levels nobody reads."""

    view, gates = View.FAST, Gates()

    def rate(self, frame: Frame) -> Rating:
        return Rating((1.0, 0.0, 0.0))
