"""A video file's pictures, upright and with their times."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

import av
import numpy as np

from tridrive.core.camera import Picture
from tridrive.core.errors import InputError
from tridrive.data.motion.track_files import seconds_of
from tridrive.data.notes import Notes
from tridrive.data.picture_streams import MOST_PIXELS

FORMATS = "mov,matroska,avi,mpegts,mpeg,flv,asf,h264,hevc"
"""A playlist is left out, since it would make FFmpeg open whatever it names."""
WIDEST_PX = 1280  # perception can use no more, and every picture is kept in the run's bag
KEY_FRAME_S = 2.0  # a jump lands on one, so a shorter jump would not get on
USUAL_RATE_HZ = 25.0  # of a stream that states none


class VideoFile:
    def __init__(self, path: Path, notes: Notes) -> None:
        self.path, self._notes = path, notes
        with self._opened() as (container, stream):
            self.rate_hz = float(stream.average_rate or stream.guessed_rate or USUAL_RATE_HZ)
            self.seconds = float(container.duration / av.time_base if container.duration else 0)
            """Zero where it does not say."""
            self.began_s = 0.0
            """Since 1970, by the camera's clock."""
            with suppress(ValueError, OverflowError):
                self.began_s = max(seconds_of(container.metadata.get("creation_time", "")), 0.0)
            if (first := next(self._decoded(container, stream), None)) is None:
                raise InputError(f"{path}: holds no picture that can be decoded")
            self._turns = round(first.rotation / 90)
            width, height = (first.width * float(stream.sample_aspect_ratio or 1), first.height)[
                :: -1 if self._turns % 2 else 1
            ]
        if min(width, height) < 16:
            raise InputError(f"{path}: its pictures of {width:.0f}x{height:.0f} are too small")
        scale = min(WIDEST_PX / max(width, height), 1.0)
        self.size = round(width * scale), round(height * scale)

    @contextmanager
    def _opened(self) -> Iterator[tuple[Any, Any]]:
        try:
            container = av.open(
                f"file:{self.path}", container_options={"format_whitelist": FORMATS}, metadata_errors="ignore"
            )
        except av.FFmpegError as error:
            raise InputError(
                f"{self.path}: not a video that can be read ({error.strerror}); an MP4 that was cut off cannot be"
            ) from error
        with container:
            if (stream := container.streams.best("video")) is None or stream.codec_context is None:
                raise InputError(f"{self.path}: holds no video")
            stream.codec_context.options = {"max_pixels": str(MOST_PIXELS)}
            stream.codec_context.thread_type = "AUTO"
            yield container, stream

    def _decoded(self, container: Any, stream: Any) -> Iterator[Any]:
        try:
            for packet in container.demux(stream):
                try:
                    yield from packet.decode()
                except av.FFmpegError:
                    self._notes.count("a damaged part of the video was skipped")
        except av.FFmpegError:
            self._notes.add("The video is cut off, and was read as far as it goes.")

    def _taken(self, container: Any, stream: Any, rate_hz: float) -> Iterator[tuple[float, Any]]:
        """Where the stream's times are missing or go back, as in joined files, its rate stands in."""
        time_s, last_s, taken_s = -1 / self.rate_hz, None, -np.inf
        for frame in self._decoded(container, stream):
            is_timed = frame.time is not None and last_s is not None and frame.time > last_s
            time_s, last_s = time_s + (frame.time - last_s if is_timed else 1 / self.rate_hz), frame.time
            if time_s - taken_s >= 1 / rate_hz - 0.5 / self.rate_hz:
                yield (taken_s := time_s), frame

    def _upright(self, frame: Any) -> Picture:
        width, height = self.size[:: -1 if self._turns % 2 else 1]
        pixels = frame.to_ndarray(format="rgb24", width=width, height=height, interpolation="AREA")
        return np.ascontiguousarray(np.rot90(pixels, self._turns))

    def pictures(self, rate_hz: float) -> Iterator[tuple[float, Picture]]:
        with self._opened() as (container, stream):
            for time_s, frame in self._taken(container, stream, rate_hz):
                yield time_s, self._upright(frame)

    def frames_at(self, rate_hz: float) -> int:
        """By its index, or else by counting its packets."""
        with self._opened() as (container, stream), suppress(av.FFmpegError):
            packets: int = stream.frames
            for packet in () if packets else container.demux(stream):
                packets += packet.size > 0
        return -(-packets // max(round(self.rate_hz / rate_hz), 1))

    def samples(self, places: int, each: int, rate_hz: float) -> Iterator[tuple[Picture, Picture]]:
        """So many pairs of successive pictures from each of so many places, without reading what lies between."""
        with self._opened() as (container, stream):
            for time_s in np.linspace(0, self.seconds, places, endpoint=False):
                if self.seconds / places > KEY_FRAME_S:
                    with suppress(av.FFmpegError):
                        container.seek(round(time_s * av.time_base) + (container.start_time or 0))
                taken = islice(self._taken(container, stream, rate_hz), each + 1)
                yield from pairwise(self._upright(frame) for _, frame in taken)
