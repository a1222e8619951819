"""Pictures to and from files."""

from __future__ import annotations

import io
from pathlib import Path

import numpy as np
from PIL import Image

from tridrive.core.camera import Picture
from tridrive.core.errors import InputError


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from error


def read_picture(path: Path) -> Picture:
    return decode(read_bytes(path), str(path))


def decode(encoded: bytes, origin: str) -> Picture:
    try:
        with Image.open(io.BytesIO(encoded), formats=("JPEG", "PNG")) as image:
            return np.asarray(image.convert("RGB"))
    except (OSError, Image.DecompressionBombError) as error:
        raise InputError(f"{origin}: not a whole JPEG or PNG picture") from error


def encode_jpeg(picture: Picture, quality: int = 90) -> bytes:
    encoded = io.BytesIO()
    # Full chroma resolution: a distant lamp is only a few pixels.
    Image.fromarray(picture).save(encoded, "JPEG", quality=quality, subsampling=0)
    return encoded.getvalue()
