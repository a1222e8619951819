"""Table 1's factors for any frame: from its annotations where it has some, and otherwise estimated."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tridrive.coordinator.complexity import FACTORS, Factors
from tridrive.core.cache import Cache
from tridrive.core.settings import Profile
from tridrive.data.sets.snapshot import Snapshot

if TYPE_CHECKING:
    from tridrive.coordinator.estimates import Estimator

ANNOTATED = "annotation"
ESTIMATES_VERSION = 1
"""Part of the cache's keys. Raise it when an estimate changes."""


@dataclass(frozen=True)
class FactorLabel:
    factors: Factors
    origins: dict[str, str]
    """By factor."""


class FactorLabeller:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        encoder, tools = profile.labels.encoder, profile.tools
        detectors = f"{tools.detector} and {tools.open_detector}"
        self._models = dict(zip(FACTORS, (encoder, encoder, detectors, detectors, tools.open_detector), strict=True))

    def identity(self) -> str:
        """Changes when the estimates would."""
        return f"{ESTIMATES_VERSION} {self._models} {self._profile.labels.cameras}"

    def __call__(self, snapshot: Snapshot) -> FactorLabel:
        values: dict[str, Any] = dict(snapshot.factors)
        origins = {name: ANNOTATED if name in values else f"model-labelled by {self._models[name]}" for name in FACTORS}
        if missing := [name for name in FACTORS if name not in values]:
            key, seen = f"factors {self.identity()} {missing} {snapshot.fingerprint}", snapshot.observation
            if (estimates := self._cache.get(key)) is None:
                cameras = seen.cameras if snapshot.calibrated else None
                self._cache.put(key, estimates := self._estimator.estimate(seen.pictures, cameras, missing))
            values |= estimates
        return FactorLabel(Factors(**values), origins)

    @cached_property
    def _cache(self) -> Cache:
        return Cache(self._profile.labels.cache)

    @cached_property
    def _estimator(self) -> Estimator:
        from tridrive.coordinator.estimates import Estimator

        return Estimator(self._profile)
