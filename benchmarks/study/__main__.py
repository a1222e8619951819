"""Does routing pay? Drives every arm of the closed-loop study, and writes study.md. It resumes."""

from __future__ import annotations

import argparse
import multiprocessing
import random
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from dataclasses import replace
from pathlib import Path

import tables
from arms import ARMS, IN_REAL_TIME, LONG_TAIL, ON_TWENTY, ORDINARY, ROUTED, SAMPLE, TAUGHT, TWENTY, Arm
from ledger import Ledger
from lessons import taught_memory
from trial import Row, drive
from tridrive.bench2drive.routes import RouteSpec, read_routes
from tridrive.core.profiles import load_profile
from tridrive.report.routes_table import score_of
from tridrive.sim.generation.splits import shipped_routes
from tridrive.sim.maps.cache import prepare_maps

ONE_CORE = tuple(f"{box}.threads=1" for box in ("perception", "smart", "deep", "memory", "tools"))
PATIENT = ("routing.watchdog_s=86400", "tools.timeout_s=86400")  # so that a busy machine alters no drive
FIRST_CALLS_PER_S = (0.01, 0.08)  # random routing's, until the routed arm has shown its own


def route_sets(bench2drive: Path | None, count: int | None) -> dict[str, list[RouteSpec]]:
    """Without Bench2Drive's file, validation routes stand in. Any first part of a set is a fair sample of it."""
    tail = read_routes(shipped_routes("test" if bench2drive else "validation", long_tail=True))
    ordinary = read_routes(bench2drive or shipped_routes("validation", long_tail=False))
    random.Random(0).shuffle(ordinary)  # noqa: S311
    tail, ordinary = tail[:count], ordinary[:count]
    return {LONG_TAIL: tail, ORDINARY: ordinary, TWENTY: [*tail[:10], *ordinary[:10]]}


class Study:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self._arguments, self._split = arguments, "test" if arguments.bench2drive else "validation"
        self._settings, self._ledger = (*ONE_CORE, *PATIENT, *arguments.set), Ledger(arguments.out)
        self._sets = route_sets(arguments.bench2drive, arguments.count)

    def _waiting(self) -> Iterator[tuple[str, RouteSpec, list[Arm]]]:
        """The sets advance together, so that a study that is cut short has some of each."""
        places = [(number, name) for name in self._arguments.sets for number in range(len(self._sets[name]))]
        for number, name in sorted(places, key=lambda place: place[0] / len(self._sets[place[1]])):
            route = self._sets[name][number]
            arms = [
                arm
                for arm in (ON_TWENTY if name == TWENTY else IN_REAL_TIME)
                if arm.name in self._arguments.arms
                and (number < SAMPLE or name not in arm.sampled)
                and not self._ledger.outcomes(arm.name, [route])
            ]
            if arms:
                yield name, route, arms

    def _taught(self, arm: Arm) -> Arm:
        if arm.name != TAUGHT:
            return arm
        store = taught_memory(self._arguments.lessons / self._split, self._split, load_profile("cpu", self._settings))
        return replace(arm, settings=(f"memory.store={store}",))

    def run(self) -> None:
        ledger, arguments, running = self._ledger, self._arguments, dict[Future[Row], str]()
        if not (waiting := list(self._waiting())):
            return
        ledger.require_same_driving(self._settings, vouched=arguments.same_driving)
        prepare_maps([route for _, route, _ in waiting], None)
        with ProcessPoolExecutor(arguments.workers, multiprocessing.get_context("spawn")) as pool:
            while running or (waiting and ledger.core_hours < arguments.hours):
                while waiting and len(running) < arguments.workers and ledger.core_hours < arguments.hours:
                    name, route, arms = waiting.pop(0)
                    routed = ledger.outcomes(ROUTED, self._sets[name])
                    rates = tables.calls_per_s(routed) if len(routed) > 4 else FIRST_CALLS_PER_S
                    running[pool.submit(drive, list(map(self._taught, arms)), self._settings, rates, route)] = name
                for done in wait(running, return_when=FIRST_COMPLETED).done:
                    ledger.add(name := running.pop(done), row := done.result())
                    scores = " ".join(f"{score_of(one['record']):.0f}" for one in row["arms"].values())
                    print(f"{name} {row['route']}: {scores}; {row['core_s']:.0f} s; {len(waiting)} wait", flush=True)

    def write(self) -> None:
        ledger = self._ledger
        found = {
            name: {
                arm.name: outcomes
                for arm in (ARMS if name == TWENTY else IN_REAL_TIME)
                if (outcomes := ledger.outcomes(arm.name, routes))
            }
            for name, routes in self._sets.items()
        }
        processors = ", ".join(sorted({row["processor"] for row in ledger.rows}))
        spent = f"Scores are the embedded simulator's. It took {ledger.core_hours:.1f} core-hours on: {processors}.\n"
        parts = tables.markdown({name: arms for name, arms in found.items() if arms})
        (self._arguments.out / "study.md").write_text(
            text := "\n".join([f"# The study, on {self._split} routes\n", spent, *parts])
        )
        print(text)


def main() -> None:
    parser, names = argparse.ArgumentParser(description=__doc__), [LONG_TAIL, ORDINARY, TWENTY]
    arms = [arm.name for arm in ARMS]
    parser.add_argument("--bench2drive", type=Path, metavar="XML", help="its 220 routes; without it, validation routes")
    parser.add_argument("--out", type=Path, default=Path("runs/study"))
    parser.add_argument(
        "--lessons", type=Path, default=Path("runs/study-lessons"), help="where the taught memory is kept"
    )
    parser.add_argument("--arms", nargs="*", choices=arms, default=arms, metavar="NAME")
    parser.add_argument("--sets", nargs="+", choices=names, default=names)
    parser.add_argument("--count", type=int, help="only the first N routes of each set")
    parser.add_argument("--hours", type=float, default=10.0, help="it begins no route after so many core-hours in all")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--same-driving", action="store_true", help="go on after a change that cannot alter a drive")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    study = Study(arguments)
    study.run()
    study.write()


if __name__ == "__main__":
    main()
