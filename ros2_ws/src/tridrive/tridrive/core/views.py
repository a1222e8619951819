"""The picture sizes that the shipped networks take."""

from __future__ import annotations

from collections.abc import Mapping

from tridrive.core.camera import FRONT, Picture, resize
from tridrive.core.records import View

FRONT_SIZES = {View.FAST: (192, 96), View.COORDINATOR: (128, 64)}
"""The other five cameras get half the width and half the height."""


def make_view(view: View, pictures: Mapping[str, Picture]) -> dict[str, Picture]:
    width, height = FRONT_SIZES[view]
    return {
        name: resize(picture, (width, height) if name == FRONT else (width // 2, height // 2))
        for name, picture in pictures.items()
    }
