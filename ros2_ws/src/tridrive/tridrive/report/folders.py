"""Where a command puts its results."""

from __future__ import annotations

import tempfile
import time
from pathlib import Path

from tridrive.core.errors import InputError
from tridrive.core.files import make_folder, read_yaml
from tridrive.core.profiles import PROVENANCE_KEY


def claim_folder(named: Path | None, kind: str) -> Path:
    """The named folder, or a new one under runs/. What a user has there is never overwritten."""
    if named is None:
        make_folder(Path("runs"))
        return (
            Path("runs") / Path(tempfile.mkdtemp(dir="runs", prefix=f"{time.strftime('%Y%m%d-%H%M%S')}-{kind}-")).name
        )
    if (named / "summary.json").exists():
        raise InputError(f"{named}: already holds a finished run; choose another --out")
    if (named / "config.yaml").exists() and PROVENANCE_KEY not in read_yaml(named / "config.yaml"):
        raise InputError(f"{named}: holds a config.yaml that is not a run's; choose another --out")
    make_folder(named)
    return named
