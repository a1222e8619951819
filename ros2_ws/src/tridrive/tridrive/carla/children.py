"""A process that we start, with all that it starts in turn."""

from __future__ import annotations

import signal
import subprocess
import time
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

GRACE_S = 20.0
MARK = "TRIDRIVE_CHILD"
"""In the environment of all that a child starts: the evaluator's CARLA has its own session, and outlives a crash."""


class Child:
    def __init__(
        self, words: Sequence[str], environment: Mapping[str, str], log: Path, folder: Path | None = None
    ) -> None:
        self.log, self._mark = log, uuid.uuid4().hex
        with log.open("ab") as file:
            self._start = file.tell()
            self._process = psutil.Popen(
                words,
                cwd=folder,
                env={**environment, MARK: self._mark},
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=file,
                start_new_session=True,
            )

    def is_running(self) -> bool:
        return self._process.poll() is None

    def silent_s(self) -> float:
        return time.time() - max(self.log.stat().st_mtime, self._process.create_time())

    def lines(self) -> list[str]:
        with self.log.open("rb") as file:
            file.seek(self._start)
            return file.read().decode(errors="replace").strip().splitlines()

    def end(self, *, gently: bool) -> None:
        if self.is_running() and gently:
            with suppress(psutil.Error):
                self._process.send_signal(signal.SIGINT)
                self._process.wait(GRACE_S)
        for process in [self._process, *psutil.process_iter()]:
            with suppress(psutil.Error):  # psutil refuses an id that has passed to another process
                if process is self._process or process.environ().get(MARK) == self._mark:
                    process.kill()
        with suppress(psutil.Error):
            self._process.wait(GRACE_S)
