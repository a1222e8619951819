"""tridrive label"""

from __future__ import annotations

from argparse import Namespace

from tridrive.cli.sets import selection_from
from tridrive.coordinator.complexity import Thresholds
from tridrive.core.profiles import load_profile
from tridrive.evaluation.sets.labelling import label
from tridrive.report.distribution import distribution_lines
from tridrive.report.folders import claim_folder


def run(arguments: Namespace) -> None:
    profile, selection = load_profile(arguments.profile, arguments.set), selection_from(arguments)
    frames = selection.snapshots(profile.rig.calibration())
    out = claim_folder(arguments.out, "label")
    summary, scores = label(frames, profile, out)
    thresholds = Thresholds(**summary["score_thresholds"])
    print(*distribution_lines(scores, thresholds), sep="\n")
    print(
        f"{summary['frames']} frames:", ", ".join(f"{share:.0%} {level}" for level, share in summary["shares"].items())
    )
    for name, origins in summary["origins"].items():
        print(f"  {name}:", ", ".join(f"{count} {origin}" for origin, count in origins.items()))
    print(f"The quartiles, for a profile: coordinator.score_thresholds=[{thresholds.low},{thresholds.high}]")
    print(*(f"Warning: {warning}" for warning in summary["warnings"]), f"Labels: {out / 'labels.jsonl'}", sep="\n")
