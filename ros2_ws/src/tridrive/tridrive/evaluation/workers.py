"""Who drives a run's routes: this process, or workers on Ray."""

from __future__ import annotations

import math
import os
import tempfile
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol
from unittest import mock

from tridrive.bench2drive.routes import RouteSpec
from tridrive.core.errors import InputError, TridriveError, cause_of
from tridrive.core.files import make_folder
from tridrive.core.settings import RULE_DRIVERS, OnDevice, Profile
from tridrive.evaluation.route_run import Setup, drive_route
from tridrive.sim.maps.cache import route_map
from tridrive.sim.maps.roads import RoadMap
from tridrive.sim.world import World
from tridrive.stack.host import Host, LocalHost

HostMaker = Callable[[], Host | None]


def local_host(profile: Profile) -> Host | None:
    return None if profile.routing.agent in RULE_DRIVERS else LocalHost.from_profile(profile)


class Workers(Protocol):
    @property
    def size(self) -> int: ...

    def start(self, route: RouteSpec, folder: Path) -> None: ...

    def wait(self) -> tuple[RouteSpec, str | None]:
        """A route that has ended, and why it crashed if it did. Otherwise its folder is whole."""


class InProcess:
    size = 1

    def __init__(self, setup: Setup, make_host: HostMaker) -> None:
        self._setup, self._host = setup, lru_cache(maxsize=1)(make_host)
        self._started: list[tuple[RouteSpec, Path, RoadMap | None]] = []

    def start(self, route: RouteSpec, folder: Path, roads: RoadMap | None = None) -> None:
        self._started.append((route, folder, roads))

    def wait(self) -> tuple[RouteSpec, str | None]:
        (route, folder, roads), host = self._started.pop(), self._host()
        try:
            drive_route(World(route, self._setup.profile, self._setup.seed, roads), self._setup, host, folder)
        except (TridriveError, OSError):
            raise  # the set-up or the disk is at fault, and would fail every route
        except Exception as error:  # noqa: BLE001 - one route must not end a run of hundreds
            self._host.cache_clear()  # it may be left in the middle of a step
            place = traceback.extract_tb(error.__traceback__)[-1]
            return route, f"{cause_of(error)} ({Path(place.filename).name}, line {place.lineno})"
        return route, None


@lru_cache(maxsize=1)
def _worker(setup: Setup) -> InProcess:
    """Each has one core. Perception gives the same scene with any number of threads."""
    perception = setup.profile.perception.model_copy(update={"threads": 1})
    return InProcess(setup, lambda: local_host(setup.profile.model_copy(update={"perception": perception})))


def _drive_remotely(setup: Setup, route: RouteSpec, roads: RoadMap) -> dict[str, bytes] | str | TridriveError:
    """The folder's files, or the cause of a crash. A worker may share no disk with the driver."""
    with tempfile.TemporaryDirectory(prefix="tridrive-") as scratch:
        _worker(setup).start(route, Path(scratch), roads)
        try:
            crash = _worker(setup).wait()[1]
        except TridriveError as error:
            return error
        return crash or {path.name: path.read_bytes() for path in Path(scratch).iterdir()}


def gpu_share(ray: Any, profile: Profile, workers: int) -> float:
    on_gpu = any(isinstance(box, OnDevice) and box.device != "cpu" for _, box in profile)
    gpus = ray.cluster_resources().get("GPU", 0) if on_gpu else 0
    return 1 / math.ceil(workers / gpus) if gpus else 0


class OnRay:
    def __init__(self, ray: Any, setup: Setup, size: int) -> None:
        self._ray, self._setup, self.size = ray, setup, size
        self._task = ray.remote(max_retries=0, num_gpus=gpu_share(ray, setup.profile, size))(_drive_remotely)
        self._running: dict[Any, tuple[RouteSpec, Path]] = {}

    def start(self, route: RouteSpec, folder: Path) -> None:
        self._running[self._task.remote(self._setup, route, route_map(route, self._setup.profile.sim.towns))] = (
            route,
            folder,
        )

    def wait(self) -> tuple[RouteSpec, str | None]:
        (done,), _ = self._ray.wait(list(self._running))
        (route, folder), errors = self._running.pop(done), self._ray.exceptions
        try:
            result = self._ray.get(done)
        except errors.RayTaskError as error:
            raise TridriveError(
                f"a worker cannot drive ({error.cause!r}); every node needs this tridrive and room on its disk"
            ) from error
        except errors.RayError as error:
            return route, f"its worker was lost ({type(error).__name__})"
        if isinstance(result, TridriveError):
            raise result
        if isinstance(result, str):
            return route, result
        make_folder(folder)
        for name, content in result.items():
            (folder / Path(name).name).write_bytes(content)
        return route, None


@contextmanager
def ray_session(address: str | None, cpus: int) -> Iterator[Any]:
    """Joins the cluster at that address, or starts one that only this machine can reach."""
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    if address is None:
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # despite its name, this binds to loopback on Linux too
        os.environ["RAY_worker_niceness"] = "0"  # noqa: SIM112 - Ray's spelling. Any other program would starve them
    try:
        import ray
    except ImportError as error:
        raise InputError("--workers and --ray-address need Ray; run `make setup`, or install tridrive[ray]") from error
    quiet = {"logging_level": "error", "log_to_driver": False}
    try:
        # Even with the dashboard and usage statistics off, Ray's API server asks the clouds' metadata services
        # where it runs. No option stops that, and nothing here needs the server.
        with mock.patch("ray._private.node.Node.start_api_server"):
            if address is None:
                ray.init("local", num_cpus=cpus, include_dashboard=False, object_store_memory=1 << 29, **quiet)
            else:
                ray.init(address, **quiet)
    except (ConnectionError, ValueError, RuntimeError) as error:
        raise InputError(f"cannot use Ray at {address or 'this machine'}: {str(error).splitlines()[0]}") from error
    try:
        yield ray
    finally:
        ray.shutdown()
