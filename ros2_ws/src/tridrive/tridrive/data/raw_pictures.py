"""The pixels of a `sensor_msgs/Image`, in any camera's encoding."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from tridrive.core.camera import Picture
from tridrive.core.errors import InputError

_BY_CONVENTION = {"8UC1": "mono8", "8UC3": "bgr8", "8UC4": "bgra8", "16UC1": "mono16"}
"""These say only how deep a pixel is, and come from OpenCV."""


class Tight(NamedTuple):
    """An image whose rows have no padding: rosbags-image takes no notice of `step`, and cv_bridge only of some."""

    encoding: str
    width: int
    height: int
    step: int
    is_bigendian: int
    data: Picture


Convert = Callable[[Any], Picture]


def by_rosbags(image: Any) -> Picture:
    from rosbags.image.image import image_to_cvimage

    return np.asarray(image_to_cvimage(image, "rgb8"))


def picture(image: Any, convert: Convert = by_rosbags) -> Picture:
    if image.encoding == "rgb8":  # the stack's own, for which no node needs to load OpenCV
        return _unpadded(image, 3).reshape(image.height, image.width, 3)
    import cv2
    from rosbags.image.image import ENCODINGMAP, ImageError

    encoding = _BY_CONVENTION.get(image.encoding.upper(), image.encoding.lower())
    if encoding not in ENCODINGMAP or encoding.startswith("nv"):
        raise InputError(f"picture encoding '{image.encoding}' is not supported")
    bits, _, _, channels = ENCODINGMAP[encoding]
    data = _unpadded(image, bits // 8 * channels)
    try:
        return convert(Tight(encoding, image.width, image.height, data.shape[1], image.is_bigendian, data))
    except (ImageError, cv2.error) as error:
        raise InputError(f"a {image.width}x{image.height} picture cannot be {image.encoding}") from error


def _unpadded(image: Any, pixel_bytes: int) -> Picture:
    data = np.frombuffer(image.data, np.uint8)
    if not data.size or data.size != image.height * image.step or not 0 < image.width * pixel_bytes <= image.step:
        raise InputError(
            f"a {image.width}x{image.height} {image.encoding} picture with step {image.step} has {data.size} bytes"
        )
    return np.ascontiguousarray(data.reshape(image.height, image.step)[:, : image.width * pixel_bytes])
