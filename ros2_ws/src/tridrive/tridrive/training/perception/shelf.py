"""Lessons with their features, kept on disk so that the frozen encoder reads each picture once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np

from tridrive.core.files import make_folder
from tridrive.core.geometry import Array
from tridrive.perception import outputs
from tridrive.perception.encoder import FEATURES, Encoder
from tridrive.training.perception import refining
from tridrive.training.perception.lessons import UNSURE, Lesson

LEVELS = 8
"""For each unit of a feature, in a byte. The encoder's own rounding is five times coarser."""
SLICE_COLUMNS = 32
PATCH = np.dtype(
    [
        ("features", np.int8, FEATURES),
        ("measures", np.float16, outputs.MEASURES),
        ("conditions", np.float16, 3),
        ("weights", np.float16),
        ("surfaces", np.uint8, outputs.SURFACES.stop - outputs.SURFACES.start),
        ("classes", np.int8),
        ("inside", np.bool_),
    ]
)


def shelve(folder: Path, lessons: Callable[[], Iterable[Lesson]], encoder: Encoder) -> None:
    """Unless the folder is there. Windows of one height lie side by side, with an empty column between them."""
    if folder.exists():
        return
    strips: dict[int, list[Array]] = defaultdict(list)
    made = list(lessons())
    for lesson in made:
        rows, columns = lesson.classes.shape
        strip = np.zeros((columns + 1, rows), PATCH)
        strip["measures"], strip["conditions"], strip["classes"] = np.nan, np.nan, UNSURE
        patches = strip[:-1].T
        patches["features"], patches["inside"] = (encoder(lesson.picture) * LEVELS).round().clip(-127, 127), True
        for name in ("measures", "conditions", "weights", "surfaces", "classes"):
            patches[name] = getattr(lesson, name)
        strips[rows].append(strip)
    make_folder(partial := folder.with_suffix(".partial"))
    for rows, parts in strips.items():
        np.save(partial / f"{rows}.npy", np.concatenate(parts))
    refining.things_in(made).tofile(partial / refining.FILE)
    partial.rename(folder)


class Shelf:
    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = folders
        self._strips: dict[int, list[Path]] = defaultdict(list)
        for path in (path for folder in folders for path in sorted(folder.glob("*.npy"))):
            self._strips[int(path.stem)].append(path)
        self._bytes = {rows: np.array([path.stat().st_size for path in paths]) for rows, paths in self._strips.items()}

    def draw(self, patches: int, rng: np.random.Generator) -> list[Array]:
        """About that many, as an array of slices x columns x rows for each height."""
        total, batches = sum(sizes.sum() for sizes in self._bytes.values()), []
        for rows, sizes in self._bytes.items():
            count = int(patches * sizes.sum() / total / rows / SLICE_COLUMNS + rng.random())
            chosen = rng.choice(len(sizes), count, p=sizes / sizes.sum())
            strips = (np.load(self._strips[rows][index], mmap_mode="r") for index in chosen)
            slices = [strip[(rng.integers(len(strip)) + np.arange(SLICE_COLUMNS)) % len(strip)] for strip in strips]
            batches += [np.stack(slices)] if slices else []
        return batches
