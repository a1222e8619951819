"""tridrive view"""

from __future__ import annotations

import os
from argparse import Namespace
from importlib.util import find_spec

from tridrive.core.errors import InputError
from tridrive.core.resources import config_dir, launch_dir, named_or_path
from tridrive.launch.dds import domain_id
from tridrive.launch.runner import launch

LAST_PORT = 65535


def run(arguments: Namespace) -> int:
    if find_spec("rerun") is None:
        raise InputError("the view needs Rerun; run `make setup`, or install tridrive[view]")
    if arguments.port > LAST_PORT:
        raise InputError(f"--port must be at most {LAST_PORT}")
    domain = domain_id(arguments.domain or os.environ.get("ROS_DOMAIN_ID") or "0")
    dds = named_or_path(arguments.dds, config_dir() / "dds", ".xml", "DDS profile").resolve()
    given = {"port": str(arguments.port), "browser": str(not arguments.no_browser).lower(), "dds": str(dds)}
    return launch(launch_dir() / "view.launch.xml", given, domain)
