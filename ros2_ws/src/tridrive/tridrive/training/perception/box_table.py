"""Reads a `boxes.csv`, as a program or a spreadsheet writes it."""

from __future__ import annotations

import csv
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from pydantic import BaseModel, FiniteFloat, ValidationError

from tridrive.core.errors import InputError
from tridrive.core.files import read_text
from tridrive.core.geometry import Array

BOXES, MOST_BYTES = "boxes.csv", 1 << 27


class _Row(BaseModel):
    file: str
    kind: str
    xmin: FiniteFloat
    ymin: FiniteFloat
    xmax: FiniteFloat
    ymax: FiniteFloat


def _rows(path: Path) -> Iterator[_Row]:
    lines = read_text(path, MOST_BYTES).strip().splitlines() or [""]
    table = csv.reader(lines, delimiter=max(",;\t", key=lines[0].count), skipinitialspace=True)
    names = [name.strip().lower() for name in next(table)]
    if missing := [name for name in _Row.model_fields if name not in names]:
        raise InputError(f"{path}: its first line must name the columns, and lacks {', '.join(missing)}")
    for cells in (cells for cells in table if "".join(cells).strip()):
        try:
            yield _Row.model_validate(dict(zip(names, map(str.strip, cells), strict=False)))
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"{path}, line {table.line_num}: {first['loc'][0]}: {first['msg']}") from error


def read_stills(folder: Path) -> dict[Path, list[tuple[str, Array]]]:
    """The boxes in pixels of each picture under `train/`, the only ones that may teach."""
    found: dict[Path, list[tuple[str, Array]]] = defaultdict(list)
    for row in _rows(folder / BOXES):
        box_px = np.array([row.xmin, row.ymin, row.xmax, row.ymax])
        found[folder / row.file.replace("\\", "/")].append((row.kind.lower(), box_px))
    pictures = [path for path in sorted(folder.glob("train/*")) if path.suffix.lower() in (".jpg", ".jpeg", ".png")]
    if not pictures:
        raise InputError(f"{folder}: has a {BOXES}, but no pictures in train/")
    if not any(path in found for path in pictures):  # they would all teach that nothing is there
        raise InputError(f"{folder / BOXES}: no row names a picture in train/, such as train/{pictures[0].name}")
    return {path: found[path] for path in pictures}
