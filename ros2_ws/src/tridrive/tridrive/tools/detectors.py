"""Pretrained detectors, through transformers. Each gives labels, scores and boxes from 0 to 1."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torchvision.ops import box_convert, nms
from transformers import AutoModelForObjectDetection, AutoModelForZeroShotObjectDetection, AutoProcessor

from tridrive.core.camera import ROAD_AHEAD, Picture, resize, road_ahead
from tridrive.core.weights import hub_file
from tridrive.runtime.devices import imagenet_pixels
from tridrive.runtime.hub import is_yolo, model_folder, quiet_transformers
from tridrive.tools.results import ROAD_USERS, Detection
from tridrive.tools.yolo import YoloDetector


def _kept(labels: list[str], scores: Tensor, boxes: Tensor, min_score: float) -> list[Detection]:
    sure = (scores >= min_score).nonzero()[:, 0]
    best = sure[nms(boxes[sure], scores[sure], 0.5)].tolist()
    return [(labels[index], float(scores[index]), boxes[index].clamp(0, 1).tolist()) for index in best]


class RoadUserDetector:
    """DETR."""

    SIZE, MIN_SCORE = (640, 360), 0.6

    def __init__(self, model: str, device: torch.device) -> None:
        quiet_transformers()
        self._network: Any = AutoModelForObjectDetection.from_pretrained(model_folder(model)).to(device).eval()

    def __call__(self, picture: Picture) -> list[Detection]:
        output = self._network(pixel_values=imagenet_pixels(resize(picture, self.SIZE), self._network.device))
        scores, classes = output.logits[0].softmax(-1)[:, :-1].max(-1)
        labels = [self._network.config.id2label[index] for index in classes.tolist()]
        found = _kept(labels, scores, box_convert(output.pred_boxes[0], "cxcywh", "xyxy"), self.MIN_SCORE)
        return [detection for detection in found if detection[0] in ROAD_USERS]


def road_user_detector(model: str, device: torch.device) -> Callable[[Picture], list[Detection]]:
    return YoloDetector(hub_file(model), device) if is_yolo(model) else RoadUserDetector(model, device)


class OpenDetector:
    """OWL-ViT or OWLv2."""

    MIN_SCORE = 0.12
    WORK_ZONE = (("cone", "traffic cone"), ("barrier", "striped road barrier"))

    def __init__(self, model: str, device: torch.device) -> None:
        quiet_transformers()
        folder = model_folder(model)
        self._processor: Any = AutoProcessor.from_pretrained(folder)
        self._network: Any = AutoModelForZeroShotObjectDetection.from_pretrained(folder).to(device).eval()

    def __call__(self, picture: Picture, query: str = "") -> list[Detection]:
        """With no query it finds work zones, on the road ahead: cones are too small in the whole picture."""
        config = self._network.config
        side, queries = config.vision_config.image_size, ((query, query),) if query else self.WORK_ZONE
        square = resize(picture, (side, side)) if query else road_ahead(picture, side)
        given = self._processor(
            text=[[f"a photo of a {re.sub(r'^(an?|the) ', '', words)}" for _, words in queries]],
            images=[square.copy()],
            truncation=True,
            max_length=config.text_config.max_position_embeddings,
            return_tensors="pt",
        )
        output = self._network(**given.to(self._network.device))
        scores, classes = output.logits[0].sigmoid().max(-1)
        left, top, right, bottom = (0.0, 0.0, 1.0, 1.0) if query else ROAD_AHEAD
        in_crop = box_convert(output.pred_boxes[0], "cxcywh", "xyxy")
        boxes = in_crop * in_crop.new_tensor([right - left, bottom - top] * 2) + in_crop.new_tensor([left, top] * 2)
        return _kept([queries[index][0] for index in classes.tolist()], scores, boxes, self.MIN_SCORE)
