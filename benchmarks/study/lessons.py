"""A memory with ten experiences of each of the study's hazards, from places that the study does not drive."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from tridrive.cli.main import main
from tridrive.core.errors import TridriveError
from tridrive.core.settings import Profile
from tridrive.core.weights import weights_path
from tridrive.data.demonstrations import read_set
from tridrive.memory.experience import Entry
from tridrive.memory.store import ExperienceStore, write_store
from tridrive.sim.generation.splits import shipped_routes
from tridrive.training.draws import balanced
from tridrive.training.memory import embeddings, experience_of

ADDED, ROUTES, SEED = 10, 12, 9


def hazards_in(store: Path) -> Counter[str]:
    return Counter(str(entry.experience.metadata.get("hazard")) for entry in ExperienceStore(store))


def taught_memory(folder: Path, split: str, profile: Profile) -> Path:
    if (path := folder / "memory.sqlite").exists():
        return path
    routes, clips, lessons = folder / "routes.xml", folder / "clips", folder / "lessons"
    avoided = shipped_routes(split, long_tail=True)
    commands = [
        [
            "generate",
            "--split",
            split,
            "--long-tail",
            "--count",
            ROUTES,
            "--seed",
            SEED,
            "--avoid",
            avoided,
            "--out",
            routes,
        ],
        ["collect", "--perturb", 0, "--mix-weather", "--routes", routes, "--out", clips],
        ["annotate", clips, "--out", lessons],
    ]
    for words in commands[routes.exists() :]:
        if main(list(map(str, words))):
            raise TridriveError(f"`tridrive {words[0]}` failed")
    annotated, store = read_set(lessons), ExperienceStore(weights_path("memory", profile.memory.store))
    frames, embedding = annotated.demonstrations, embeddings(annotated, profile)
    added = [
        Entry(experience_of(one), store.key(embedding(one)))
        for hazard in sorted({one.hazard for one in frames if one.hazard})
        for one in balanced((one for one in frames if one.hazard == hazard), ADDED)
    ]
    write_store(path, [*store, *added], store.card, store.whitening)
    return path
