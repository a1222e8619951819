"""`report.html`: one file that needs nothing outside it, and whose size is bounded however long the run."""

from __future__ import annotations

import base64
import hashlib
import os
import shlex
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from tridrive.core.camera import FRONT
from tridrive.core.geometry import Pose
from tridrive.report.colours import COLOURS, SCENE_COLOURS
from tridrive.report.drawing import address_of, draw_trajectory, mosaic, picture_of
from tridrive.report.explanations import Answer, answers_of, explain
from tridrive.report.hardest import hardest_moments
from tridrive.report.headline import headline
from tridrive.report.infractions import blames
from tridrive.report.moments import Moment, clock_text
from tridrive.report.recorded import Run, Shots
from tridrive.report.routes_table import group_rows, route_rows
from tridrive.report.timeline import MOST_STEPS, Scrubbed, spread, timeline

MOST_MOSAICS, MOST_ANSWERS = 150, 100
SEEN_WIDTH_PX = 400
MEMORY = "~/tridrive-memory.sqlite"


def render(template: str, **values: Any) -> str:
    """Only our own script may run, whatever a model wrote."""
    loader = PackageLoader("tridrive.report")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    environment.filters |= {"address": address_of, "clock": clock_text, "explain": explain}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    script = loader.get_source(environment, "page.js")[0]
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return environment.get_template(template).render(
        script=script, digest=digest, colours=COLOURS, scene_colours=SCENE_COLOURS, **values
    )


def render_run(run: Run, folder: Path, moments: Sequence[Moment] | None = None) -> str:
    """For a page in that folder, from which its links count."""
    rows, own = route_rows(run.records), os.path.relpath(run.folder, folder)
    moments = hardest_moments(run) if moments is None else moments
    return render(
        "run.html",
        title=run.title,
        summary=run.summary,
        headline=headline(run.summary),
        routes=rows,
        routes_in_all=len(run.records),
        linked={row["id"] for row in rows if (run.folder / "routes" / row["id"] / "report.html").is_file()},
        own_folder=own,
        moments=moments,
        clips_command=shlex.join(["tridrive", "report", own, "--clips"]),
        groups=group_rows(run.records) if len(run.records) > 1 else {},
        drive=_drive(run, own, moments) if run.steps else None,
    )


def _drive(run: Run, own_folder: str, moments: Sequence[Moment]) -> dict[str, Any]:
    every = answers_of(run.steps)
    answers = [every[index] for index in spread(range(len(every)), MOST_ANSWERS)]
    asked = {answer.asked for answer in answers}.intersection(run.with_pictures)
    blamed = list(blames(run))
    marked = {*(run.index_at(one.time_s) for one in moments), *(one.infraction.place for one in blamed)}
    pictured = asked | marked.intersection(run.with_pictures)
    pictured |= set(spread(run.with_pictures, MOST_MOSAICS - len(pictured)))
    shown = sorted({*spread(range(len(run.steps)), MOST_STEPS), *pictured, *marked, *(one.arrived for one in answers)})
    scrubbed, scenes, mosaics, seen = Scrubbed(run), list[Any](), [], {}
    for kept in run.whole(set(shown), pictured):
        if kept.shots:
            mosaics.append((len(scenes), address_of(mosaic(kept, run.driven_m[kept.place]))))
        scenes.append(scrubbed(kept.place, kept.step))
        for answer in (one for one in answers if one.asked == kept.place):
            seen[kept.place] = _seen_by(answer, kept.shots)
    reasons = Counter(code for step in run.steps for code in step.reason.split())
    teach = shlex.join(["tridrive", "memory", "add", own_folder])
    return {
        "timeline": timeline(run, shown),
        "reasons": reasons.most_common(),
        "answers": [
            (one, bisect_left(shown, one.arrived), run.times_s[one.asked], seen.get(one.asked, {})) for one in answers
        ],
        "blames": [
            (
                one,
                run.times_s[one.infraction.place],
                one.lesson and f"{teach} {shlex.join(one.lesson)} --store {MEMORY}",
            )
            for one in blamed
        ],
        "answers_in_all": len(every),
        "data": {
            "scenes": scenes,
            "mosaics": mosaics,
            "car": run.vehicle.footprint(Pose()).corners().round(2).tolist(),
            "sentences": {code: explain(code) for code in reasons},
        },
    }


def _seen_by(answer: Answer, shots: Shots) -> dict[str, str]:
    """The front picture with its plan drawn in, and the others that a tool looked at."""
    plan, pictures = answer.plan, {}
    for name in (one for one in dict.fromkeys([FRONT, *(one.camera for one in plan.evidence)]) if one in shots):
        camera, jpeg = shots[name]
        image = picture_of(jpeg, (SEEN_WIDTH_PX, max(SEEN_WIDTH_PX * camera.height // camera.width, 1)))
        if plan.trajectory is not None and (abs(plan.trajectory.waypoints_m) < 1e3).all():
            draw_trajectory(image, camera, plan.trajectory, COLOURS[plan.agent])
        pictures[name] = address_of(image)
    return pictures
