"""Builds a memory from an annotated set, or from another memory with a new encoder."""

from __future__ import annotations

import hashlib
from base64 import b64decode, b64encode
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np
from rich.progress import track

from tridrive.core.cache import Cache
from tridrive.core.errors import InputError
from tridrive.core.geometry import Array
from tridrive.core.settings import Profile
from tridrive.core.weights import FILE_NAMES
from tridrive.data.demonstrations import AnnotatedSet, Demonstration
from tridrive.data.pictures import decode
from tridrive.memory.encoder import POOLING, Encoder
from tridrive.memory.experience import Entry, Experience
from tridrive.memory.index import Index
from tridrive.memory.store import ExperienceStore, write_store
from tridrive.memory.thumbnails import kept_jpeg, write_thumbnails
from tridrive.memory.whitening import fit_whitening, whitened
from tridrive.training.annotation.for_jobs import annotated_set, card_of
from tridrive.training.cache import PictureCache
from tridrive.training.draws import balanced
from tridrive.training.loop import Job

EXPERIENCES, VALIDATION_PICTURES = 1024, 256
MOST_FITTED = 4096
"""Of a large memory, so many embeddings are held at once to fit its whitening."""


def embeddings(annotated: AnnotatedSet, profile: Profile) -> PictureCache:
    encoder = cache(partial(Encoder, profile.memory))
    return PictureCache(
        annotated, f"memory keys {profile.memory.encoder} {POOLING}", lambda front: encoder().embed(front)
    )


def experience_of(frame: Demonstration) -> Experience:
    reasoning, tool = " ".join(text for _, text in frame.stages), frame.tools[0].name if frame.tools else ""
    metadata = {"frame": frame.frame, "decided_by": frame.origin} | ({"hazard": frame.hazard} if frame.hazard else {})
    return Experience(frame.drive, frame.situation, reasoning, frame.decision, tool, metadata)


def train(job: Job) -> dict[str, float]:
    """A starter memory, which is small because it keeps only thumbnails, beside it."""
    return build(job, job.out / FILE_NAMES["memory"], EXPERIENCES, with_pictures=False)


def build(job: Job, path: Path, count: int, *, with_pictures: bool = True) -> dict[str, float]:
    """The whitening may learn from more frames than are kept."""
    annotated = annotated_set(job)
    drawn = balanced(annotated.split("train"), max(count, job.pictures))
    if not drawn:
        raise InputError(f"{job.data}: holds only staged things, and a memory is built from frames of the road")
    frames, held = drawn[:count], balanced(annotated.split("validation"), min(count, VALIDATION_PICTURES))
    (embedding := embeddings(annotated, job.profile)).prepare(drawn + held)
    fitted = drawn[:MOST_FITTED]
    kinds = [(one.hazard, one.situation, one.decision) for one in fitted]
    whitening = fit_whitening([embedding(one) for one in fitted], kinds)
    keys = np.array([whitened(embedding(one), whitening) for one in frames])
    index, figures = Index(None), dict[str, float](experiences=len(frames))
    index.follow(range(len(keys)), keys)
    nearest = [(one, frames[index.nearest(whitened(embedding(one), whitening), 1)[0][0]]) for one in held]
    for name in ("situation", "decision") if held else ():
        agreements = [getattr(one, name) == getattr(other, name) for one, other in nearest]
        figures[f"nearest_has_same_{name}"] = round(float(np.mean(agreements)), 3)
    entries = (
        Entry(experience_of(one), key, kept_jpeg(annotated.front(one)) if with_pictures else None)
        for one, key in zip(frames, keys, strict=True)
    )
    write_store(path, entries, card_of(job, annotated, encoder=job.profile.memory.encoder, figures=figures), whitening)
    if not with_pictures:
        write_thumbnails(path.parent, ((experience_of(one), annotated.front(one)) for one in frames))
    return figures


def reembed(store: ExperienceStore, path: Path, profile: Profile) -> None:
    """A copy for the profile's encoder, with the same ids. What has no picture is left out."""
    encoder, name, stored = Encoder(profile.memory), profile.memory.encoder, Cache(profile.labels.cache)

    def embedding(entry: Entry) -> Array:
        key = f"memory key {name} {POOLING} {hashlib.sha256(entry.jpeg or b'').hexdigest()}"
        if (found := stored.get(key)) is None:
            values = encoder.embed(decode(entry.jpeg or b"", f"{store.path}, experience {entry.id}"))
            stored.put(key, found := [len(values), b64encode(values.astype("<f2").tobytes()).decode()])
        return np.frombuffer(b64decode(found[1]), "<f2").reshape(found[0], -1)

    fitted, kinds, stride = [], [], -(-len(store) // MOST_FITTED)
    for index, entry in enumerate(one for one in track(store, "Embedding", len(store), transient=True) if one.jpeg):
        values = embedding(entry)
        if index % stride == 0:
            fitted.append(values)
            kinds.append((entry.experience.description, entry.experience.decision))
    whitening = fit_whitening(fitted, kinds)

    def anew(entry: Entry) -> Entry:
        thing_key = encoder.thing_key(decode(entry.thing_jpeg, f"{store.path}")) if entry.thing_jpeg else None
        return replace(entry, embedding=whitened(embedding(entry), whitening), thing_key=thing_key)

    entries = (anew(entry) for entry in store if entry.jpeg)
    write_store(
        path,
        entries,
        {key: value for key, value in store.card.items() if key != "figures"} | {"encoder": name},
        whitening,
    )
