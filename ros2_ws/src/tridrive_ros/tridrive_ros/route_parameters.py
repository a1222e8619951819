"""The parameters of a node that drives routes."""

from __future__ import annotations

from pathlib import Path

from tridrive.bench2drive.routes import routes_file
from tridrive.core.errors import InputError
from tridrive.evaluation.closed_loop import Drive
from tridrive.report.run_folder import claim_folder
from tridrive_ros.box_node import BoxNode


def job_of(box: BoxNode) -> Drive:
    if (seed := box.parameter("seed", 0)) < 0:
        raise InputError(f"seed must be at least 0, not {seed}")
    # The nodes cannot be started afresh, so a route that crashes is not tried again.
    return Drive(
        routes_file(box.parameter("routes", "demo")), tuple(box.parameter("route", "").split()), seed, retries=0
    )


def folder_of(box: BoxNode) -> Path:
    out = box.parameter("out", "")
    return claim_folder(Path(out) if out else None, "drive")
