"""tridrive report"""

from __future__ import annotations

from argparse import Namespace

from tridrive.core.errors import InputError, printable
from tridrive.core.files import write_atomically
from tridrive.report.comparison import paired, render_comparison
from tridrive.report.folders import claim_folder
from tridrive.report.run_folder import write_report
from tridrive.report.terminal import say
from tridrive.report.unfinished import read_run
from tridrive.report.video import write_clips, write_video


def run(arguments: Namespace) -> None:
    first, second = read_run(arguments.run), arguments.other and read_run(arguments.other)
    if second and (arguments.video or arguments.clips):
        raise InputError("--video and --clips show one run; leave the second out")
    folder = claim_folder(arguments.out, "report") if second or arguments.out else first.folder
    if arguments.video:
        frames = write_video(first, folder / "run.mp4")
        say(f"Video of {frames} frames: {folder / 'run.mp4'}")
    if second:
        for name, difference in paired(first.records, second.records).items():
            say(f"{name}, the second less the first: {difference.signed}")
        write_atomically(folder / "report.html", render_comparison(first, second))
    else:
        moments = write_report(first, folder)
        for clip in write_clips(first, moments, folder / "clips") if arguments.clips else ():
            say(f"Clip: {printable(str(clip))}")
    say(f"Report: {folder / 'report.html'}")
