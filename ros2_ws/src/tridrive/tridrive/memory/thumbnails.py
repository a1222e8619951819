"""Small pictures of experiences, for people. A memory without pictures may have them in a file beside it."""

from __future__ import annotations

import io
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import Image
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from tridrive.core.camera import Picture
from tridrive.core.files import write_atomically
from tridrive.core.resources import SHIPPED_WEIGHTS
from tridrive.memory.experience import Experience

FILE_NAME = "memory_thumbnails.safetensors"
SIZE, QUALITY = (176, 176), 65
KEPT_WIDTH = 512
"""Of a stored picture. It leaves the road ahead at least as sharp as an encoder takes it."""


def kept_jpeg(front: Picture) -> bytes:
    (image := Image.fromarray(front)).thumbnail((KEPT_WIDTH, image.height), Image.Resampling.BOX)
    image.save(jpeg := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    return jpeg.getvalue()


def _key(experience: Experience) -> str:
    return f"{experience.drive}#{experience.metadata.get('frame')}"


def _small(image: Image.Image) -> bytes:
    image.thumbnail(SIZE)
    image.convert("RGB").save(jpeg := io.BytesIO(), "JPEG", quality=QUALITY, optimize=True)
    return jpeg.getvalue()


def write_thumbnails(folder: Path, pictures: Iterable[tuple[Experience, Picture]]) -> None:
    jpegs = {_key(one): np.frombuffer(_small(Image.fromarray(front)), np.uint8) for one, front in pictures}
    write_atomically(folder / FILE_NAME, save(jpegs))


def thumbnail(experience: Experience, folder: Path) -> bytes:
    """Empty if there is none. A user's memory may have begun as a copy of the shipped one."""
    with (
        suppress(OSError, Image.DecompressionBombError),
        Image.open(io.BytesIO(experience.picture), formats=["JPEG"]) as image,
    ):
        return _small(image)
    for place in (folder, SHIPPED_WEIGHTS):
        with suppress(OSError, SafetensorError), safe_open(place / FILE_NAME, "numpy") as file:
            return bytes(file.get_tensor(_key(experience)))
    return b""
