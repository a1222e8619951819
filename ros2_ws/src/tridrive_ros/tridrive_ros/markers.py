"""A step as markers in base_link: the trajectory in its source's colour, the objects, and the reason."""

from __future__ import annotations

from collections.abc import Sequence

from geometry_msgs.msg import Vector3
from std_msgs.msg import ColorRGBA
from visualization_msgs.msg import Marker, MarkerArray

from tridrive.core.geometry import Box, Pose
from tridrive.core.records import DetectedObject, Step
from tridrive.core.vehicle import Vehicle
from tridrive.data.mounts import BASE
from tridrive.data.to_messages import Message
from tridrive.report.colours import COLOURS
from tridrive_ros.messages import encode

AMBER, WHITE = (1.0, 0.7, 0.1), (1.0, 1.0, 1.0)
HEIGHT_M = 1.5


def markers(step: Step, objects: Sequence[DetectedObject], vehicle: Vehicle) -> Message:
    found = [Marker(action=Marker.DELETEALL, header=encode.header(step.ego.stamp_ns, BASE))]

    def add(group: str, kind: int, pose: Pose, size_m: Sequence[float], colour: Sequence[float]) -> Message:
        marker = Marker(header=found[0].header, ns=group, id=len(found), type=kind, pose=encode.pose(pose))
        marker.scale = Vector3(x=float(size_m[0]), y=float(size_m[1]), z=float(size_m[2]))
        marker.color = ColorRGBA(r=colour[0], g=colour[1], b=colour[2], a=0.8)
        found.append(marker)
        return marker

    def add_box(group: str, box: Box, colour: Sequence[float]) -> None:
        add(group, Marker.CUBE, box.centre, (box.length_m, box.width_m, HEIGHT_M), colour).pose.position.z = (
            HEIGHT_M / 2
        )

    line = add(
        "trajectory",
        Marker.LINE_STRIP,
        Pose(),
        (0.4, 0, 0),
        tuple(part / 255 for part in bytes.fromhex(COLOURS[step.source][1:])),
    )
    line.points = [one.pose.position for one in encode.path(step).poses]
    add_box("car", vehicle.footprint(Pose()), WHITE)
    for one in objects:
        add_box("objects", one.box_base, AMBER)
    words = add("reason", Marker.TEXT_VIEW_FACING, Pose(-3.0), (0, 0, 0.8), WHITE)
    words.text = f"{step.source}: {step.reason}"
    return MarkerArray(markers=found)
