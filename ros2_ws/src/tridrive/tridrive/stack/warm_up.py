"""A frame for a box's first call, which is many times slower than the rest, to be spent on before the car moves."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tridrive.core.geometry import Pose
from tridrive.core.records import EgoState, Frame, Observation, RouteHint, View
from tridrive.core.settings import Profile
from tridrive.stack.frame_sync import FrameSync


def warm_up_frame(profile: Profile) -> Frame:
    """Grey, with full pictures, and of an episode of its own so that it leaves no trace."""
    cameras = profile.rig.calibration()
    pictures = {one.name: np.full((one.height, one.width, 3), 128, np.uint8) for one in cameras}
    frame = FrameSync().frame(Observation("warm-up", EgoState(0, Pose(), 0.0), RouteHint(), cameras, pictures))
    return replace(frame, views={**frame.views, View.FULL: pictures})
