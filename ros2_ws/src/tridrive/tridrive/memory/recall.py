"""The memory box: from a front picture, and a thing in it, to the most similar experiences."""

from __future__ import annotations

from dataclasses import replace

from tridrive.core.camera import Picture
from tridrive.core.records import Action
from tridrive.core.settings import MemorySettings
from tridrive.core.weights import weights_path
from tridrive.memory.encoder import Encoder
from tridrive.memory.experience import BY_A_USER, Experience
from tridrive.memory.search import Search
from tridrive.memory.store import ExperienceStore
from tridrive.memory.thumbnails import thumbnail

CLOSER_SHARE = 1 / 3  # of the way from `memory.close_match` to 1


class Memory:
    def __init__(self, settings: MemorySettings) -> None:
        store = ExperienceStore(weights_path("memory", settings.store))
        store.require_encoder(settings.encoder)
        self._key, self._search, self._folder = store.key, Search(store), store.path.parent
        self._encoder, self._settings = Encoder(settings), settings

    def recall(self, front: Picture, own_drive: str, thing: Picture | None = None) -> list[Experience]:
        key, thing_key = (
            self._key(self._encoder.embed(front)),
            None if thing is None else self._encoder.thing_key(thing),
        )
        found = [match.experience for match in self._search(key, self._settings.top_k, own_drive, thing_key)]
        binding = next(filter(self._is_close_lesson, found), None)
        return [replace(one, binds=one is binding, picture=thumbnail(one, self._folder)) for one in found]

    def _is_close_lesson(self, one: Experience) -> bool:
        """A false match that drives over a thing does more harm than any other, so that one must be closer."""
        least = self._settings.close_match
        least += (1 - least) * CLOSER_SHARE * (one.verdict == Action.DRIVE_OVER)
        return one.verdict is not None and one.metadata.get("decided_by") == BY_A_USER and one.similarity >= least
