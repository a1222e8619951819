"""The memory box: from a front picture to the most similar experiences."""

from __future__ import annotations

from dataclasses import replace

from tridrive.core.camera import Picture
from tridrive.core.settings import MemorySettings
from tridrive.core.weights import weights_path
from tridrive.memory.encoder import Encoder
from tridrive.memory.experience import Experience
from tridrive.memory.search import Search
from tridrive.memory.store import ExperienceStore
from tridrive.memory.thumbnails import thumbnail


class Memory:
    def __init__(self, settings: MemorySettings) -> None:
        store = ExperienceStore(weights_path("memory", settings.store))
        store.require_encoder(settings.encoder)
        self._key, self._search, self._folder = store.key, Search(store), store.path.parent
        self._encoder, self._count = Encoder(settings), settings.top_k

    def recall(self, front: Picture, own_drive: str) -> list[Experience]:
        key = self._key(self._encoder.embed(front))
        found = (match.experience for match in self._search(key, self._count, own_drive))
        return [replace(one, picture=thumbnail(one, self._folder)) for one in found]
