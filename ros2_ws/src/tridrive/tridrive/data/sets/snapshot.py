"""What every reader gives."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from tridrive.coordinator.complexity import FactorValue
from tridrive.core.camera import CAMERA_NAMES
from tridrive.core.geometry import Array
from tridrive.core.records import Decision, EgoState, Observation
from tridrive.core.reprojection import calibration_key
from tridrive.data.clips.labels import LabelledObject
from tridrive.data.notes import Notes
from tridrive.data.pictures import LazyPictures


@dataclass(frozen=True)
class FastOutcome:
    """How the fast agent did at a frame where it drove."""

    erred: bool
    """Its plan was far from the expert's."""
    failed: bool
    """An infraction followed within 3 s."""


@dataclass(frozen=True, eq=False)
class Snapshot:
    """One frame, with whatever its source knows about it. None means unknown."""

    id: str
    """Unique in its scene."""
    observation: Observation
    """It may have fewer than six pictures. They are read only when asked for."""
    calibrated: bool = True
    """If not, its cameras are the profile's."""
    future_m: Array | None = None
    objects: list[LabelledObject] | None = None
    factors: Mapping[str, FactorValue] = field(default_factory=dict)
    """Those of Table 1 that annotations give."""
    history: tuple[EgoState, ...] | None = None
    """Only where the frames before it do not tell."""
    fast: FastOutcome | None = None
    decision: Decision | None = None
    situation: str | None = None
    whole_future_m: Array | None = None
    """Where the source knows more than the 3 s of `future_m`."""
    notes: Notes | None = None
    """What its reader has had to assume or to do without."""

    @property
    def has_whole_rig(self) -> bool:
        return self.calibrated and len(self.observation.pictures) == len(CAMERA_NAMES)

    @cached_property
    def fingerprint(self) -> str:
        """Of all that a network is shown, so that a result can be cached whatever the files are called."""
        seen = self.observation
        shown = (seen.ego, seen.route, self.history, self.calibrated, calibration_key(seen.cameras))
        digest = hashlib.sha256(repr(shown).encode())
        for camera in seen.pictures:
            lazy = seen.pictures if isinstance(seen.pictures, LazyPictures) else None
            digest.update(lazy.identity(camera) if lazy else seen.pictures[camera].tobytes())
        return digest.hexdigest()


@dataclass(frozen=True)
class Scene:
    name: str
    group: str
    """Scenes of one group show the same drive, and so share a split."""
    key: str
    """Changes when its files do."""
    snapshots: Callable[[], Iterator[Snapshot]]
    split: str | None = None
