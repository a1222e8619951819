"""Builds a starter memory from training frames."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tridrive.agents.deep.script import stages_text
from tridrive.core.camera import FRONT
from tridrive.core.geometry import Array
from tridrive.core.weights import FILE_NAMES
from tridrive.data.clips.reader import Sample
from tridrive.memory.experience import Experience
from tridrive.memory.recall import PATCHES, Encoder
from tridrive.memory.store import ExperienceStore, write_store
from tridrive.training.cache import cached
from tridrive.training.lessons import VALIDATION_PICTURES, balanced, tool_for, trajectory_of
from tridrive.training.loop import Job

EXPERIENCES = 512


def drive_of(sample: Sample) -> str:
    return f"{sample.clip.parent.name}/{sample.clip.name}"


def embeddings_of(job: Job, samples: Sequence[Sample]) -> Array:
    encoder = Encoder(job.profile.memory)
    what = f"memory keys {job.profile.memory.encoder} {PATCHES}"
    return cached(job.dataset, what, samples, lambda sample: encoder.embed(sample.picture(FRONT)))


def _experience(sample: Sample) -> Experience:
    label = sample.label
    reasoning = stages_text(label.situation, label.decision, trajectory_of(label)).strip()
    return Experience(drive_of(sample), label.situation, reasoning, label.decision, tool_for(label))


def train(job: Job) -> dict[str, float]:
    samples, path = balanced(job.dataset.train, EXPERIENCES), job.out / FILE_NAMES["memory"]
    experiences, keys = [_experience(sample) for sample in samples], embeddings_of(job, samples)
    write_store(path, experiences, keys, {})
    store, held = ExperienceStore(path), balanced(job.dataset.validation, VALIDATION_PICTURES)
    nearest = [store.search(key, 1, "")[0] for key in embeddings_of(job, held)]
    agreement = np.mean(
        [found.description == sample.label.situation for found, sample in zip(nearest, held, strict=True)]
    )
    figures = {"experiences": len(samples), "nearest_has_same_situation": round(float(agreement), 3)}
    write_store(path, experiences, keys, job.card(encoder=job.profile.memory.encoder, figures=figures))
    return figures
