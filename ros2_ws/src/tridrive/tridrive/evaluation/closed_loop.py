"""Drives routes in the embedded simulator, through a host or by the expert."""

from __future__ import annotations

import hashlib
import shutil
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tridrive.bench2drive.routes import RouteSpec, read_routes
from tridrive.bench2drive.scoring import NOT_CARLA, Record, results_file, route_record, totals
from tridrive.control.controller import Controller
from tridrive.core.errors import InputError
from tridrive.core.files import make_folder, read_json, write_atomically, write_json
from tridrive.core.records import Complexity, Control, FrameId, Level, Source, Step
from tridrive.core.resources import config_dir
from tridrive.core.settings import Profile
from tridrive.report import run_folder
from tridrive.report.provenance import config_text
from tridrive.report.summary import Tally
from tridrive.report.terminal import Progress, say, show_result
from tridrive.sim.expert import advise
from tridrive.sim.referee import Referee
from tridrive.sim.scenarios import require_supported
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World
from tridrive.stack.host import Host

_TALLY = ".tally.json"


def demo_routes() -> Path:
    return config_dir() / "routes" / "demo.xml"


@dataclass(frozen=True)
class Drive:
    routes_file: Path
    route_ids: tuple[str, ...]
    seed: int

    def routes(self) -> list[RouteSpec]:
        routes = read_routes(self.routes_file, self.route_ids)
        try:
            for route in routes:
                require_supported(route)
        except InputError as error:
            raise InputError(f"{self.routes_file}: {error}") from error
        return routes

    def check(self, profile: Profile) -> None:
        """Refuses what is wrong before any model loads."""
        for route in self.routes():
            self.world(route, profile)

    def world(self, route: RouteSpec, profile: Profile) -> World:
        try:
            return World(route, profile, self.seed)
        except InputError as error:
            raise InputError(f"{self.routes_file}: {error}") from error


def drive(job: Drive, profile: Profile, host: Host | None, out: Path) -> dict[str, Any]:
    """With no host, the expert drives. Of several routes, those that an earlier run finished are kept."""
    routes = job.routes()
    facts = {
        "routes": str(job.routes_file),
        "routes_sha256": hashlib.sha256(job.routes_file.read_bytes()).hexdigest(),
        "seed": job.seed,
    }
    config = config_text(profile, {**facts, "host": host.name if host else "local"})
    if len(routes) == 1:
        _drive_route(job.world(routes[0], profile), profile, host, out, config)
    else:
        _drive_routes(job, routes, profile, host, out, config)
    summary: dict[str, Any] = read_json(out / "summary.json")
    show_result(summary, out)
    return summary


def _drive_routes(
    job: Drive, routes: list[RouteSpec], profile: Profile, host: Host | None, out: Path, config: str
) -> None:
    make_folder(out / "routes")
    if any(path.read_text(encoding="utf-8") != config for path in out.glob("routes/[!.]*/config.yaml")):
        raise InputError(f"{out}: holds routes driven with other settings; choose another --out")
    write_atomically(out / "config.yaml", config)
    tally, records, steps = Tally(), [], b""
    for route in routes:
        folder = out / "routes" / route.id
        if not folder.exists():
            partial = folder.with_name(f".{route.id}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            own = _drive_route(job.world(route, profile), profile, host, partial, config)
            write_atomically(partial / _TALLY, own.model_dump_json())
            partial.rename(folder)
        tally.merge(Tally.model_validate(read_json(folder / _TALLY)))
        records += read_json(folder / "results.json")["_checkpoint"]["records"]
        steps += (folder / "steps.jsonl").read_bytes()
    write_atomically(out / "steps.jsonl", steps)
    _finish(out, f"{len(routes)} routes of {job.routes_file.name}", tally.summary(profile.routing), None, records)


def _drive_route(world: World, profile: Profile, host: Host | None, folder: Path, config: str) -> Tally:
    sensors, referee, progress, started = Sensors(world, profile), Referee(world), Progress(), time.monotonic()
    with run_folder.recording(folder, config) as recorder:
        while not referee.finished:
            observation = sensors.observe()
            step, control = host.step(observation) if host else expert_step(world, len(recorder.lines))
            recorder.record(observation, step, control)
            world.step(control)
            referee.observe()
            progress.show(step, f"{referee.completion_percent:.0f}%")
    record = route_record(world.route, referee.outcome(), time.monotonic() - started)
    infractions = [message for found in record["infractions"].values() for message in found]
    say(
        "\n  ".join(
            [
                f"{record['status']} after {world.time_s:.1f} s, at {referee.completion_percent:.0f}% of the route",
                *infractions,
            ]
        )
    )
    recorder.tally.warn(NOT_CARLA)
    _finish(
        folder,
        f"Route {world.route.id} in {world.route.town}",
        recorder.tally.summary(profile.routing),
        recorder,
        [record],
    )
    return recorder.tally


def expert_step(world: World, number: int) -> tuple[Step, Control]:
    # Nothing rates the expert's frames; the run folder leaves their level and entropy empty.
    unrated = Complexity(FrameId(world.route.id, number, world.ego.stamp_ns), Level.LOW, 0.0, Source.EXPERT, "forced")
    step = Step(unrated, world.ego, advise(world).trajectory, Source.EXPERT, "forced")
    return step, Controller(world.vehicle).control(step)


def _finish(
    folder: Path, title: str, summary: dict[str, Any], recorder: run_folder.Recorder | None, records: list[Record]
) -> None:
    write_json(folder / "results.json", results_file(records))
    run_folder.finish(folder, title, {**summary, **totals(records)}, recorder, records)
