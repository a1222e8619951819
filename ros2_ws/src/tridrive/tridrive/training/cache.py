"""Arrays made from a dataset's pictures, kept beside it so that they are made once."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence

import numpy as np
from rich.progress import track

from tridrive.core.files import make_folder
from tridrive.core.geometry import Array
from tridrive.data.clips.dataset import Dataset
from tridrive.data.clips.reader import Sample

CHUNK = 128


def cached(dataset: Dataset, what: str, samples: Sequence[Sample], compute: Callable[[Sample], Array]) -> Array:
    """One row a sample. `what` must name everything that the rows depend on, apart from the samples."""
    folder = dataset.folder / ".cache"
    make_folder(folder)
    chunks = []
    for first in track(range(0, len(samples), CHUNK), f"Preparing {what}", transient=True):
        chunk = samples[first : first + CHUNK]
        names = [what, *(f"{sample.clip.relative_to(dataset.folder)}/{sample.index}" for sample in chunk)]
        path = folder / f"{hashlib.sha256(' '.join(names).encode()).hexdigest()[:24]}.npy"
        if not path.exists():
            with path.with_suffix(".partial").open("wb") as file:
                np.save(file, np.stack([compute(sample) for sample in chunk]))
            path.with_suffix(".partial").replace(path)
        chunks.append(np.load(path, mmap_mode="r"))
    return np.concatenate(chunks)
