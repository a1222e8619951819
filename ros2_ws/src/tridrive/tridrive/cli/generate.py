"""tridrive generate"""

from __future__ import annotations

from argparse import Namespace

from rich.progress import Progress

from tridrive.bench2drive.routes import read_routes, routes_xml
from tridrive.core.errors import InputError
from tridrive.core.files import make_folder, write_atomically
from tridrive.core.profiles import load_profile
from tridrive.sim.generation.generator import Order, generate
from tridrive.sim.generation.splits import SPLIT_TOWNS, shipped_routes
from tridrive.sim.generation.weather import WEATHER_NAMES
from tridrive.sim.scenarios.catalogue import BENCH2DRIVE_TYPES, LONG_TAIL_TYPES, require_type


def run(arguments: Namespace) -> None:
    profile, split = load_profile(arguments.profile, arguments.set), arguments.split
    if arguments.out.exists():
        raise InputError(f"{arguments.out}: already exists; choose another --out")
    for name in arguments.type:
        require_type(name)
    if unknown := [name for name in arguments.weather if name not in WEATHER_NAMES]:
        raise InputError(f"unknown weather '{unknown[0]}'; use {', '.join(WEATHER_NAMES)}")
    ours = [shipped_routes("test", long_tail=long_tail) for long_tail in (False, True)] if split != "test" else []
    order = Order(
        arguments.count,
        tuple(arguments.town or SPLIT_TOWNS[split]),
        tuple(arguments.type or (LONG_TAIL_TYPES[split] if arguments.long_tail else BENCH2DRIVE_TYPES)),
        tuple(arguments.weather),
        arguments.seed,
        f"{split}-{'tail-' * arguments.long_tail}{arguments.seed}",
        [route for path in (*arguments.avoid, *ours) for route in read_routes(path)],
    )
    make_folder(arguments.out.parent)
    with Progress(transient=True) as progress:
        task = progress.add_task("Generating", total=order.count)
        routes = generate(order, profile, lambda: progress.advance(task))
    lacking = sorted(set(order.types[: order.count]) - {route.scenarios[0].type for route in routes})
    shortage = f"found no place for {', '.join(lacking)} in {', '.join(order.towns)}; Town12 has a place for every type"
    if lacking and (arguments.type or not routes):
        raise InputError(shortage)
    write_atomically(arguments.out, routes_xml(routes))
    print(f"{len(routes)} routes: {arguments.out}")
    if lacking:
        print(f"Warning: {shortage}.")
    if not arguments.avoid:
        print(
            "Warning: they may cross the places of Bench2Drive's routes; give --avoid bench2drive220.xml to keep clear."
        )
