"""The stack's ROS names."""

from __future__ import annotations

ODOMETRY = "/localization/kinematic_state"
GNSS = "/sensing/gnss/nav_sat_fix"
IMU = "/sensing/imu/imu_data"
SPEED = "/vehicle/twist"
ROUTE = "/tridrive/route"
COMMAND = "/tridrive/command"
CONTEXT = "/tridrive/context"
FRAME = "/tridrive/frame"
SCENE = "/tridrive/scene"
COMPLEXITY = "/tridrive/complexity"
ROUTING = "/tridrive/routing"
TRAJECTORY = "/tridrive/trajectory"
CONTROL = "/tridrive/control"
PATH = "/tridrive/path"
MARKERS = "/tridrive/markers"
DIAGNOSTICS = "/diagnostics"
READY = "/tridrive/ready"
GET_FRAME = "/tridrive/get_frame"
ASK = "/tridrive/ask"
RECALL = "/tridrive/recall"
CALL_TOOL = "/tridrive/call_tool"
STACK_NODES = {
    "frame_sync",
    "perception",
    "coordinator",
    "fast_agent",
    "smart_agent",
    "deep_agent",
    "memory",
    "tools",
    "supervisor",
    "controller",
}


def image(camera: str) -> str:
    return f"/sensing/camera/{camera}/image_raw"


def compressed_image(camera: str) -> str:
    return f"{image(camera)}/compressed"


def camera_info(camera: str) -> str:
    return f"/sensing/camera/{camera}/camera_info"


def plan(agent: str) -> str:
    return f"/tridrive/{agent}/plan"
