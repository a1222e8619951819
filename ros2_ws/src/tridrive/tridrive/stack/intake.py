"""The frame_sync box as the hosts run it: it checks the inputs, and then makes a frame of them."""

from __future__ import annotations

from tridrive.core.records import Frame, FrameId, Observation
from tridrive.core.settings import Profile
from tridrive.stack.frame_sync import FrameSync
from tridrive.stack.injector import Injector
from tridrive.stack.monitor import InputMonitor


class Intake:
    def __init__(self, profile: Profile) -> None:
        self._injector, self._monitor = Injector(profile.faults), InputMonitor(profile)
        self._sync = FrameSync(windows=profile.perceives)

    def frame(self, observation: Observation) -> Frame:
        spoilt, injected = self._injector.spoil(observation)
        return self._sync.frame(self._monitor.check(spoilt), injected)

    def full(self, identity: FrameId) -> Frame | None:
        return self._sync.full(identity)
