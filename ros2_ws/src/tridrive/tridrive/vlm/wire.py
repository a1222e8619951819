"""The wording that a checkpoint was trained on: a prompt of the car's last states, and an answer of six points."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

import numpy as np
from pydantic import model_validator
from scipy.interpolate import make_interp_spline

from tridrive.core.clock import to_s
from tridrive.core.records import STEP_S, STEPS, EgoState, Trajectory
from tridrive.core.section import FormatVersion, Section
from tridrive.vlm.parsing import pairs, tagged
from tridrive.vlm.patterns import COORDINATE, literal

PICTURE = "<image>"
PLACE_FIELDS = ("age", "x", "y")
CAN_FIELDS = (*PLACE_FIELDS, "ax", "ay", "v", "steer")
HISTORY_S, JITTER_S = 3.0, 0.1
_FIELD = re.compile(r"\{(\w+)\}")
Entry = Mapping[str, float]


class WireFormat(Section):
    format_version: FormatVersion = 1
    system: str = "You are a helpful assistant."
    user_head: str
    entry: str
    entry_without_can: str
    entry_separator: str
    user_tail: str
    answer_head: str
    answer_point: str
    answer_separator: str
    answer_tail: str

    @model_validator(mode="after")
    def _can_be_filled(self) -> WireFormat:
        if self.user_head.count(PICTURE) != 1:
            raise ValueError(f"user_head needs {PICTURE} once, where the picture goes")
        for key, known in (("user_head", ("seconds",)), ("entry", CAN_FIELDS), ("entry_without_can", PLACE_FIELDS)):
            if unknown := set(_FIELD.findall(getattr(self, key))) - set(known):
                raise ValueError(f"{key} has {{{min(unknown)}}}, but its fields are {', '.join(known)}")
        if not re.fullmatch(r"[\[(]\s*\{x\}[,\s]+\{y\}\s*[\])]", self.answer_point):
            raise ValueError("answer_point must be {x} and {y} in brackets")
        return self

    def prompt(self, entries: Sequence[Entry]) -> str:
        """Oldest first."""
        texts = (filled(self.entry if "steer" in one else self.entry_without_can, one) for one in entries)
        return (
            filled(self.user_head, {"seconds": entries[0]["age"]}) + self.entry_separator.join(texts) + self.user_tail
        )

    @property
    def pattern(self) -> str:
        point = COORDINATE.join(map(literal, _FIELD.split(self.answer_point)[::2]))
        points = f"{point}({literal(self.answer_separator)}{point}){{{STEPS - 1}}}"
        return literal(self.answer_head) + points + literal(self.answer_tail)

    def trajectory(self, answer: str) -> Trajectory:
        tag = re.search(r"</(\w+)>", self.answer_tail)
        return Trajectory(pairs((tagged(answer, tag[1]) if tag else answer).replace(self.answer_head, ""), STEPS))


def filled(template: str, values: Entry) -> str:
    return _FIELD.sub(lambda field: repr(round(float(values[field[1]]), 2)), template)


def entries_of(history: Sequence[EgoState], ego: EgoState) -> list[Entry]:
    """Every half second back to `HISTORY_S`, in the present `base_link`. A short history is never padded."""
    by_age = {to_s(ego.stamp_ns - state.stamp_ns): state for state in (*history, ego) if state.stamp_ns <= ego.stamp_ns}
    ages_s = sorted(by_age)
    places_m = [by_age[age_s].pose_odom.seen_from(ego.pose_odom).xy for age_s in ages_s]
    place_at = make_interp_spline(ages_s, places_m, k=min(1, len(ages_s) - 1))
    entries: list[Entry] = []
    for age_s in STEP_S * np.arange(int(min(ages_s[-1] + JITTER_S, HISTORY_S) / STEP_S), -1, -1):
        x, y = place_at(age_s).round(2) + 0.0  # never -0.0
        nearest = by_age[ages_s[np.abs(ages_s - age_s).argmin()]]
        values = [age_s, x, y]
        if nearest.can:
            values += [*nearest.can.acceleration_base_mps2, nearest.speed_mps, nearest.can.steering_wheel_rad]
        entries.append(dict(zip(CAN_FIELDS, values, strict=False)))
    return entries
