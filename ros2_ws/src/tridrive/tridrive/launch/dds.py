"""Keeps runs apart on DDS, and tidies up after them."""

from __future__ import annotations

import fcntl
import os
import random
import re
import socket
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from tridrive.core.errors import InputError, TridriveError
from tridrive.core.files import read_xml

MAX_DOMAIN_ID = 232
PROFILES = "FASTRTPS_DEFAULT_PROFILES_FILE"
DOMAIN_IDS = range(20, 102)
"""Above 101, DDS's ports run into Linux's ephemeral ones; the low ids are left to people."""
SHARED_MEMORY = Path("/dev/shm")  # noqa: S108 - where Fast DDS keeps its segments
_PREFIX = "fastrtps_"
_PORT = re.compile(rf"{_PREFIX}port\d+")
MOST_AVOIDED = 64
"""Fast DDS tries 100 ports before it gives up."""
_TRACING = "lttng-ust-wait-*"


def require_profile() -> None:
    """Without the file that it was told of, Fast DDS would go on with its defaults, on every network interface."""
    if named := os.environ.get(PROFILES):
        try:
            read_xml(Path(named))
        except InputError as error:
            raise InputError(f"the DDS profile {error}") from error


@contextmanager
def without_shared_memory() -> Iterator[None]:
    """For a participant made meanwhile. There, any frozen peer can hold the lock of a port that it must write to."""
    os.environ["FASTDDS_BUILTIN_TRANSPORTS"] = "UDPv4"
    with tempfile.NamedTemporaryFile(prefix="tridrive-", suffix=".xml") as changed:
        if named := os.environ.get(PROFILES):
            root = read_xml(Path(named))
            described = root.iterfind(".//{*}transport_descriptor")
            shared = [_text(one, "transport_id") for one in described if _text(one, "type") == "SHM"]
            for used in root.iterfind(".//{*}userTransports"):
                used[:] = [one for one in used if (one.text or "").strip() not in shared] or used[:]
            for element in root.iter():
                element.tag = element.tag.rpartition("}")[2]
            Path(changed.name).write_bytes(tostring(root))
            os.environ[PROFILES] = changed.name
        yield


def _text(element: Element, child: str) -> str:
    return element.findtext(f"{{*}}{child}", "").strip()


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
        maps = Path(f"/proc/{pid}/maps").read_text(encoding="utf-8", errors="replace")
    except OSError:
        return set()
    return set(re.findall(rf" {SHARED_MEMORY}/({_PREFIX}\S*)", maps))


@contextmanager
def dead_ports_avoided() -> Iterator[None]:
    """Keeps a new participant off the shared-memory ports of killed ones.

    Fast DDS would make such a port anew under its old name, while the peers that still map the old one write there for
    ever. A port whose lock is held counts as taken, so it picks the next.
    """
    mapped = {name for path in Path("/proc").glob("[0-9]*") for name in segments_of(int(path.name))}
    dead = sorted(name for name in mapped if _PORT.fullmatch(name) and _is_abandoned(name))[:MOST_AVOIDED]
    try:
        with ExitStack() as locks:
            for name in dead:
                with suppress(OSError):
                    lock = locks.enter_context((SHARED_MEMORY / f"{name}_el").open("a"))
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            yield
    finally:
        remove_abandoned(dead)


def remove_abandoned(segments: Iterable[str]) -> None:
    """A killed participant leaves its files. One that lives holds a lock beside each, and those are kept."""
    for name in filter(_is_abandoned, segments):
        for file in (name, f"sem.{name}_mutex", f"{name}_el", f"{name}_sl"):
            with suppress(OSError):
                (SHARED_MEMORY / file).unlink()


def _is_abandoned(segment: str) -> bool:
    return not any(_is_held(SHARED_MEMORY / f"{segment}_{kind}") for kind in ("el", "sl"))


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


def domain_id(text: str) -> int:
    if not text.isdecimal() or int(text) > MAX_DOMAIN_ID:
        raise InputError(f"ROS_DOMAIN_ID must be 0 to {MAX_DOMAIN_ID}, not '{text}'")
    return int(text)
