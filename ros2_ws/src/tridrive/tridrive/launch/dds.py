"""Keeps runs apart on DDS, and tidies up after them."""

from __future__ import annotations

import fcntl
import os
import random
import socket
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tridrive.core.errors import TridriveError

DOMAIN_IDS = range(20, 102)
"""Above 101, DDS's ports run into Linux's ephemeral ones; the low ids are left to people."""
SHARED_MEMORY = Path("/dev/shm")  # noqa: S108 - where Fast DDS keeps its segments
_PREFIX = "fastrtps_"
_TRACING = "lttng-ust-wait-*"


@contextmanager
def own_domain() -> Iterator[int]:
    """A domain id that no other run on this machine holds."""
    for domain in random.sample(DOMAIN_IDS, len(DOMAIN_IDS)):
        with socket.socket(socket.AF_UNIX) as claim:
            try:
                claim.bind(f"\0tridrive-domain-{domain}")  # an abstract name leaves no file, even after a kill
            except OSError:
                continue
            yield domain
            return
    raise TridriveError(f"all {len(DOMAIN_IDS)} ROS domain ids are taken by other tridrive runs")


@contextmanager
def no_tracing_files_left() -> Iterator[None]:
    """ROS loads LTTng, which makes two shared-memory files to wait for a tracer on, and never removes them."""
    before = set(SHARED_MEMORY.glob(_TRACING))
    try:
        yield
    finally:
        for path in set(SHARED_MEMORY.glob(_TRACING)) - before:
            with suppress(OSError):
                path.unlink()


def segments_of(pid: int) -> set[str]:
    """The names of the Fast DDS shared-memory files that a process has mapped."""
    try:
        words = Path(f"/proc/{pid}/maps").read_text(encoding="utf-8", errors="replace").split()
    except OSError:
        return set()
    return {Path(word).name for word in words if word.startswith(str(SHARED_MEMORY / _PREFIX))}


def remove_abandoned(segments: Iterable[str]) -> None:
    """A killed participant leaves its files. One that lives holds a lock beside each, and those are kept."""
    for name in segments:
        locks = [SHARED_MEMORY / f"{name}_{kind}" for kind in ("el", "sl")]
        if not any(map(_is_held, locks)):
            for path in (SHARED_MEMORY / name, SHARED_MEMORY / f"sem.{name}_mutex", *locks):
                with suppress(OSError):
                    path.unlink()


def _is_held(lock: Path) -> bool:
    try:
        descriptor = os.open(lock, os.O_RDONLY)
    except FileNotFoundError:
        return False
    except OSError:
        return True
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return True
    finally:
        os.close(descriptor)
    return False
