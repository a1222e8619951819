"""tridrive evaluate"""

from __future__ import annotations

from argparse import Namespace

from tridrive.cli.runs import checked
from tridrive.cli.sets import selection_from
from tridrive.core.profiles import load_profile
from tridrive.core.records import AGENTS
from tridrive.evaluation.sets.comparison import evaluate
from tridrive.report.run_folder import claim_folder


def run(arguments: Namespace) -> None:
    profile, selection = (
        load_profile(arguments.profile, [*arguments.set, "routing.agent=auto"]),
        selection_from(arguments),
    )
    changes = [
        {"kind": "factors"} if one == "factors" else {"kind": "scpvit", "weights": one} for one in arguments.coordinator
    ]
    profiles = [
        checked(profile.model_copy(update={"coordinator": profile.coordinator.model_copy(update=change)}))
        for change in changes or [{}]
    ]
    selection.scenes(profile.rig.calibration())  # bad data is refused before the folder is made
    out = claim_folder(arguments.out, "evaluate")
    evaluate(selection, profiles, [agent for agent in AGENTS if agent in arguments.agents], out, fresh=arguments.fresh)
    print(
        (out / "evaluation.md").read_text(encoding="utf-8"),
        f"Tables: {out / 'evaluation.md'}, and as JSON beside it",
        sep="\n",
    )
