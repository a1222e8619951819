"""`tridrive evaluate`: Tri-Agent Driving's Tables 2, 3, 4 and 7, on any data."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from rich.progress import track

from tridrive.coordinator.complexity import Factors, Thresholds
from tridrive.coordinator.figures import Truth, rating_figures
from tridrive.coordinator.rating import Rating, coordinator_card, gates_of
from tridrive.core.errors import InputError
from tridrive.core.files import make_folder, write_atomically, write_json
from tridrive.core.records import Source
from tridrive.core.settings import Profile
from tridrive.data import nuscenes
from tridrive.data.sets.labels import ANNOTATED, FactorLabeller
from tridrive.data.sets.reader import Selection
from tridrive.data.sets.snapshot import FastOutcome
from tridrive.evaluation.open_loop import ROUTE_FROM_FUTURE
from tridrive.evaluation.sets.answers import COORDINATOR, Answers, answers_of
from tridrive.evaluation.sets.policies import policies, policy_figures
from tridrive.report.provenance import config_text, domain_warnings
from tridrive.report.summary import domain_warning
from tridrive.report.tables import evaluation_markdown

FORMAT_VERSION = 1


@dataclass(frozen=True)
class _Labelled:
    factors: Factors
    estimated: bool
    fast: FastOutcome | None
    has_future: bool
    origin: str


def evaluate(
    selection: Selection, profiles: Sequence[Profile], agents: Sequence[Source], out: Path, *, fresh: bool = False
) -> dict[str, Any]:
    """The profiles differ in their coordinators, which Table 2 compares. The first one routes."""
    profile = profiles[0]
    gates = gates_of(profile)
    frames = _labelled(selection, profile)
    rated = [answers_of(COORDINATOR, selection, one, fresh=fresh) for one in profiles]
    has_futures = any(frame.has_future for frame in frames)
    answers = {agent: answers_of(agent, selection, profile, fresh=fresh) for agent in agents if has_futures}
    truths = _truths(frames, profile)
    levels = [truth.level if frame.has_future else None for frame, truth in zip(frames, truths, strict=True)]
    routed = {
        name: policy_figures(policy, levels, rated[0], answers)
        for name, policy in policies(truths, _ratings(rated[0]), gates).items()
    }
    coordinators = [_coordinator(one, its, frames) for one, its in zip(profiles, rated, strict=True)]
    result = {
        "format_version": FORMAT_VERSION,
        "input": str(selection.path),
        "frames": len(frames),
        "computed": {
            COORDINATOR: sum(one.computed for one in rated),
            **{str(agent): one.computed for agent, one in answers.items()},
        },
        "coordinators": coordinators,
        "policies": {name: figures for name, figures in routed.items() if figures},
        "warnings": [
            *_data_warnings(frames, profile),
            *domain_warning(coordinators[0]["unfamiliar_share"]),
            *(warning for agent, its in answers.items() for warning in _agent_warnings(agent, its, frames)),
        ],
    }
    make_folder(out)
    facts = {key: str(value) for key, value in asdict(selection).items() if value}
    write_atomically(out / "config.yaml", config_text(profile, facts))
    write_atomically(out / "evaluation.md", evaluation_markdown(result))
    write_json(out / "evaluation.json", result)
    return result


def _labelled(selection: Selection, profile: Profile) -> list[_Labelled]:
    labeller, frames = FactorLabeller(profile), []
    for _, snapshot in track(
        selection.snapshots(profile.rig.calibration()), "Labelling", selection.limit, transient=True
    ):
        label = labeller(snapshot)
        estimated, has_future = set(label.origins.values()) != {ANNOTATED}, snapshot.future_m is not None
        frames.append(_Labelled(label.factors, estimated, snapshot.fast, has_future, snapshot.observation.origin))
    if not frames:
        raise InputError(f"{selection.path}: holds no frames")
    return frames


def _truths(frames: Sequence[_Labelled], profile: Profile) -> list[Truth]:
    card = coordinator_card(profile)
    thresholds, scores = (
        Thresholds(**card["score_thresholds"]),
        [one.factors.score(card["factor_weights"]) for one in frames],
    )
    return [
        Truth(thresholds.level(score), score, **(asdict(frame.fast) if frame.fast else {}))
        for frame, score in zip(frames, scores, strict=True)
    ]


def _ratings(answers: Answers) -> list[Rating]:
    return [answer.rating for answer in answers.by_frame if answer and answer.rating]


def _coordinator(profile: Profile, answers: Answers, frames: Sequence[_Labelled]) -> dict[str, Any]:
    card = coordinator_card(profile)
    return {
        **{key: card.get(key) for key in ("backbone", "parameters", "score_thresholds")},
        "weights": profile.coordinator.weights if profile.uses_scpvit else None,
        "latency_ms": round(1000 * float(np.median([answer.compute_s for answer in answers.by_frame if answer])), 2),
        "peak_memory_mb": answers.peak_memory_mb,
        **rating_figures(_ratings(answers), _truths(frames, profile), gates_of(profile)),
    }


def _data_warnings(frames: Sequence[_Labelled], profile: Profile) -> list[str]:
    origins, estimated = sorted({frame.origin for frame in frames}), sum(frame.estimated for frame in frames)
    warnings = [warning for origin in origins for warning in domain_warnings(profile, origin)]
    if nuscenes.ORIGIN in origins:
        warnings.append(ROUTE_FROM_FUTURE)
    if estimated:
        warnings.append(f"The true level of {estimated} frames rests on model-labelled factors.")
    if not any(frame.has_future for frame in frames):
        warnings.append("No frame has 3 s of recorded future, so only the coordinator is evaluated.")
    return warnings


def _agent_warnings(agent: Source, answers: Answers, frames: Sequence[_Labelled]) -> list[str]:
    failures = Counter(answer.failure for answer in answers.by_frame if answer and answer.failure)
    warnings = [
        f"{count} times, the {agent} agent failed ({cause}); that counts as standing still."
        for cause, count in failures.most_common(3)
    ]
    if left := sum(frame.has_future and answer is None for frame, answer in zip(frames, answers.by_frame, strict=True)):
        warnings.append(
            f"{left} frames lack calibrated cameras, of which a VAD or a plug-in needs six. They are not in the "
            f"{agent} agent's figures, and routing gives them to the smart one."
        )
    return warnings
