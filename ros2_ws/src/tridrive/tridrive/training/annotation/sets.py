"""`tridrive annotate`: drafts in, a checked and annotated set out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from rich.progress import track

from tridrive.core.decisions import open_loop_decision, speed_action
from tridrive.core.errors import InputError
from tridrive.core.records import STEPS, Trajectory
from tridrive.data.demonstrations import Demonstration, keep_picture, write_set
from tridrive.training.annotation.drafts import Draft

Author = Callable[[Draft], Demonstration | str]
"""A text is the reason why its reasoning is refused."""
REVERSING_M = 0.5


def annotate(
    drafts: Iterable[Draft | str], author: Author, out: Path, *, open_loop_rules: bool = False
) -> dict[str, Any]:
    """Returns the summary."""
    whole, refused, domains = list[Demonstration](), Counter[str](), set()
    for draft in track(drafts, "Annotating", transient=True):
        if isinstance(draft, str):
            refused[draft] += 1
        elif isinstance(written := _written(draft, author, open_loop_rules=open_loop_rules), str):
            refused[written] += 1
        else:
            keep_picture(out, draft.encoded)
            whole.append(written)
            domains.add(draft.domain or "unknown")
    if not whole:
        causes = "; ".join(f"{count}: {reason}" for reason, count in refused.most_common(2))
        raise InputError(f"no frame could be annotated ({causes or 'the input holds none'})")
    summary = {
        "domain": " and ".join(sorted(domains)),
        "frames": Counter(one.split for one in whole),
        "origins": Counter(one.origin for one in whole),
        "decision_rules": "open loop" if open_loop_rules else "route",
        "decisions": dict(Counter(one.decision.text for one in whole).most_common()),
        "refused": refused,
    }
    write_set(out, whole, summary)
    return summary


def _written(draft: Draft, author: Author, *, open_loop_rules: bool) -> Demonstration | str:
    truth = draft.truth
    if truth.waypoints_m:
        planned = Trajectory(truth.trajectory.waypoints_m[:STEPS])
        if planned.waypoints_m[-1, 0] < -REVERSING_M:
            return "it ends behind its start, for which there is no decision"
        if open_loop_rules:
            relabelled = truth.model_copy(update={"decision": open_loop_decision(planned)})
            return author(replace(draft, truth=relabelled))
        if truth.decision.speed != speed_action(truth.ego.speed_mps, planned):
            return "its decision contradicts its trajectory"
    return author(draft)
