"""An annotated set in which a picture's colour alone says what to do."""

import numpy as np

from builders import RIG, braking, straight
from tridrive.core.records import Decision, PathAction, SpeedAction
from tridrive.data.clips.labels import LabelledObject
from tridrive.data.demonstrations import Calibration, Demonstration, picture_name, read_set
from tridrive.data.pictures import encode_jpeg
from tridrive.training.annotation.drafts import Draft
from tridrive.training.annotation.sets import annotate
from tridrive.training.annotation.templates import by_template

STOP, GO = Decision(SpeedAction.STOP, PathAction.STRAIGHT), Decision(SpeedAction.KEEP, PathAction.STRAIGHT)
CARS = [
    LabelledObject(kind="car", centre_m=(x_m, 0), size_m=(4, 2, 1.5), yaw_rad=0, speed_mps=0)
    for x_m in (12, 20, 28, -9)
]


def draft(number, split="train", **changes):
    """Odd ones are red, and call for a stop."""
    red = number % 2
    noise = np.random.default_rng(number).integers(40, size=(56, 84, 3))
    encoded = encode_jpeg((noise + ([200, 0, 0] if red else [0, 200, 0])).astype(np.uint8))
    truth = {
        "drive": f"drive {number // 2}",
        "frame": str(number),
        "split": split,
        "picture": picture_name(encoded),
        "camera": Calibration.of(RIG[0].resized(84, 56)),
        "speed_mps": 6.0,
        "command": "follow",
        "target_m": (30, 0),
        "level": "high",
        "situation": "vehicle" if red else "clear",
        "decision": STOP if red else GO,
        "waypoints_m": (braking() if red else straight()).waypoints_m.tolist(),
    }
    return Draft(Demonstration(**truth | changes), encoded, "colours", CARS if red else [])


def colour_set(folder, *more):
    annotate(
        [*(draft(number, "train" if number < 16 else "validation") for number in range(24)), *more], by_template, folder
    )
    return read_set(folder)
