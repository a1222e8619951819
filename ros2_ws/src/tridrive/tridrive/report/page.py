"""`report.html`: one file that needs nothing outside it, and whose size is bounded however long the run."""

from __future__ import annotations

import base64
import hashlib
import io
import os
from bisect import bisect_left
from collections import Counter
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from PIL import Image

from tridrive.core.camera import FRONT
from tridrive.core.geometry import Pose
from tridrive.core.profiles import load_profile
from tridrive.core.vehicle import Vehicle
from tridrive.report.colours import COLOURS
from tridrive.report.drawing import draw_trajectory, mosaic, picture_of
from tridrive.report.explanations import Answer, answers_of, explain
from tridrive.report.headline import headline
from tridrive.report.recorded import Run, Shots
from tridrive.report.routes_table import group_rows, route_rows
from tridrive.report.timeline import MOST_STEPS, scenes, spread, timeline

MOST_MOSAICS, MOST_ANSWERS = 150, 100
TILE, SEEN_SIZE, QUALITY = (320, 180), (400, 225), 60


def _address(picture: Image.Image | bytes) -> str:
    if isinstance(picture, Image.Image):
        picture.save(jpeg := io.BytesIO(), "JPEG", quality=QUALITY)
        picture = jpeg.getvalue()
    return f"data:image/jpeg;base64,{base64.b64encode(picture).decode()}"


def render(template: str, **values: Any) -> str:
    """Only our own script may run, whatever a model wrote."""
    loader = PackageLoader("tridrive.report")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    environment.filters |= {"address": _address, "explain": explain}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    script = loader.get_source(environment, "page.js")[0]
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return environment.get_template(template).render(script=script, digest=digest, colours=COLOURS, **values)


def render_run(run: Run, folder: Path) -> str:
    """For a page in that folder, from which its links count."""
    rows = route_rows(run.records)
    return render(
        "run.html",
        title=run.title,
        summary=run.summary,
        headline=headline(run.summary),
        routes=rows,
        routes_in_all=len(run.records),
        linked={row["id"] for row in rows if (run.folder / "routes" / row["id"] / "report.html").is_file()},
        routes_folder=os.path.relpath(run.folder / "routes", folder),
        groups=group_rows(run.records) if len(run.records) > 1 else {},
        drive=_drive(run) if run.steps else None,
    )


def _drive(run: Run) -> dict[str, Any]:
    every = answers_of(run.steps)
    answers = [every[index] for index in spread(range(len(every)), MOST_ANSWERS)]
    asked = {answer.asked for answer in answers}.intersection(run.with_pictures)
    pictured = {*asked, *spread(run.with_pictures, MOST_MOSAICS - len(asked))}
    shown = sorted({*spread(range(len(run.steps)), MOST_STEPS), *pictured, *(one.arrived for one in answers)})
    mosaics, seen = [], {}
    for index, shots in run.shots(pictured):
        mosaics.append((bisect_left(shown, index), _address(mosaic(run.steps[index], shots, TILE))))
        for answer in (one for one in answers if one.asked == index):
            seen[index] = _seen_by(answer, shots)
    reasons = Counter(code for step in run.steps for code in step.reason.split())
    vehicle = Vehicle.model_validate(run.config["vehicle"]) if "vehicle" in run.config else load_profile().vehicle
    return {
        "timeline": timeline(run, shown),
        "reasons": reasons.most_common(),
        "answers": [
            (one, bisect_left(shown, one.arrived), run.times_s[one.asked], seen.get(one.asked, {})) for one in answers
        ],
        "answers_in_all": len(every),
        "data": {
            "scenes": scenes(run, shown),
            "mosaics": mosaics,
            "car": vehicle.footprint(Pose()).corners().round(2).tolist(),
            "sentences": {code: explain(code) for code in reasons},
        },
    }


def _seen_by(answer: Answer, shots: Shots) -> dict[str, str]:
    """The front picture with its plan drawn in, and the others that a tool looked at."""
    plan, pictures = answer.plan, {}
    for name in (one for one in dict.fromkeys([FRONT, *(one.camera for one in plan.evidence)]) if one in shots):
        image = picture_of(shots[name][1], SEEN_SIZE)
        if plan.trajectory is not None and (abs(plan.trajectory.waypoints_m) < 1e3).all():
            draw_trajectory(image, shots[name][0], plan.trajectory, COLOURS[plan.agent])
        pictures[name] = _address(image)
    return pictures
