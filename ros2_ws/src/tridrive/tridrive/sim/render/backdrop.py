"""Puts the sky behind what was drawn. A pixel is one uint32 here: blue is its lowest byte, and alpha its highest."""

from __future__ import annotations

import math

import numpy as np
from PIL import Image

from tridrive.core.camera import Camera, Picture
from tridrive.core.geometry import Array
from tridrive.sim.render.atmosphere import SKY_REACH, SKY_TEXELS


def sky_seen_by(camera: Camera, attitude: Array, panorama: Array) -> Array:
    """Its first row is the bottom, as in the renderer's buffer. `attitude` turns `base_link` into the world."""
    (turn_px, rows), width, height = SKY_TEXELS, camera.width, camera.height
    (focal_u, _, centre_u), (_, focal_v, centre_v), _ = camera.intrinsics
    x, y, z = attitude @ camera.base_from_optical[:3, 2]
    span_px = 2 * math.atan(width / 2 / focal_u) / math.tau * turn_px
    left_px = (-math.atan2(y, x) - math.atan(centre_u / focal_u)) % math.tau / math.tau * turn_px
    rises = z / max(math.hypot(x, y), 0.1) + (centre_v - np.arange(height - 0.5, 0, -1)) / focal_v
    across = (left_px % 1 + np.arange(0.5, width) * span_px / width).astype(int)
    down = ((1 - rises / SKY_REACH) * rows / 2).astype(int)
    # Rows repeat, and all below the horizon are alike, so each is stretched only once.
    down = np.minimum(np.maximum(down, 0), rows // 2)
    window = panorama[down[-1] : down[0] + 1, int(left_px) : int(left_px) + across[-1] + 1]
    return np.asarray(window.take(across, axis=1).take(down - down[-1], axis=0))


def lay_over(drawn: Array, sky: Array, picture: Picture) -> None:
    """Writes the blend, upright and as RGB. Two channels at a time and in place, it is twice as fast as Pillow's."""
    alpha = drawn >> 24
    alpha *= 0x10001
    front, back, shown = drawn.view(np.uint16), sky.view(np.uint16), alpha.view(np.uint16)
    # The differences wrap around, and wrap back when they are added to the sky.
    blue_red, green = front & 0xFF, front >> 8
    blue_red -= back & 0xFF
    blue_red *= shown
    blue_red >>= 8
    green -= back >> 8
    green *= shown
    green &= 0xFF00
    green |= blue_red
    blend = green.view(np.uint8)
    blend += sky.view(np.uint8)
    upright = Image.frombuffer("RGBA", drawn.shape[::-1], blend, "raw", "RGBA", 0, -1)
    picture[:] = np.frombuffer(upright.tobytes("raw", "BGR"), np.uint8).reshape(picture.shape)
