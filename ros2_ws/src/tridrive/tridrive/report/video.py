"""A run as an MP4 that a browser plays: the cameras with the scene and the plan, and under them who drives and why."""

from __future__ import annotations

import textwrap
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from tridrive.core.errors import InputError, printable
from tridrive.core.files import make_folder
from tridrive.core.records import Step
from tridrive.report.colours import COLOURS
from tridrive.report.drawing import mosaic
from tridrive.report.explanations import answers_of, explain
from tridrive.report.moments import Moment
from tridrive.report.recorded import Run

SCALE, CAPTION_PX, LETTER_PX, NARROWEST_PX = 1.25, 112, 8.6, 900
CLIP_S = 4.0  # before and after a moment
DARK, MILLISECOND = "#1c2228", Fraction(1, 1000)


def _caption(step: Step, time_s: float, said: str, letters: int) -> str:
    rating = f"rated {step.complexity.level}, " if step.is_rated else ""
    guide = f", guided by {step.guided_by}" if step.guided_by else ""
    why = f". The fast agent: {printable(step.fast_reasoning)}" if step.fast_reasoning else ""
    lines = [
        f"{time_s:.1f} s, {3.6 * step.ego.speed_mps:.0f} km/h, {rating}driven by {step.source}{guide}{why}",
        " ".join(map(explain, dict.fromkeys(step.reason.split()))),
    ]
    last_words = textwrap.wrap(printable(" ".join(said.split())), letters)[-2:]
    return "\n".join([*(textwrap.shorten(line, letters) for line in lines), *last_words])


def _frames(run: Run, wanted: Sequence[int]) -> Iterator[tuple[float, Image.Image]]:
    """All of one size, although a camera may drop out."""
    answers, font, size = answers_of(run.steps), ImageFont.load_default(17), None
    for kept in run.whole(set(wanted), set(wanted)):
        cameras, time_s = mosaic(kept, run.driven_m[kept.place], SCALE), run.times_s[kept.place]
        width, top = size = size or (max(cameras.width // 2 * 2, NARROWEST_PX), cameras.height // 2 * 2)
        frame = Image.new("RGB", (width, top + CAPTION_PX), DARK)
        frame.paste(ImageOps.pad(cameras, size, color=DARK))
        last = answers[: bisect_right(answers, kept.place, key=lambda one: one.arrived)][-1:]
        said, pen = "".join(f"{one.plan.agent}: {one.plan.reasoning}" for one in last), ImageDraw.Draw(frame)
        pen.rectangle((0, top, 12, frame.height), COLOURS[kept.step.source])
        words = _caption(kept.step, time_s, said, int(width / LETTER_PX))
        pen.multiline_text((24, top + 10), words, "white", font, spacing=7)
        yield time_s, frame


def write_video(run: Run, path: Path, around_s: float | None = None) -> int:
    """All of it, or a clip. Returns the number of frames. Steps whose pictures were not kept are left out."""
    wanted = [one for one in run.with_pictures if around_s is None or abs(run.times_s[one] - around_s) <= CLIP_S]
    if not wanted:
        parts = next(
            (f"; name one of its {name}/" for name in ("routes", "recordings") if (run.folder / name).is_dir()), ""
        )
        raise InputError(f"{run.folder}: holds no pictures for a video{parts}")
    make_folder(path.parent)
    period_s = np.median(np.diff(run.times_s)) if len(run.steps) > 1 else 1.0
    rate_hz = Fraction(1000, max(round(1000 * period_s), 1))  # it gives the last frame its length
    partial, stream, shown_ms = path.with_name(f".{path.name}.partial"), None, -1
    try:
        with av.open(f"file:{partial}", "w", "mp4", container_options={"movflags": "+faststart"}) as container:
            for time_s, image in _frames(run, wanted):
                if stream is None:
                    stream = container.add_stream("libx264", rate_hz, options={"preset": "veryfast", "bf": "0"})
                    (stream.width, stream.height), stream.pix_fmt = image.size, "yuv420p"
                    stream.codec_context.time_base = MILLISECOND
                frame = av.VideoFrame.from_image(image)  # type: ignore[no-untyped-call]
                shown_ms = max(round(1000 * (time_s - run.times_s[wanted[0]])), shown_ms + 1)
                frame.pts, frame.time_base = shown_ms, MILLISECOND
                container.mux(stream.encode(frame))
            container.mux(stream.encode() if stream else [])
        partial.replace(path)
    except av.FFmpegError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror})") from error
    finally:
        partial.unlink(missing_ok=True)
    return len(wanted)


def write_clips(run: Run, moments: Sequence[Moment], folder: Path) -> Iterator[Path]:
    """Numbered from the hardest on."""
    if not (pictured := [one for one in moments if one.picture]):
        raise InputError(f"{run.folder}: holds no pictures for clips")
    parts = {one.folder: Run.read(run.folder / one.folder) if one.folder else run for one in pictured}
    for rank, one in enumerate(pictured, 1):
        name = "-".join(filter(None, [str(rank), Path(one.folder).name, f"{one.time_s:.0f}s"]))
        write_video(parts[one.folder], path := folder / f"{name}.mp4", one.time_s)
        yield path
