"""For each infraction, the part of the stack that failed, and the moment from which to teach it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from tridrive.agents.deep.sentences import described
from tridrive.bench2drive.scoring import SPEED_REPORTS
from tridrive.control.anchoring import STOPPED_MPS
from tridrive.core.clock import to_s
from tridrive.core.geometry import Box
from tridrive.core.records import SITUATION_OF, SLOW_AGENTS, Action, Step
from tridrive.core.scene import UNKNOWN, SceneObject
from tridrive.planning.oddities import oddities
from tridrive.report.explanations import advice_text, explain
from tridrive.report.outlines import LEAST_SCORE
from tridrive.report.recorded import Kept, Run

NOT_SEEN, NOT_ASKED, WRONG_ADVICE, THE_PLAN = "not seen", "not asked", "wrong advice", "the plan"
MOST = 20
LOOKED_BACK_S = 10.0  # longer than the budget's pause between two requests
IN_TIME_S = 1.0  # what is first seen later than this before it is reached cannot be stopped for
TOUCH_M = 1.5  # by so much a box may miss the car, and still be what it hit
PLAIN_M = 14.0  # a thing at this distance makes the best lesson
_HELD_UP = ("vehicle_blocked", "route_timeout")


@dataclass(frozen=True)
class Infraction:
    place: int
    """The index of the last step before it."""
    kind: str
    message: str


@dataclass(frozen=True)
class Blame:
    infraction: Infraction
    part: str
    sentence: str
    lesson: tuple[str, ...]
    """The flags of `memory add` for it. There are none where the run kept no picture."""


def infractions_of(run: Run) -> list[Infraction]:
    """Those that happened at a moment of their own. Running out of time happens at the last."""
    found = []
    for record in run.records if run.steps else ():
        for kind, messages in record["infractions"].items():
            timed = ((one, when) for one in messages if (when := re.search(r"(\d+\.\d) s$", one)))
            for message, when in timed if kind != SPEED_REPORTS else ():
                place = int(np.searchsorted(run.times_s, float(when[1]) - 0.15))
                found.append(Infraction(min(place, len(run.steps) - 1), kind, message))
        if record["status"].endswith("TickRuntime"):
            found.append(Infraction(len(run.steps) - 1, "route_timeout", "The route's time ran out"))
    return sorted(found, key=lambda one: one.place)


def blames(run: Run) -> Iterator[Blame]:
    for one in islice(infractions_of(run), MOST):
        before = list(run.whole(range(run.index_at(run.times_s[one.place] - LOOKED_BACK_S), one.place + 1)))
        steps = [kept.step for kept in before]
        if all(step.scene is None for step in steps):  # the expert drove, or a planner with its own eyes
            continue
        thing, right = None, Action.GO_ROUND
        if one.kind.startswith("collisions"):
            thing, (part, sentence) = _collision(steps, run.vehicle.footprint(steps[-1].ego.pose_odom))
        elif one.kind in _HELD_UP:
            thing = _last_oddity(steps[-1:])
            part, sentence = _judged(thing, steps, (Action.WAIT,)) if thing else _planned(steps[-1])
        elif "told it to stop" in one.message:
            thing, right = _last_oddity(steps), Action.WAIT
            unseen = NOT_SEEN, "The scene held no person or barrier in the lane."
            part, sentence = _judged(thing, steps, (Action.GO_ROUND, Action.DRIVE_OVER)) if thing else unseen
        elif one.kind in ("red_light", "stop_infraction"):
            part, sentence = _signal(steps, "red" if one.kind == "red_light" else "stop")
        else:
            part, sentence = _planned(steps[-1])
        yield Blame(one, part, sentence, _lesson(run, before, thing, right))


def asked_about(step: Step) -> SceneObject | None:
    """What a slow agent is asked about on that step, or would be."""
    if step.scene is None:
        return None
    named = (one for one in step.scene.objects if one.id == step.complexity.about)
    return next(named, None) or next(iter(oddities(step.scene)), None)


def _last_oddity(steps: Sequence[Step]) -> SceneObject | None:
    return next(filter(None, map(asked_about, reversed(steps))), None)


def _early(steps: Sequence[Step]) -> list[Step]:
    """Those that left time to stop, and are recent enough to tell."""
    return [one for one in steps if IN_TIME_S <= to_s(steps[-1].ego.stamp_ns - one.ego.stamp_ns) <= 3 * IN_TIME_S]


def _planned(step: Step, seen: str = "") -> tuple[str, str]:
    said = f'The planner said: "{step.fast_reasoning}"' if step.fast_reasoning else ""
    return THE_PLAN, " ".join(filter(None, [seen, said, *map(explain, step.reason.split()[1:])]))


def _collision(steps: Sequence[Step], car_odom: Box) -> tuple[SceneObject | None, tuple[str, str]]:
    reach, end_ns = (
        Box(car_odom.centre, car_odom.length_m + 2 * TOUCH_M, car_odom.width_m + TOUCH_M),
        steps[-1].ego.stamp_ns,
    )

    def sure(step: Step) -> list[SceneObject]:
        return [
            one for one in (step.scene.objects if step.scene else ()) if one.score >= LEAST_SCORE or one.kind == UNKNOWN
        ]

    def is_hit(one: SceneObject, step: Step) -> bool:
        """If it keeps its velocity."""
        x_m, y_m = np.multiply(one.velocity_base_mps, to_s(end_ns - step.ego.stamp_ns))
        return one.box_base.in_parent_of(step.ego.pose_odom.moved(x_m, y_m)).overlaps(reach)

    hit = {one.id for step in [*_early(steps), steps[-1]] for one in sure(step) if is_hit(one, step)}
    known = [(one, step) for step in _early(steps) for one in sure(step) if one.id in hit]
    if not known:
        return None, (NOT_SEEN, f"{IN_TIME_S:g} s before, the scene held nothing that came to where the car hit.")
    thing, step = known[-1]
    if advice := [one for its in steps for one in its.advice if one.thing in hit and one.action == Action.DRIVE_OVER]:
        return thing, (WRONG_ADVICE, advice_text(advice[-1]))
    return thing, _planned(step, f"The scene held {described(thing)}, {IN_TIME_S:g} s before or more.")


def _signal(steps: Sequence[Step], signal: str) -> tuple[str, str]:
    name = "red light" if signal == "red" else "stop sign"
    seen = [one for one in _early(steps) if one.scene and one.scene.stop_line and one.scene.stop_line.signal == signal]
    if not seen:
        return NOT_SEEN, f"{IN_TIME_S:g} s before, the scene held no {name} for this lane."
    return _planned(seen[-1], f"The scene held the {name}.")


def _judged(thing: SceneObject, steps: Sequence[Step], wrong: Sequence[Action]) -> tuple[str, str]:
    """Of a thing that a slow agent has to settle."""
    advised = [(one, step) for step in steps for one in step.advice if one.thing == thing.id]
    if advised and advised[-1][0].action in wrong:
        return WRONG_ADVICE, advice_text(advised[-1][0])
    if advised:
        return _planned(advised[-1][1], advice_text(advised[-1][0]))
    about, held = (
        [step.complexity for step in steps if step.complexity.about == thing.id],
        f"The scene held {described(thing)}",
    )
    if any(agent in SLOW_AGENTS for rated in about for agent in rated.asked):
        return WRONG_ADVICE, f"{held}. A VLM was asked about it, and gave no advice that could be followed."
    why = explain(
        f"{about[-1].selected}_{about[-1].request}" if about and about[-1].request else steps[-1].complexity.reason
    )
    return NOT_ASKED, f"{held}, and no VLM was asked about it. {why}"


def _lesson(run: Run, before: Sequence[Kept], thing: SceneObject | None, right: Action) -> tuple[str, ...]:
    pictured = [kept for kept in before if kept.place in run.with_pictures]
    views = [(one, kept.place) for kept in pictured if thing and (one := asked_about(kept.step)) and one.id == thing.id]
    if views:
        one, place = min(views, key=lambda view: abs(view[0].box_base.centre.x_m - PLAIN_M))
        what = ("--advice", str(right), "--description", SITUATION_OF.get(one.kind, "obstacle"))
    elif pictured:
        place = min(
            (kept.place for kept in pictured),
            key=lambda its: abs(run.times_s[before[-1].place] - run.times_s[its] - 2 * IN_TIME_S),
        )
        stood = before[-1].step.ego.speed_mps < STOPPED_MPS
        situation = "clear" if stood else SITUATION_OF.get(thing.kind if thing else "", "obstacle")
        what = ("--speed", "ACCELERATE" if stood else "STOP", "--description", situation)
    else:
        return ()
    return ("--at", f"{run.times_s[place]:.2f}".removesuffix("0"), *what)
