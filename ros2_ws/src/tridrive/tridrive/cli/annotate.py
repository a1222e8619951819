"""tridrive annotate"""

from __future__ import annotations

from argparse import Namespace

from tridrive.cli.sets import selection_from
from tridrive.core.errors import InputError
from tridrive.core.profiles import load_profile
from tridrive.data.demonstrations import is_annotated
from tridrive.report.folders import claim_folder
from tridrive.report.terminal import say
from tridrive.training.annotation.drafts import drafts_of
from tridrive.training.annotation.roadwork import pathways_in, roadwork_drafts
from tridrive.training.annotation.sets import Author, annotate
from tridrive.training.annotation.templates import by_template


def run(arguments: Namespace) -> None:
    profile, selection = load_profile(arguments.profile, arguments.set), selection_from(arguments)
    if arguments.out and is_annotated(arguments.out):
        raise InputError(f"{arguments.out}: already holds an annotated set; choose another --out")
    rig, pathways = profile.rig.calibration(), pathways_in(arguments.input)
    if pathways and (not arguments.teacher or arguments.corrupt):
        raise InputError(f"{pathways}: ROADWork's paths have no times, so they need --teacher, and take no --corrupt")
    author: Author = by_template
    if arguments.teacher:
        from tridrive.training.annotation.teacher import Teacher

        author = Teacher(profile)
    if not pathways:
        selection.scenes(rig)  # bad data is refused before the folder is made
    drafts = roadwork_drafts(pathways, selection, rig[0]) if pathways else drafts_of(selection, profile)
    out = claim_folder(arguments.out, "annotate")
    summary = annotate(drafts, author, out, open_loop_rules=arguments.rules == "open_loop")
    say(", ".join(f"{count} {split} frames" for split, count in summary["frames"].items()) + f" in {out}")
    for reason, count in summary["refused"].most_common():
        say(f"Left out {count}: {reason}")
