"""The rows driven so far, in one file for each arm. All rows in a folder come from the same driving."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import tridrive
from processors import Row, processor
from tridrive.bench2drive.routes import RouteSpec
from tridrive.core.profiles import load_profile
from tridrive.core.weights import weight_files

DRIVING_CODE = (
    "agents",
    "control",
    "coordinator",
    "core",
    "memory",
    "perception",
    "planning",
    "sim",
    "stack",
    "tools",
    "vlm",
)


def fingerprint(settings: tuple[str, ...]) -> str:
    """Of the code, weights and settings that decide a drive."""
    profile, root = load_profile("cpu", settings), Path(tridrive.__file__).parent
    code = [path for part in DRIVING_CODE for path in sorted((root / part).rglob("*.py"))]
    digest = hashlib.sha256(
        " ".join([profile.routing.model_dump_json(), profile.supervisor.model_dump_json(), *settings]).encode()
    )
    for path in (*code, *weight_files(profile).values()):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


class Ledger:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._rows: dict[tuple[str, str], list[Row]] = {}
        for line in (line for file in folder.glob("*.jsonl") for line in file.read_text().splitlines()):
            with suppress(ValueError):  # a kill may have cut it off
                self._keep(json.loads(line))

    def _keep(self, row: Row) -> None:
        self._rows.setdefault((row["arm"], row["route"]), []).append(row)

    def require_same_driving(self, settings: tuple[str, ...], *, vouched: bool) -> None:
        stamp, now = self._folder / "fingerprint", f"{fingerprint(settings)}\n"
        if self._rows and not vouched and not (stamp.exists() and stamp.read_text() == now):
            raise SystemExit(
                f"{self._folder} holds rows from other code, weights or settings. Choose another --out, "
                "or pass --same-driving if the change cannot alter a drive."
            )
        stamp.write_text(now)

    def rows(self, arm: str, routes: Sequence[RouteSpec]) -> list[Row]:
        """Each route's first drive, so that a repeat cannot improve a score."""
        return [self._rows[arm, route.id][0] for route in routes if (arm, route.id) in self._rows]

    def rows_beside(self, arm: str, other: str, routes: Sequence[RouteSpec]) -> list[Row]:
        """As `rows`, but from the processor on which `other` first drove the route, wherever there is such a drive.

        Processors round differently, and in dense traffic that alone can decide a route.
        """
        return [
            next((row for row in rows if row["processor"] == self.first_processor(other, route)), rows[0])
            for route in routes
            if (rows := self.repeats(arm, [route]))
        ]

    def first_processor(self, arm: str, route: RouteSpec) -> str | None:
        return next((row["processor"] for row in self.rows(arm, [route])), None)

    def repeats(self, arm: str, routes: Sequence[RouteSpec]) -> list[Row]:
        """Every drive, on whichever processor."""
        return [row for route in routes for row in self._rows.get((arm, route.id), [])]

    def usual_processor(self, arm: str) -> str:
        names = [rows[0]["processor"] for (its_arm, _), rows in self._rows.items() if its_arm == arm]
        return max(sorted(set(names)), key=names.count, default=processor())

    def add(self, row: Row) -> None:
        with (self._folder / f"{re.sub('[^a-z0-9]+', '_', row['arm'])}.jsonl").open("a") as file:
            file.write(f"\n{json.dumps(row, separators=(',', ':'))}")
        self._keep(row)
