"""Does routing pay? Drives every arm of the closed-loop study, and writes study.md and study.png. It resumes."""

from __future__ import annotations

import argparse
import json
import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

import tables
from arms import ALL, ARMS, DEV10, FAST, LONG_TAIL, ROUTED, TAUGHT, TEN_TAIL, TINY38, Arm
from ledger import Ledger
from lessons import hazards_in, taught_memory
from processors import REPEATED_ROUTES, Row, Scale, disagreements, processor
from trial import drive
from tridrive.bench2drive.routes import RouteSpec, read_routes
from tridrive.core.profiles import load_profile
from tridrive.core.weights import weights_path
from tridrive.report.routes_table import score_of
from tridrive.sim.generation.splits import shipped_routes
from tridrive.sim.maps.cache import prepare_maps

ONE_CORE = tuple(f"{box}.threads=1" for box in ("smart", "deep", "memory", "tools"))
TAIL_ROUTES = 100


def route_sets(bench2drive: Path | None, count: int | None) -> dict[str, list[RouteSpec]]:
    """Without Bench2Drive's file, validation routes stand in for every set."""
    tail = read_routes(shipped_routes("test" if bench2drive else "validation", long_tail=True))[:TAIL_ROUTES]
    if bench2drive:
        sets = {
            name: read_routes(bench2drive, ids) for name, ids in ((ALL, []), (TINY38, ["tiny38"]), (DEV10, ["dev10"]))
        }
    else:
        plain = read_routes(shipped_routes("validation", long_tail=False))
        sets = {ALL: plain, TINY38: plain[:38], DEV10: plain[:10]}
    return {name: routes[:count] for name, routes in {LONG_TAIL: tail, **sets, TEN_TAIL: tail[:10]}.items()}


class Study:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self._out, self._workers = arguments.out, arguments.workers
        self._split = "test" if arguments.bench2drive else "validation"
        self._settings = (*ONE_CORE, *arguments.set)
        self._sets = route_sets(arguments.bench2drive, arguments.count)
        self._ledger, self._vouched = Ledger(self._out), arguments.same_driving
        self._taught_counts = self._out / "ten_experiences_held.json"  # the memory itself is not kept with the rows

    def _rows_of(self, arm: str, name: str) -> list[Row]:
        routes = self._sets[name]
        return self._ledger.rows_beside(FAST, ROUTED, routes) if arm == FAST else self._ledger.rows(arm, routes)

    def _repeated(self, arm: str) -> list[RouteSpec]:
        """The routes that it drives on every processor. The fast agent's rows may be older than any of the routed."""
        if arm == FAST:
            return [route for name in (LONG_TAIL, ALL) for route in self._sets[name][: REPEATED_ROUTES // 2]]
        return self._sets[LONG_TAIL][:REPEATED_ROUTES] if arm == ROUTED else []

    def _waiting(self, arm: Arm, names: list[str]) -> list[RouteSpec]:
        routes = {route.id: route for name in arm.sets if name in names for route in self._sets[name]}
        repeated = {route.id for route in self._repeated(arm.name)}
        if arm.name == FAST:
            repeated |= {id_ for id_, one in routes.items() if processor() == self._ledger.first_processor(ROUTED, one)}

        def is_done(route: RouteSpec) -> bool:
            rows = self._ledger.repeats(arm.name, [route])
            return any(route.id not in repeated or row["processor"] == processor() for row in rows)

        return [route for route in routes.values() if not is_done(route)]

    def run(self, arm: Arm, names: list[str]) -> None:
        """In workers of its own, so that their peak memory is this arm's."""
        if not (waiting := self._waiting(arm, names)):
            return
        self._ledger.require_same_driving(self._settings, vouched=self._vouched)
        settings, routed = (*self._settings, *arm.settings), self._rows_of(ROUTED, LONG_TAIL)
        if arm.rater == "random" and not routed:
            raise SystemExit(f"'{arm.name}' makes as many calls as '{ROUTED}', so drive that first")
        if arm.name == TAUGHT:
            store = taught_memory(self._out / f"taught-{self._split}", self._split, load_profile("cpu", settings))
            self._taught_counts.write_text(json.dumps(hazards_in(store), sort_keys=True) + "\n")
            settings = (*settings, f"memory.store={store}")
        prepare_maps(waiting, None)
        rates = tables.calls_per_s(routed) if routed else []
        with ProcessPoolExecutor(self._workers, multiprocessing.get_context("spawn")) as pool:
            trials = {pool.submit(drive, arm, settings, rates, route): route for route in waiting}
            for done, trial in enumerate(as_completed(trials), start=1):
                self._ledger.add(row := {"arm": arm.name, "route": trials[trial].id, **trial.result()})
                print(f"{arm.name}, {done}/{len(waiting)}: {row['route']} {score_of(row['record']):.0f}", flush=True)

    def write(self) -> None:
        found = {
            name: {arm.name: rows for arm in ARMS if arm.covers(name) and (rows := self._rows_of(arm.name, name))}
            for name in self._sets
        }
        results = {name: arms for name, arms in found.items() if arms}
        hazards = sorted({route.scenarios[0].type for route in self._sets[LONG_TAIL]})
        usual = weights_path("memory", load_profile("cpu", self._settings).memory.store)
        memories = {"The usual memory": hazards_in(usual)}
        if self._taught_counts.exists():
            memories[f"That of '{TAUGHT}'"] = Counter(json.loads(self._taught_counts.read_text()))
        held = [
            f"{label} holds {', '.join(f'{counts[hazard]} of {hazard}' for hazard in hazards)}.\n"
            for label, counts in memories.items()
        ]
        repeats = [row for arm in (FAST, ROUTED) for row in self._ledger.repeats(arm, self._repeated(arm))]
        scale = Scale(self._ledger.usual_processor(ROUTED), repeats)
        noise = disagreements(self._ledger.repeats(FAST, [*self._sets[LONG_TAIL], *self._sets[ALL]]))
        text = "\n".join([f"# The study, on {self._split} routes\n", *held, *noise, *tables.markdown(results, scale)])
        (self._out / "study.md").write_text(text)
        if results:
            tables.plot(results, scale, self._out / "study.png")
        print(text)


def main() -> None:
    parser, names = argparse.ArgumentParser(description=__doc__), [LONG_TAIL, ALL, TINY38, DEV10, TEN_TAIL]
    parser.add_argument("--bench2drive", type=Path, metavar="XML", help="its 220 routes; without it, validation routes")
    parser.add_argument("--out", type=Path, default=Path("runs/study"))
    parser.add_argument("--arms", nargs="*", choices=[arm.name for arm in ARMS], metavar="NAME", help="default: all")
    parser.add_argument("--sets", nargs="+", choices=names, default=names)
    parser.add_argument("--count", type=int, help="only the first N routes of each set")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--same-driving", action="store_true", help="go on after a change that cannot alter a drive")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    study = Study(arguments)
    for arm in ARMS:
        if arguments.arms is None or arm.name in arguments.arms:
            study.run(arm, arguments.sets)
    study.write()


if __name__ == "__main__":
    main()
