"""Pretrained detectors, through transformers. Each gives labels, scores and boxes from 0 to 1."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor
from torchvision.ops import box_convert, nms
from transformers import AutoModelForObjectDetection, AutoModelForZeroShotObjectDetection, AutoProcessor

from tridrive.core.camera import ROAD_AHEAD, Picture, resize, road_ahead
from tridrive.runtime.devices import imagenet_pixels
from tridrive.runtime.hub import model_folder, quiet_transformers

Detection = tuple[str, float, list[float]]


def _kept(labels: list[str], scores: Tensor, boxes: Tensor, min_score: float) -> list[Detection]:
    sure = (scores >= min_score).nonzero()[:, 0]
    best = sure[nms(boxes[sure], scores[sure], 0.5)].tolist()
    return [(labels[index], float(scores[index]), boxes[index].clamp(0, 1).tolist()) for index in best]


class RoadUserDetector:
    """DETR."""

    SIZE, MIN_SCORE = (640, 360), 0.6
    LABELS = ("person", "bicycle", "car", "motorcycle", "bus", "truck")

    def __init__(self, model: str, device: torch.device) -> None:
        quiet_transformers()
        self._network: Any = AutoModelForObjectDetection.from_pretrained(model_folder(model)).to(device).eval()

    def __call__(self, picture: Picture) -> list[Detection]:
        output = self._network(pixel_values=imagenet_pixels(resize(picture, self.SIZE), self._network.device))
        scores, classes = output.logits[0].softmax(-1)[:, :-1].max(-1)
        labels = [self._network.config.id2label[index] for index in classes.tolist()]
        found = _kept(labels, scores, box_convert(output.pred_boxes[0], "cxcywh", "xyxy"), self.MIN_SCORE)
        return [detection for detection in found if detection[0] in self.LABELS]


class WorkZoneDetector:
    """OWL-ViT, on the road ahead: cones are too small in the whole picture."""

    MIN_SCORE = 0.12
    QUERIES = (("cone", "a photo of a traffic cone"), ("barrier", "a photo of a striped road barrier"))

    def __init__(self, model: str, device: torch.device) -> None:
        quiet_transformers()
        folder = model_folder(model)
        self._processor: Any = AutoProcessor.from_pretrained(folder)
        self._network: Any = AutoModelForZeroShotObjectDetection.from_pretrained(folder).to(device).eval()

    def __call__(self, picture: Picture) -> list[Detection]:
        crop = road_ahead(picture, self._network.config.vision_config.image_size)
        given = self._processor(text=[[query for _, query in self.QUERIES]], images=[crop.copy()], return_tensors="pt")
        output = self._network(**given.to(self._network.device))
        scores, classes = output.logits[0].sigmoid().max(-1)
        left, top, right, bottom = ROAD_AHEAD
        in_crop = box_convert(output.pred_boxes[0], "cxcywh", "xyxy")
        boxes = in_crop * in_crop.new_tensor([right - left, bottom - top] * 2) + in_crop.new_tensor([left, top] * 2)
        return _kept([self.QUERIES[index][0] for index in classes.tolist()], scores, boxes, self.MIN_SCORE)
