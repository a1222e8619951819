"""ROS's parameter files. A user's is read in any spelling, and passed on in the one that ROS takes."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tridrive.core.errors import InputError
from tridrive.core.files import flattened, read_yaml

SECTION = "ros__parameters"


def parameters_for(node: str, file: Path) -> dict[str, Any]:
    """With dotted names."""
    by_node = {str(name).lstrip("/"): content for name, content in read_yaml(file).items()}
    for name, content in by_node.items():
        if not (isinstance(content, dict) and list(content) == [SECTION] and isinstance(content[SECTION] or {}, dict)):
            raise InputError(f"{file}: '{name}' must be a node's name, with only `{SECTION}:` and its keys under it")
    sections = (by_node.get(name, {}).get(SECTION) or {} for name in ("**", node))
    return {key: value for section in sections for key, value in flattened(section) if value is not None}


def write_parameters(file: Path, values: Mapping[str, Any]) -> Path:
    """As JSON, which is YAML with every string quoted. ROS would read a route called 27494 as a number."""
    file.write_text(json.dumps({"/**": {SECTION: values}}, ensure_ascii=False, default=str), encoding="utf-8")
    return file
