"""A YOLO of Ultralytics as the road users' detector."""

from __future__ import annotations

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
from PIL import Image

from tridrive.core.camera import Picture, resize
from tridrive.core.errors import InputError
from tridrive.core.files import make_folder
from tridrive.core.resources import cache_dir
from tridrive.core.settings import ToolSettings
from tridrive.runtime.devices import device_of, inference
from tridrive.tools.results import ROAD_USERS, Detection

LONG_SIDE, STRIDE, MIN_SCORE = 640, 32, 0.35


class YoloDetector:
    def __init__(self, path: Path, settings: ToolSettings) -> None:
        if not path.is_file():
            raise InputError(f"tools.detector: {path} is not a file; download it from Ultralytics first")
        # With an older torch, Ultralytics would silently unpickle anything.
        if find_spec("ultralytics") is None or not hasattr(torch.serialization, "get_unsafe_globals_in_checkpoint"):
            raise InputError("tools.detector: a YOLO needs torch 2.6 or newer, and `pip install 'tridrive[yolo]'`")
        make_folder(its_own := cache_dir() / "ultralytics")
        # Offline, it sends no usage events and fetches nothing.
        os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_VERBOSE="0", YOLO_CONFIG_DIR=str(its_own))
        open_picture = Image.open
        from ultralytics.nn.tasks import DetectionModel, torch_safe_load

        Image.open = open_picture  # its replacement looks for a HEIF package whenever a picture is damaged
        try:
            checkpoint, _ = torch_safe_load(str(path.resolve()), safe_only=True)
        except Exception as error:
            raise InputError(f"{path}: not an Ultralytics checkpoint that loads without running its code") from error
        network = checkpoint.get("ema") or checkpoint.get("model")
        if type(network) is not DetectionModel or not set(ROAD_USERS) & set(network.names.values()):
            raise InputError(f"{path}: not a detection model that knows any of {', '.join(ROAD_USERS)}")
        self._settings, self._device = settings, device_of(settings)
        self._network: Any = network.float().to(self._device).eval()

    def __call__(self, picture: Picture) -> list[Detection]:
        from ultralytics.utils.nms import non_max_suppression

        scale = LONG_SIDE / max(picture.shape[:2])
        width, height = (max(round(side * scale / STRIDE), 1) * STRIDE for side in picture.shape[1::-1])
        pixels = torch.tensor(resize(picture, (width, height)), device=self._device).permute(2, 0, 1)[None] / 255
        end_to_end = getattr(self._network, "end2end", False)
        with inference(self._settings):
            (rows,) = non_max_suppression(self._network(pixels), MIN_SCORE, end2end=end_to_end)
        boxes = (rows[:, :4] / rows.new_tensor([width, height] * 2)).clamp(0, 1).tolist()
        labels = [self._network.names[int(index)] for index in rows[:, 5]]
        return [found for found in zip(labels, rows[:, 4].tolist(), boxes, strict=True) if found[0] in ROAD_USERS]
