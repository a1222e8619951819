"""tridrive inspect"""

from __future__ import annotations

import json
from argparse import Namespace

from tridrive.cli.sets import told_by
from tridrive.core.errors import printable
from tridrive.core.profiles import load_profile
from tridrive.data.bags.roles import parse_roles
from tridrive.data.notes import Notes
from tridrive.data.recordings import contents_of


def run(arguments: Namespace) -> None:
    notes = Notes()
    rig, named = load_profile().rig.calibration(), parse_roles(arguments.topic)
    contents = contents_of(arguments.input, rig, named, notes, told_by(arguments))
    topics = sorted(contents.topics.items())
    if arguments.json:
        listed = [{"name": topic.name, "type": topic.type, "count": count} for topic, count in topics]
        facts = {"cameras": contents.cameras, "frames": contents.frames, "roles": contents.roles}
        print(json.dumps({"topics": listed, **facts, "warnings": notes.lines()}, indent=1))
        return
    roles = {name: role for role, name in contents.roles.items()}
    width = max((len(one.name) for one, _ in topics), default=0)
    lines = [
        f"{count:>8}  {one.name:<{width}}  {one.type}  {roles.get(one.name, '')}".rstrip() for one, count in topics
    ]
    lines.append(f"Frames: {contents.frames}. Cameras: {', '.join(contents.cameras) or 'none'}.")
    print(*map(printable, [*lines, *(f"Warning: {line}" for line in notes.lines())]), sep="\n")
