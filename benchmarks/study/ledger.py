"""The rows driven so far, in one file for each set of routes. All rows in a folder come from the same driving."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import tridrive
from trial import Row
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
        self._folder, self.rows = folder, list[Row]()
        for line in (line for file in sorted(folder.glob("*.jsonl")) for line in file.read_text().splitlines()):
            with suppress(ValueError):  # a kill may have cut it off
                self.rows.append(json.loads(line))

    def require_same_driving(self, settings: tuple[str, ...], *, vouched: bool) -> None:
        stamp, now = self._folder / "fingerprint", f"{fingerprint(settings)}\n"
        if self.rows and not vouched and not (stamp.exists() and stamp.read_text() == now):
            raise SystemExit(
                f"{self._folder} holds rows from other code, weights or settings. Choose another --out, "
                "or pass --same-driving if the change cannot alter a drive."
            )
        stamp.write_text(now)

    @property
    def core_hours(self) -> float:
        return float(sum(row["core_s"] for row in self.rows)) / 3600

    def outcomes(self, arm: str, routes: Sequence[RouteSpec]) -> list[Row]:
        """Of those that it has driven."""
        driven = {row["route"]: row["arms"][arm] for row in self.rows if arm in row["arms"]}
        return [driven[route.id] for route in routes if route.id in driven]

    def add(self, name: str, row: Row) -> None:
        with (self._folder / f"{re.sub('[^a-z0-9]+', '_', name.lower())}.jsonl").open("a") as file:
            file.write(f"\n{json.dumps(row, separators=(',', ':'))}")
        self.rows.append(row)
