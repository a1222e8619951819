"""A running stack in Rerun's web viewer, on loopback."""

from __future__ import annotations

import os
import socket
from collections.abc import Collection
from typing import Any

import numpy as np
from PIL import Image

from tridrive.core.camera import CAMERA_NAMES, FRONT, Camera, Picture, resize
from tridrive.core.errors import InputError, printable
from tridrive.core.files import make_folder, write_json
from tridrive.core.geometry import Pose
from tridrive.core.records import SLOW_AGENTS, Step
from tridrive.core.resources import cache_dir
from tridrive.core.vehicle import Vehicle
from tridrive.report.colours import COLOURS
from tridrive.report.drawing import draw_step
from tridrive.report.explanations import advice_text, explain
from tridrive.report.outlines import box_outline, outlines
from tridrive.report.view_server import LOOPBACK, serve_page

FRONT_PX, OTHERS_PX = 800, 320
DARK = (28, 34, 40)
KEPT = "256MiB"  # of the past, for a browser that comes later


class LiveView:
    def __init__(self, port: int, vehicle: Vehicle) -> None:
        turn_analytics_off()
        os.environ.setdefault("RUST_LOG", "warn")
        import rerun

        self._rerun: Any = rerun
        self._cameras = {FRONT}
        self._car = box_outline("car", vehicle.footprint(Pose())).points_m
        rerun.init("tridrive")
        data = rerun.serve_relay(
            bind_ip=LOOPBACK, grpc_port=_free_port(), default_blueprint=_layout(self._cameras), server_memory_limit=KEPT
        )
        rerun.serve_web_viewer(bind_ip=LOOPBACK, web_port=(its_port := _free_port()), open_browser=False)
        try:
            self.address = serve_page(port, its_port, data)
        except OSError as error:
            raise InputError(f"cannot serve on port {port} ({error.strerror}); choose another --port") from error

    def show(self, step: Step) -> None:
        rerun, rated, lines = self._rerun, step.complexity, list(outlines(step.scene)) if step.scene else []
        path_m = np.pad(step.trajectory.with_origin_m, ((0, 0), (0, 1)))
        strips, colours = [self._car, *(one.points_m for one in lines)], ["#ffffff", *(one.colour for one in lines)]
        rerun.log("scene/things", rerun.LineStrips3D(strips, colors=list(map(_rgb, colours)), radii=0.06))
        rerun.log("scene/trajectory", rerun.LineStrips3D([path_m], colors=[_rgb(COLOURS[step.source])], radii=0.3))
        guide = f", guided by {step.guided_by}" if step.guided_by else ""
        sentences = [
            f"{3.6 * step.ego.speed_mps:.0f} km/h. Rated {rated.level}, entropy {rated.entropy:.2f}. "
            f"Driven by {step.source}{guide}.",
            *map(explain, dict.fromkeys(step.reason.split())),
            *map(advice_text, step.advice),
            *filter(None, [step.fast_reasoning]),
            *(f"{fault.part}: {fault.text}" for fault in step.faults),
        ]
        rerun.log("why", rerun.TextDocument("\n".join(map(printable, sentences)), media_type="text/plain"))
        for plan in (one for one in step.answers if one.agent in SLOW_AGENTS):
            words = "\n".join(map(printable, (plan.reasoning or plan.failure or "It gave a trajectory.").splitlines()))
            rerun.log("reasoning", rerun.TextDocument(f"The {plan.agent} agent:\n{words}", media_type="text/plain"))

    def show_picture(self, camera: Camera, picture: Picture, step: Step) -> None:
        width = FRONT_PX if camera.name == FRONT else OTHERS_PX
        image = Image.fromarray(resize(picture, (width, max(width * camera.height // camera.width, 1))))
        draw_step(image, camera, step, None)
        self._rerun.log(f"cameras/{camera.name}", self._rerun.Image(np.asarray(image)))
        if camera.name not in self._cameras:
            self._cameras.add(camera.name)
            self._rerun.send_blueprint(_layout(self._cameras))


def turn_analytics_off() -> None:
    """Rerun has only a file for that. This process gets one of its own, and the user's is left alone."""
    make_folder(folder := cache_dir() / "view" / "rerun")
    paths = {"config_file_path": str(folder / "analytics.json"), "data_dir_path": str(folder)}
    write_json(folder / "analytics.json", {"analytics_enabled": False, "analytics_id": "none", **paths})
    os.environ["XDG_CONFIG_HOME"] = str(folder.parent)


def _layout(cameras: Collection[str]) -> Any:
    from rerun import blueprint as views

    front, *others = (
        views.Spatial2DView(origin=f"cameras/{name}", name=name) for name in CAMERA_NAMES if name in cameras
    )
    eye = views.EyeControls3D(position=(-14, 0, 12), look_target=(14, 0, 0), eye_up=(0, 0, 1))
    return views.Blueprint(
        views.Vertical(
            views.Horizontal(
                front, views.Spatial3DView(origin="scene", name="Scene", eye_controls=eye, background=DARK)
            ),
            *([views.Horizontal(*others)] if others else []),
            views.Horizontal(
                views.TextDocumentView(origin="why", name="Why"),
                views.TextDocumentView(origin="reasoning", name="The last VLM answer"),
            ),
            row_shares=[3, *[1.2] * bool(others), 1.4],
        ),
        collapse_panels=True,
    )


def _rgb(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))


def _free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])
