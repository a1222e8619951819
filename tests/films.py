"""Videos of a drive over speckled ground, whose true motion is known."""

from fractions import Fraction

import av
import cv2
import numpy as np

from tridrive.core.geometry import Pose
from tridrive.core.rig import CameraMount

_RNG = np.random.default_rng(0)
GROUND, SKY = (cv2.resize(_RNG.integers(256, size=(128, 128), dtype=np.uint8), (1024, 1024)) for _ in range(2))


def drive(speeds_mps, *, rate_hz=10, turn_rps=0.0, bonnet=False, walls=True, **mount):
    """A picture for each speed."""
    mount = {"x_m": 0, "y_m": 0, "z_m": 1.4, "yaw_deg": 0, "fov_deg": 90, "width": 320, "height": 180} | mount
    camera, pose = CameraMount(**mount).camera("CAM_FRONT"), Pose()
    rays = camera.rays(np.stack(np.meshgrid((np.arange(320) + 0.5) / 320, (np.arange(180) + 0.5) / 180), axis=-1))
    rays /= np.linalg.norm(rays[..., :2], axis=-1, keepdims=True)
    is_ground = rays[..., 2] < -0.03
    ground_m = rays[..., :2] * mount["z_m"] / np.maximum(-rays[..., 2:], 0.03)
    for speed_mps in speeds_mps:
        pose = pose.moved(speed_mps / rate_hz, 0, turn_rps / rate_hz)
        bearings = np.stack([np.arctan2(rays[..., 1], rays[..., 0]) + pose.yaw_rad, rays[..., 2]], axis=-1)
        ground, sky = (
            cv2.remap(texture, (places % 1024).astype(np.float32), None, cv2.INTER_LINEAR)
            for texture, places in ((GROUND, pose.to_parent(ground_m) * 12), (SKY, bearings * 200))
        )
        picture = np.where(is_ground, ground, sky)
        reach_m = 9 / np.maximum(np.abs(np.sin(bearings[..., 0])), 0.2)  # to a wall on either side
        on_wall_m = np.stack([pose.x_m + reach_m * np.cos(bearings[..., 0]), reach_m * rays[..., 2] + mount["z_m"]], -1)
        wall = cv2.remap(SKY, (on_wall_m * 8 % 1024).astype(np.float32), None, cv2.INTER_LINEAR)
        picture = np.where(walls & (on_wall_m[..., 1] > 0) & (reach_m < 44), wall, picture)
        picture[150:] = SKY[:30, :320] if bonnet else picture[150:]
        yield np.dstack([picture] * 3)


def write(path, pictures, rate_hz=10, codec="libx264", **metadata):
    with av.open(f"file:{path}", "w") as container:
        container.metadata.update(metadata)
        stream = container.add_stream(
            codec, Fraction(str(rate_hz)), options={"crf": "16", "g": "10", "x265-params": "log-level=0"}
        )
        for number, picture in enumerate(pictures):
            if not number:
                stream.height, stream.width = picture.shape[:2]
            container.mux(stream.encode(av.VideoFrame.from_ndarray(np.ascontiguousarray(picture))))
        container.mux(stream.encode())
    return path
