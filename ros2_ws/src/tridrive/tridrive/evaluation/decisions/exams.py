"""Which frames are asked, and the conditions under which each is asked again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from tridrive.core.records import Frame, Plan, Source
from tridrive.core.settings import Profile
from tridrive.core.weights import weights_path
from tridrive.data.demonstrations import AnnotatedSet, Demonstration
from tridrive.memory.experience import Entry
from tridrive.memory.search import Search
from tridrive.memory.store import ExperienceStore, write_store
from tridrive.sim.scenarios.catalogue import LONG_TAIL_TYPES
from tridrive.training.draws import balanced, equal_classes
from tridrive.training.memory import embeddings, experience_of
from tridrive.training.vlm.questions import Question

TRAINED, UNSEEN, OTHER = "trained hazards", "unseen hazards", "other frames"
ALONE, RECALLED, SHUFFLED, MISLED, TAUGHT = (
    "no experiences",
    "experiences",
    "pictures shuffled",
    "wrong experiences",
    "ten added for each hazard",
)
ADDED, DONORS_ONE_IN = 10, 3


def group_of(frame: Demonstration) -> str:
    return TRAINED if frame.hazard in LONG_TAIL_TYPES["train"] else UNSEEN if frame.hazard else OTHER


class Exam:
    """One group's frames, with equally many of each decision."""

    def __init__(
        self, annotated: AnnotatedSet, frames: Sequence[Demonstration], each: int, profile: Profile, scratch: Path
    ) -> None:
        self._annotated, self._profile, self._scratch = annotated, profile, scratch
        self.added: list[Demonstration] = []
        for hazard in sorted({one.hazard for one in frames if group_of(one) == UNSEEN}):
            # Some drives give the experiences, and are not asked about.
            donors = sorted({one.drive for one in frames if one.hazard == hazard})[1::DONORS_ONE_IN]
            self.added += balanced((one for one in frames if one.drive in donors), ADDED)
            frames = [one for one in frames if one.drive not in donors]
        self.frames = equal_classes(frames, each)

    def conditions(self, agent: str) -> list[str]:
        if agent == Source.SMART or not (self._profile.memory.top_k and self._profile.memory.store):
            return [ALONE, SHUFFLED]
        return [ALONE, RECALLED, SHUFFLED, MISLED, *[TAUGHT] * bool(self.added)]

    def questions(self, agent: str, condition: str) -> list[Question]:
        rng, recalls = np.random.default_rng(0), RECALLED in self.conditions(agent) and condition != ALONE
        asked = [Question(one, one) for one in self.frames]
        if recalls:
            asked = self._taught if condition == TAUGHT else self._recalled
        if condition == SHUFFLED:  # what was recalled goes with its picture
            return [
                replace(asked[index], truth=one)
                for one, index in zip(self.frames, rng.permutation(len(asked)), strict=True)
            ]
        return [one.misled(rng) for one in asked] if condition == MISLED else asked

    @cached_property
    def _store(self) -> ExperienceStore:
        store = ExperienceStore(weights_path("memory", self._profile.memory.store))
        store.require_encoder(self._profile.memory.encoder)
        return store

    @cached_property
    def _recalled(self) -> list[Question]:
        return self._from(self._store)

    @cached_property
    def _taught(self) -> list[Question]:
        store, embedding = self._store, embeddings(self._annotated, self._profile)
        added = [Entry(experience_of(one), store.key(embedding(one))) for one in self.added]
        write_store(self._scratch / "taught.sqlite", [*store, *added], store.card, store.whitening)
        return self._from(ExperienceStore(self._scratch / "taught.sqlite"))

    def _from(self, store: ExperienceStore) -> list[Question]:
        search, embedding, memory = Search(store), embeddings(self._annotated, self._profile), self._profile.memory
        matches = (search(store.key(embedding(one)), memory.top_k, one.drive) for one in self.frames)
        return [
            Question.plain(one, [match.experience for match in found], memory.relevance)
            for one, found in zip(self.frames, matches, strict=True)
        ]


def vote(question: Question, frame: Frame) -> Plan:
    """The neighbours' commonest decision, with no VLM. A tie goes to the nearest."""
    decisions = Counter(one.decision for one in question.past).most_common(1)
    return Plan(Source.DEEP, frame.id, frame.ego, None, decisions[0][0] if decisions else None)
