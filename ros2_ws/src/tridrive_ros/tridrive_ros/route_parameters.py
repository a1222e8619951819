"""The parameters of a node that drives routes or writes a run folder."""

from __future__ import annotations

from pathlib import Path

from tridrive.bench2drive.routes import routes_file
from tridrive.core.errors import InputError
from tridrive.evaluation.closed_loop import Drive
from tridrive.report.folders import claim_folder
from tridrive_ros.box_node import BoxNode


def job_of(box: BoxNode) -> Drive:
    if (seed := box.parameter("seed", 0, "for traffic, lights and scenery")) < 0:
        raise InputError(f"seed must be at least 0, not {seed}")
    # The nodes cannot be started afresh, so a route that crashes is not tried again.
    routes = box.parameter("routes", "demo", "a route file, or the name of one of ours")
    ids = box.parameter("route", "", "route ids, separated by spaces; empty for all")
    return Drive(routes_file(routes), tuple(ids.split()), seed, retries=0)


def folder_of(box: BoxNode, kind: str = "drive") -> Path:
    out = box.parameter("out", "", "the run folder; empty for a new one under runs/")
    return claim_folder(Path(out) if out else None, kind)
