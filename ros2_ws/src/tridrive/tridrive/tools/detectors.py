"""Pretrained detectors. Each gives labels, scores and boxes from 0 to 1."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from tridrive.core.camera import ROAD_AHEAD, Picture, resize, road_ahead
from tridrive.core.files import read_json
from tridrive.core.geometry import Array
from tridrive.core.settings import ToolSettings
from tridrive.core.weights import hub_file
from tridrive.runtime.graphs import Graph, graph_of
from tridrive.runtime.hub import is_yolo, model_folder
from tridrive.tools.results import ROAD_USERS, Detection

if TYPE_CHECKING:
    from torch import nn

    from tridrive.tools.networks import Owl

WHOLE = (0.0, 0.0, 1.0, 1.0)
SAME_BOX = 0.5  # of two that overlap by more than this, the weaker goes


def _kept(names: Sequence[str], found: Sequence[Array], min_score: float, window: Sequence[float]) -> list[Detection]:
    """`window` is the part of the picture that the detector saw."""
    import cv2

    (scores, classes, boxes), corner, size = found, np.array(window[:2]), np.subtract(window[2:], window[:2])
    starts, sides = corner + (boxes[:, :2] - boxes[:, 2:] / 2) * size, boxes[:, 2:] * size
    best = cv2.dnn.NMSBoxes(np.hstack([starts, sides]).tolist(), scores.tolist(), min_score, SAME_BOX)
    corners = np.hstack([starts, starts + sides]).clip(0, 1)
    return [(names[classes[index]], float(scores[index]), corners[index].tolist()) for index in best]


class RoadUserDetector:
    """DETR."""

    SIZE, MIN_SCORE = (640, 360), 0.6

    def __init__(self, model: str, settings: ToolSettings) -> None:
        def network() -> nn.Module:
            from tridrive.tools.networks import Detr

            return Detr(folder).eval()

        labels = read_json((folder := model_folder(model)) / "config.json").get("id2label", {})
        self._names = [labels.get(str(number), "") for number in range(max(map(int, labels), default=1) + 1)]
        self._graph = graph_of(network, [np.zeros((*self.SIZE[::-1], 3), np.uint8)], settings, folder)

    def __call__(self, picture: Picture) -> list[Detection]:
        found = _kept(self._names, self._graph([resize(picture, self.SIZE)]), self.MIN_SCORE, WHOLE)
        return [detection for detection in found if detection[0] in ROAD_USERS]


def road_user_detector(model: str, settings: ToolSettings) -> Callable[[Picture], list[Detection]]:
    if not is_yolo(model):
        return RoadUserDetector(model, settings)
    from tridrive.tools.yolo import YoloDetector

    return YoloDetector(hub_file(model), settings)


class OpenDetector:
    """OWL-ViT or OWLv2."""

    MIN_SCORE = 0.12
    WORK_ZONE = (("cone", "traffic cone"), ("barrier", "striped road barrier"))

    def __init__(self, model: str, settings: ToolSettings) -> None:
        self._folder, self._settings = model_folder(model), settings
        self._side = read_json(self._folder / "config.json").get("vision_config", {}).get("image_size", 768)
        self._labels, words = zip(*self.WORK_ZONE, strict=True)
        example = [np.zeros((self._side, self._side, 3), np.uint8)]
        self._work_zones = graph_of(lambda: self._network().ask(words), example, settings, self._folder)

    def _network(self) -> Owl:
        from tridrive.tools.networks import Owl

        return Owl(self._folder).eval()

    @cached_property
    def _for_any_words(self) -> tuple[Owl, Graph]:
        """Only a prompted model asks in its own words, and that needs torch."""
        network = self._network()
        return network, graph_of(lambda: network, [], self._settings.model_copy(update={"runtime": "torch"}))

    def __call__(self, picture: Picture, query: str = "") -> list[Detection]:
        """With no query it finds work zones, on the road ahead: cones are too small in the whole picture."""
        if not query:
            return _kept(self._labels, self._work_zones([road_ahead(picture, self._side)]), self.MIN_SCORE, ROAD_AHEAD)
        network, graph = self._for_any_words
        network.ask([query])
        return _kept([query], graph([resize(picture, (self._side, self._side))]), self.MIN_SCORE, WHOLE)
