"""The fixed splits. No town and no long-tail hazard is in two of them."""

from __future__ import annotations

from pathlib import Path

from tridrive.core.resources import config_dir

SPLIT_TOWNS = {
    "train": ("Town01", "Town03", "Town05", "Town06", "Town07", "Town10HD", "Town12"),
    "validation": ("Town02", "Town11", "Town13"),
    "test": ("Town04", "Town15"),
}


def shipped_routes(split: str, *, long_tail: bool = False) -> Path:
    return config_dir() / "routes" / f"{split}{'_long_tail' if long_tail else ''}.xml"
