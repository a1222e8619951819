"""Starts a group of processes and ends all of them, however the run ends."""

from __future__ import annotations

import ctypes
import os
import signal
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from tridrive.core.errors import InputError, TridriveError
from tridrive.launch.dds import no_tracing_files_left, remove_abandoned, segments_of

POLL_S = 0.2
GRACE_S = {signal.SIGINT: 6.0, signal.SIGKILL: 5.0}
_PR_SET_PDEATHSIG = 1


@dataclass(frozen=True)
class Command:
    name: str
    words: Sequence[str]
    environment: Mapping[str, str]
    ends_group: bool
    respawn_after_s: float | None = None


def run_group(commands: Sequence[Command]) -> int:
    """Returns the status of the process that ended the group. Raises KeyboardInterrupt after a stop signal."""
    running: dict[subprocess.Popen[bytes], Command] = {}
    segments: set[str] = set()
    with _signals_noted() as received, no_tracing_files_left():
        try:
            for command in commands:
                running[_start(command)] = command
            status = _watch(running, segments, received)
        finally:
            _stop(list(running), segments)
            remove_abandoned(segments)
    if received:
        raise KeyboardInterrupt
    return status


def _start(command: Command) -> subprocess.Popen[bytes]:
    prctl = ctypes.CDLL(None).prctl

    def detach() -> None:
        # Its own group, so that Ctrl-C reaches it once, from us. In a session of its own its niceness would not count.
        os.setpgid(0, 0)
        prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)  # if we are killed, the kernel tells it

    return subprocess.Popen(command.words, env=command.environment, stdin=subprocess.DEVNULL, preexec_fn=detach)  # noqa: PLW1509


def stop_signals() -> list[signal.Signals]:
    """Under nohup, a hang-up is none."""
    return [signal.SIGINT, signal.SIGTERM, *[signal.SIGHUP] * (signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN)]


@contextmanager
def _signals_noted() -> Iterator[list[int]]:
    """No signal may cut the clean-up short, not even a second Ctrl-C."""
    received: list[int] = []
    before = {number: signal.signal(number, lambda got, _: received.append(got)) for number in stop_signals()}
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _watch(running: dict[subprocess.Popen[bytes], Command], segments: set[str], received: list[int]) -> int:
    noted: set[int] = set()
    due: dict[subprocess.Popen[bytes], float] = {}
    while not received and (due or any(process.returncode is None for process in running)):
        for process, command in list(running.items()):
            # Reading a large process's maps is slow, so stop once it has joined DDS; `_stop` looks again.
            if process.pid not in noted and len(found := segments_of(process.pid)) > 1:
                segments |= found
                noted.add(process.pid)
            if (status := process.poll()) is None:
                continue
            # Bad input would be just as bad the next time.
            if command.respawn_after_s is not None and status != InputError.exit_status:
                if time.monotonic() >= due.setdefault(process, time.monotonic() + command.respawn_after_s):
                    print(f"Node {command.name} ended with status {status}; starting it again.", flush=True)
                    del due[process], running[process]
                    running[_start(command)] = command
            elif command.ends_group or command.respawn_after_s is not None:
                if status < 0:
                    raise TridriveError(f"node {command.name} was ended by {signal.Signals(-status).name}")
                return status
        time.sleep(POLL_S)
    return int(any(process.returncode for process in running))


def _stop(processes: Sequence[subprocess.Popen[bytes]], segments: set[str]) -> None:
    for number, grace_s in GRACE_S.items():
        alive = [process for process in processes if process.poll() is None]
        for process in alive:
            segments |= segments_of(process.pid)
        for process in alive:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, number)
        deadline = time.monotonic() + grace_s
        for process in alive:
            with suppress(subprocess.TimeoutExpired):
                process.wait(max(0.0, deadline - time.monotonic()))
