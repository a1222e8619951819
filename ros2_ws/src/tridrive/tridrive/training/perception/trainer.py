"""`tridrive train perception`: the head and the refiner from pictures, and the lane finder from maps."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from tridrive.bench2drive.routes import RouteSpec, read_routes
from tridrive.core.camera import Picture
from tridrive.core.errors import InputError
from tridrive.core.files import file_key, make_folder
from tridrive.core.weights import FILE_NAMES, read_card
from tridrive.perception.encoder import ENCODER, open_encoder
from tridrive.perception.head import Head
from tridrive.perception.lane_finder import LaneFinder
from tridrive.perception.refiner import Refiner
from tridrive.perception.weights import BOX, HEAD, LANES, REFINER
from tridrive.report.terminal import say
from tridrive.runtime.checkpoints import load_into, save_weights
from tridrive.runtime.devices import device_of, has_bfloat16
from tridrive.sim.generation.splits import shipped_routes
from tridrive.sim.maps.cache import prepare_maps
from tridrive.training.fast.drives import Drive, find_drives
from tridrive.training.loop import Job, Loop, Losses, accelerator_on
from tridrive.training.muon import Muon
from tridrive.training.perception import photographs
from tridrive.training.perception.box_table import BOXES, read_stills
from tridrive.training.perception.head_losses import head_losses
from tridrive.training.perception.lane_lessons import lane_lesson, ways_of
from tridrive.training.perception.lane_losses import lane_losses
from tridrive.training.perception.lessons import Lesson
from tridrive.training.perception.refining import read_things, refiner_losses
from tridrive.training.perception.shelf import Shelf, shelve
from tridrive.training.perception.simulated import PLACES, lessons_on

DOMAIN = "any camera; taught in the embedded simulator"
PATCHES, OWN_SHARE = 6200, 0.12
"""In a step of the head, and the share of them that is from `--data`."""
RECORDED_SHARE, RECORDED_EVERY_NS = 0.35, 1_000_000_000
HEAD_RATE, REFINER_RATE, LANES_RATE, ADAPTING = 3e-3, 3e-3, 2e-3, 0.15
"""Learning rates, and the share of them for weights that have learnt already."""
REFINER_BATCH, LANE_BATCH, STILLS_A_FOLDER = 160, 32, 20
TRAINING_FOR_EACH_HELD, HELD_BATCHES = 80, 4
Batches = dict[str, Callable[[], Iterable[Lesson]]]
"""Lessons by the name of their folder, which changes when they would."""


def train(job: Job) -> dict[str, Any]:
    cv2.setNumThreads(1)
    make_folder(job.out)
    origin, networks = job.origin, nn.ModuleDict({HEAD: Head(), REFINER: Refiner(), LANES: LaneFinder()})
    encoder = str(read_card(job.init, BOX)["encoder"]) if job.init else ENCODER
    if job.init:
        load_into(networks, job.init)
    networks.to(device_of(job.profile.perception))
    is_boxed = (job.data / BOXES).is_file()
    own, scraps = _stills(job) if is_boxed else (_recorded(job), [])
    worlds = -(-job.pictures // PLACES)
    simulated, routes = _simulated(job, "train", worlds, scraps)
    shelves = [_shelved(job, encoder, one) for one in (own, simulated)]
    _teach_head(job, networks[HEAD], shelves, OWN_SHARE if is_boxed else RECORDED_SHARE, [*own, *simulated])
    if not job.init:  # only the simulator knows exact ranges and lanes, so a user's pictures teach these nothing
        _teach_refiner(job, networks[REFINER], shelves[1])
        _teach_lanes(job, networks[LANES], routes)
    held, held_routes = _simulated(job, "validation", -(-worlds // TRAINING_FOR_EACH_HELD), scraps)
    figures = _figures(job, networks.eval(), _shelved(job, encoder, held), held_routes)
    data = {"simulated_stills": worlds * PLACES, "own": job.data.resolve().name}
    card = {**origin, "encoder": encoder, "domain": DOMAIN, "data": data, "figures": figures}
    halved = {
        name: tensor.half() if tensor.is_floating_point() else tensor for name, tensor in networks.state_dict().items()
    }
    save_weights(job.out / FILE_NAMES[BOX], BOX, halved, card)
    return figures


def _simulated(job: Job, split: str, worlds: int, scraps: Sequence[Picture]) -> tuple[Batches, list[RouteSpec]]:
    """With the routes that it drew, so that a short run crops only their maps."""
    routes = read_routes(shipped_routes(split), ())
    rngs = [np.random.default_rng([job.seed, index]) for index in range(worlds)]
    chosen = [routes[rng.integers(len(routes))] for rng in rngs]
    prepare_maps(chosen, job.profile.sim.towns)
    name = f"{'simulated' if split == 'train' else split}-{_name(job.seed, len(scraps), job.profile.sim.picture_size)}"
    batches: Batches = {
        f"{name}-{index}": partial(lessons_on, route, job.profile, scraps, rng)
        for index, (route, rng) in enumerate(zip(chosen, rngs, strict=True))
    }
    return batches, list(dict.fromkeys(chosen))


@torch.no_grad()
def _figures(job: Job, networks: Any, shelf: Shelf, routes: Sequence[RouteSpec]) -> dict[str, Any]:
    rng = np.random.default_rng(0)
    head = head_losses(networks[HEAD], shelf.draw(HELD_BATCHES * PATCHES, rng), torch.float32, rng)
    refiner = refiner_losses(networks[REFINER], read_things(shelf.folders), rng)
    lanes = _lane_losses(job, networks[LANES], routes, HELD_BATCHES * LANE_BATCH)(rng)
    figures = {"head_loss": sum(head.values()), "foot_px": refiner["foot_px"], "lane_m": lanes["aside_at_10_m"]}
    return {name: round(float(value), 3) for name, value in figures.items()}


def _name(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:10]


def _stills(job: Job) -> tuple[Batches, list[Picture]]:
    stills = read_stills(job.data)
    count, name = -(-len(stills) // STILLS_A_FOLDER), _name(job.seed, file_key(job.data))

    def lessons(index: int) -> Iterator[Lesson]:
        rng = np.random.default_rng([job.seed, index])
        for path in list(stills)[index::count]:
            yield from photographs.still_lessons(path, stills[path], rng)

    return {f"stills-{name}-{index}": partial(lessons, index) for index in range(count)}, photographs.scraps_of(stills)


def _recorded(job: Job) -> Batches:
    """`--pictures` is shared evenly among the recordings."""
    from tridrive.tools.detectors import road_user_detector

    drives, tools = find_drives(job.data, job.profile, with_map=False), job.profile.tools
    if tools.detector is None:
        raise InputError("tools.detector: it labels the recordings' pictures, so name one")
    teacher, most = road_user_detector(tools.detector, tools), -(-job.pictures // len(drives))

    def lessons(drive: Drive) -> Iterator[Lesson]:
        due_ns, pictures = -1, 0
        for example in drive.examples():
            if (stamp_ns := example.observation.ego.stamp_ns) >= due_ns and pictures < most:
                due_ns, pictures = stamp_ns + RECORDED_EVERY_NS, pictures + len(example.observation.cameras)
                yield from photographs.recorded_lessons(example, teacher)

    return {f"recorded-{_name(drive.key, most, tools.detector)}": partial(lessons, drive) for drive in drives}


def _shelved(job: Job, encoder: str, batches: Batches) -> Shelf:
    encode, folders = open_encoder(encoder, job.profile.perception), [job.out / "lessons" / name for name in batches]
    for done, (folder, lessons) in enumerate(zip(folders, batches.values(), strict=True)):
        if done % 50 == 0:
            say(f"Reading the {folder.name.split('-')[0]} pictures: {done} of {len(folders)} parts")
        shelve(folder, lessons, encode)
    if not any(any(folder.glob("*.npy")) for folder in folders):
        raise InputError(f"{job.data}: no frame has 3 s of recorded future, which says where the road was")
    return Shelf(folders)


def _run(name: str, job: Job, recipe: object, network: nn.Module, rate: float, losses: Losses) -> None:
    optimiser = Muon(network.parameters(), rate * (ADAPTING if job.init else 1), weight_decay=0.1)
    Loop(name, job, recipe, accelerator_on(device_of(job.profile.perception))).run(network, optimiser, losses)


def _teach_head(job: Job, head: Any, shelves: Sequence[Shelf], own_share: float, recipe: object) -> None:
    settings = job.profile.perception
    precision = (
        torch.bfloat16 if has_bfloat16(settings) and job.profile.training.precision != "float32" else torch.float32
    )

    def losses(rng: np.random.Generator) -> dict[str, Tensor]:
        counts = (round(PATCHES * own_share), round(PATCHES * (1 - own_share)))
        batches = [one for shelf, count in zip(shelves, counts, strict=True) for one in shelf.draw(count, rng)]
        return head_losses(head, batches, precision, rng)

    _run(HEAD, job, recipe, head, HEAD_RATE, losses)


def _teach_refiner(job: Job, refiner: Any, shelf: Shelf) -> None:
    things = read_things(shelf.folders)

    def losses(rng: np.random.Generator) -> dict[str, Tensor | float]:
        return refiner_losses(refiner, things[rng.integers(len(things), size=REFINER_BATCH)], rng)

    _run(REFINER, job, [folder.name for folder in shelf.folders], refiner, REFINER_RATE, losses)


def _lane_losses(job: Job, finder: Any, routes: Sequence[RouteSpec], batch: int) -> Losses:
    rng, device = np.random.default_rng(job.seed), device_of(job.profile.perception)
    ways = [way for route in routes for way in ways_of(route, job.profile.sim.towns, rng)]

    def losses(rng: np.random.Generator) -> dict[str, Tensor | float]:
        lessons = [lane_lesson(ways[index], rng) for index in rng.integers(len(ways), size=batch)]
        parts = (torch.tensor(np.stack(part), device=device) for part in zip(*lessons, strict=True))
        return lane_losses(finder, *parts)

    return losses


def _teach_lanes(job: Job, finder: Any, routes: Sequence[RouteSpec]) -> None:
    _run(LANES, job, [route.id for route in routes], finder, LANES_RATE, _lane_losses(job, finder, routes, LANE_BATCH))
