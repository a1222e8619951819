"""Builds a memory from labelled clips, or from another memory with a new encoder."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from rich.progress import track

from tridrive.agents.deep.script import stages_text
from tridrive.core.cache import Cache
from tridrive.core.camera import FRONT, Picture, resize
from tridrive.core.geometry import Array
from tridrive.core.settings import Profile
from tridrive.core.weights import FILE_NAMES
from tridrive.data.clips.reader import Sample
from tridrive.data.pictures import decode, encode_jpeg
from tridrive.memory.encoder import PATCHES, Encoder
from tridrive.memory.experience import Entry, Experience
from tridrive.memory.index import Index
from tridrive.memory.store import ExperienceStore, write_store
from tridrive.training.cache import cached
from tridrive.training.lessons import VALIDATION_PICTURES, balanced, tool_for, trajectory_of
from tridrive.training.loop import Job

EXPERIENCES = 512
KEPT_WIDTH = 512
"""Of a stored picture. It leaves the road ahead at least as sharp as an encoder takes it."""


def drive_of(sample: Sample) -> str:
    return f"{sample.clip.parent.name}/{sample.clip.name}"


def kept_jpeg(front: Picture) -> bytes:
    height, width = front.shape[:2]
    return encode_jpeg(
        resize(front, (KEPT_WIDTH, max(1, height * KEPT_WIDTH // width))) if width > KEPT_WIDTH else front
    )


def embeddings_of(job: Job, samples: Sequence[Sample]) -> Array:
    encoder = Encoder(job.profile.memory)
    what = f"memory keys {job.profile.memory.encoder} {PATCHES}"
    return cached(job.dataset, what, samples, lambda sample: encoder.embed(sample.picture(FRONT)))


def _experience(sample: Sample) -> Experience:
    label = sample.label
    reasoning = stages_text(label.situation, label.decision, trajectory_of(label)).strip()
    metadata = {"frame": sample.index, "decided_by": "the clip's labels"}
    return Experience(drive_of(sample), label.situation, reasoning, label.decision, tool_for(label), metadata)


def train(job: Job) -> dict[str, float]:
    """A starter memory, which is small because it keeps no pictures."""
    return build(job, job.out / FILE_NAMES["memory"], EXPERIENCES, with_pictures=False)


def build(job: Job, path: Path, count: int, *, with_pictures: bool = True) -> dict[str, float]:
    samples, held = balanced(job.dataset.train, count), balanced(job.dataset.validation, VALIDATION_PICTURES)
    keys, index = embeddings_of(job, samples), Index(None)
    index.follow(range(len(keys)), keys)
    agreements = [
        samples[index.nearest(key, 1)[0][0]].label.situation == sample.label.situation
        for key, sample in zip(embeddings_of(job, held), held, strict=True)
    ]
    figures = {"experiences": len(samples), "nearest_has_same_situation": round(float(np.mean(agreements)), 3)}
    entries = (
        Entry(_experience(sample), key, kept_jpeg(sample.picture(FRONT)) if with_pictures else None)
        for sample, key in zip(samples, keys, strict=True)
    )
    write_store(path, entries, job.card(encoder=job.profile.memory.encoder, figures=figures))
    return figures


def reembed(store: ExperienceStore, path: Path, profile: Profile) -> None:
    """A copy for the profile's encoder, with the same ids. What has no picture is left out."""
    encoder, name, cache = Encoder(profile.memory), profile.memory.encoder, Cache(profile.labels.cache)

    def entries() -> Iterator[Entry]:
        for entry in track(store, "Embedding", len(store), transient=True):
            if entry.jpeg:
                key = f"memory key {name} {PATCHES} {hashlib.sha256(entry.jpeg).hexdigest()}"
                if (embedding := cache.get(key)) is None:
                    picture = decode(entry.jpeg, f"{store.path}, experience {entry.id}")
                    cache.put(key, embedding := encoder.embed(picture).tolist())
                yield replace(entry, embedding=np.array(embedding))

    write_store(
        path, entries(), {key: value for key, value in store.card.items() if key != "figures"} | {"encoder": name}
    )
