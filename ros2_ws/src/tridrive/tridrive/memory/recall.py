"""The memory box: from a front picture to the most similar experiences."""

from __future__ import annotations

from tridrive.core.camera import Picture
from tridrive.core.settings import MemorySettings
from tridrive.core.weights import weights_path
from tridrive.memory.encoder import Encoder
from tridrive.memory.experience import Experience
from tridrive.memory.search import Search
from tridrive.memory.store import ExperienceStore


class Memory:
    def __init__(self, settings: MemorySettings) -> None:
        store = ExperienceStore(weights_path("memory", settings.store))
        store.require_encoder(settings.encoder)
        self._key, self._search = store.key, Search(store)
        self._encoder, self._count = Encoder(settings), settings.top_k

    def recall(self, front: Picture, own_drive: str) -> list[Experience]:
        key = self._key(self._encoder.embed(front))
        return [match.experience for match in self._search(key, self._count, own_drive)]
