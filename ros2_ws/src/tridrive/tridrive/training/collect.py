"""Which clips a dataset holds, and the workers that record the missing ones."""

from __future__ import annotations

import math
import multiprocessing
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from dataclasses import asdict
from functools import partial
from pathlib import Path

from rich.progress import track

from tridrive.bench2drive.routes import RouteSpec, read_routes
from tridrive.coordinator.complexity import ILLUMINATION_INDEX, WEATHER_INDEX
from tridrive.core.errors import InputError
from tridrive.core.files import make_folder, read_json, write_json
from tridrive.core.settings import Profile
from tridrive.data.clips.dataset import MANIFEST
from tridrive.data.clips.labels import factors_of
from tridrive.data.clips.reader import FORMAT_VERSION
from tridrive.sim.generation.splits import shipped_routes
from tridrive.sim.maps.cache import prepare_maps
from tridrive.sim.scenarios.catalogue import require_supported
from tridrive.training.recording import Recording, record_clip


def default_routes(count: int | None) -> dict[str, list[RouteSpec]]:
    """By the dataset's folder. With a count, each shipped file is cut by the same share as the training routes."""
    files = {
        split: [read_routes(shipped_routes(split, long_tail=tail)) for tail in (False, True)]
        for split in ("train", "validation")
    }
    share = min(1.0, count / len(files["train"][0])) if count else 1.0
    return {
        split: [route for routes in both for route in routes[: math.ceil(share * len(routes) - 1e-9)]]
        for split, both in files.items()
    }


def collect(
    folder: Path, profile: Profile, routes: Mapping[str, Sequence[RouteSpec]], how: Recording, workers: int
) -> None:
    """Adds the clips that are missing, so a second run resumes or extends the first."""
    manifest = {
        "format_version": FORMAT_VERSION,
        "seed": how.seed,
        **profile.model_dump(mode="json", include={"rig", "vehicle"}),
    }
    manifest["sim"] = profile.sim.model_dump(mode="json", exclude={"towns"})
    if (folder / MANIFEST).exists() and read_json(folder / MANIFEST) != manifest:
        raise InputError(f"{folder}: holds a dataset with another seed or other settings; choose a new folder")
    clips = {
        folder / split / _clip_name(route, how): route for split, its_routes in routes.items() for route in its_routes
    }
    missing = [(clip, route) for clip, route in clips.items() if not clip.exists()]
    for _, route in missing:
        require_supported(route)
    prepare_maps([route for _, route in missing], profile.sim.towns)
    make_folder(folder)
    write_json(folder / MANIFEST, manifest)
    record = partial(record_clip, profile, how)
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) if workers > 1 else nullcontext() as pool:
        for _ in track(pool.map(record, missing) if pool else map(record, missing), "Collecting", len(missing)):
            pass


def _clip_name(route: RouteSpec, how: Recording) -> str:
    factors = factors_of(asdict(route.weather_at(0.0)), [])
    weather = len(ILLUMINATION_INDEX) * list(WEATHER_INDEX).index(factors.weather) + list(ILLUMINATION_INDEX).index(
        factors.illumination
    )
    kind, driver = (
        route.scenarios[0].type if route.scenarios else "Plain",
        "" if how.driver == "expert" else f"-{how.driver}",
    )
    return f"{kind}_{route.town}_Route{route.id}{driver}_Weather{weather}"
