"""Bench2Drive-VL's questions, worded as it words them."""

import base64

import numpy as np

from tridrive.core.camera import CAMERA_NAMES
from tridrive.data.pictures import encode_jpeg

JPEG = encode_jpeg(np.full((27, 48, 3), 90, np.uint8))
DATA = "data:image/jpg;base64," + base64.b64encode(JPEG).decode()


def bubble(qid=50, frame=0, scenario="one", speed=6.0, wish="follow the road", picture=DATA, **more):
    return {
        "actor": "User",
        "words": "Provide the appropriate behaviour: 'FOLLOW_LANE', 'TURN_LEFT', or turn right.",
        "extra_words": (
            speed is not None and f"The ego vehicle is driving at the speed of {speed} m/s, and it wants to {wish}. "
        )
        or "",
        "images": [{"frame_number": frame, **dict.fromkeys(CAMERA_NAMES, picture), "ANNO_CAM_FRONT": "never read"}],
        "extra_images": [],
        "frame_number": frame,
        "scenario": scenario,
        "qid": qid,
        "gt": "Direction Key = DEVIATE_LEFT, Speed Key = STOP",
        "timestamp": 1.7e9,
        "transform": None,
        **more,
    }
