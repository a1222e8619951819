"""Table 1's factors for any frame: from its annotations where it has some, and otherwise estimated."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tridrive.coordinator.complexity import FACTORS, Factors
from tridrive.core.cache import Cache
from tridrive.core.faults import PERCEPTION
from tridrive.core.files import sha256_of
from tridrive.core.reprojection import calibration_key
from tridrive.core.settings import SHIPPED, Profile
from tridrive.core.weights import weights_path
from tridrive.data.sets.snapshot import Snapshot

if TYPE_CHECKING:
    from tridrive.coordinator.estimates import Estimator

ANNOTATED, ESTIMATED = "annotation", "model-labelled by perception"
ESTIMATES_VERSION = 2
"""Part of the cache's keys. Raise it when an estimate changes."""


@dataclass(frozen=True)
class FactorLabel:
    factors: Factors
    origins: dict[str, str]
    """By factor."""


class FactorLabeller:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._weights = weights_path(PERCEPTION, profile.perception.weights or SHIPPED)

    @cached_property
    def identity(self) -> str:
        """Changes when the estimates would."""
        return f"{ESTIMATES_VERSION} {sha256_of(self._weights)}"

    def __call__(self, snapshot: Snapshot) -> FactorLabel:
        values: dict[str, Any] = dict(snapshot.factors)
        origins = {name: ANNOTATED if name in values else ESTIMATED for name in FACTORS}
        if ESTIMATED in origins.values():
            seen = snapshot.observation
            key = f"factors {self.identity} {calibration_key(seen.cameras)!r} {snapshot.fingerprint}"
            if (estimates := self._cache.get(key)) is None:
                estimates = asdict(self._estimator.estimate(seen, calibrated=snapshot.calibrated))
                self._cache.put(key, estimates)
            values = estimates | values
        return FactorLabel(Factors(**values), origins)

    @cached_property
    def _cache(self) -> Cache:
        return Cache(self._profile.labels.cache)

    @cached_property
    def _estimator(self) -> Estimator:
        from tridrive.coordinator.estimates import Estimator

        return Estimator(self._profile)
