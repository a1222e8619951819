"""A CARLA server in synchronous mode, and the actors that we put in it. Both are left as they were found."""

from __future__ import annotations

import math
import queue
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict
from typing import Any

import numpy as np

from tridrive.bench2drive.routes import Weather
from tridrive.carla.pedals import Pedals
from tridrive.carla.sensors import CAMERA, GNSS, IMU, SPEED, TICK_HZ, Reading, picture_of, sensor_specs
from tridrive.core.camera import CAMERA_NAMES
from tridrive.core.errors import InputError, TridriveError
from tridrive.core.geometry import Pose
from tridrive.core.rig import Rig
from tridrive.core.settings import CarlaSettings

VERSIONS = ("0.9.15", "0.9.16")
EGO_BLUEPRINT = "vehicle.lincoln.mkz_2020"
CONNECT_S, DROP_M, STREAMED_M = 10.0, 0.5, 650
TRAFFIC_RANGE_M = (15.0, 150.0)


def carla_module() -> Any:
    try:
        import carla
    except ImportError as error:
        raise InputError("CARLA's client is missing; `pip install carla==0.9.16`, or 0.9.15 on Python 3.10") from error
    return carla


def connect(settings: CarlaSettings) -> Any:
    """Versions are compared first, since a client of another one may crash at its next call."""
    client, place = carla_module().Client(settings.host, settings.port), f"{settings.host}:{settings.port}"
    client.set_timeout(min(CONNECT_S, settings.timeout_s))
    try:
        server, own = (text.partition("-")[0] for text in (client.get_server_version(), client.get_client_version()))
    except RuntimeError as error:
        raise InputError(f"no CARLA server answers at {place}; start CarlaUE4.sh, or set carla.port") from error
    if server not in VERSIONS:
        raise InputError(f"the server at {place} is CARLA {server}; use {' or '.join(VERSIONS)}")
    if server != own:
        raise InputError(f"the server at {place} is CARLA {server} and the client {own}; `pip install carla=={server}`")
    client.set_timeout(settings.timeout_s)
    return client


class Stage:
    """One town, for one route."""

    def __init__(self, client: Any, settings: CarlaSettings, town: str, seed: int, undo: ExitStack) -> None:
        self._carla, self._settings, self._undo = carla_module(), settings, undo
        self._rng = np.random.default_rng(seed)
        if town not in [name.rpartition("/")[2] for name in client.get_available_maps()]:
            raise InputError(f"this CARLA has no {town}; import its AdditionalMaps")
        self._world = world = client.load_world(town)
        self._finally(world.apply_settings, world.get_settings())
        stepped = world.get_settings()
        stepped.synchronous_mode, stepped.fixed_delta_seconds = True, 1 / TICK_HZ
        stepped.tile_stream_distance = stepped.actor_active_distance = STREAMED_M
        stepped.spectator_as_ego = False  # or a large map would load its tiles around the spectator too
        world.apply_settings(stepped)
        self._traffic = client.get_trafficmanager(settings.traffic_manager_port)
        self._finally(self._traffic.set_synchronous_mode, False)
        self._traffic.set_synchronous_mode(True)
        self._traffic.set_random_device_seed(seed)
        self._blueprints, self._map = world.get_blueprint_library(), world.get_map()
        self._heard: dict[str, queue.Queue[Any]] = {}
        self._ego: Any = None
        self.collisions: queue.SimpleQueue[tuple[int, str]] = queue.SimpleQueue()
        """The id and the type of what the ego has touched."""

    def _finally(self, action: Callable[..., object], *arguments: object) -> None:
        def attempt() -> None:
            with suppress(RuntimeError):  # the server may be gone, and the rest must still be tried
                action(*arguments)

        self._undo.callback(attempt)

    def _kept(self, actor: Any) -> Any:
        self._finally(actor.destroy)
        return actor

    def origin_deg(self) -> tuple[float, float]:
        origin = self._map.transform_to_geolocation(self._carla.Location())
        return origin.latitude, origin.longitude

    def add_ego(self, centre: Pose, ground_m: float, rig: Rig) -> None:
        carla, blueprint = self._carla, self._blueprints.find(EGO_BLUEPRINT)
        blueprint.set_attribute("role_name", "hero")
        place = carla.Location(centre.x_m, -centre.y_m, ground_m + DROP_M)
        self._ego = self._kept(
            self._world.spawn_actor(
                blueprint, carla.Transform(place, carla.Rotation(yaw=-math.degrees(centre.yaw_rad)))
            )
        )
        for spec in sensor_specs(rig):
            if spec["id"] != SPEED:
                self._heard[spec["id"]] = queue.Queue()
                self._add_sensor(spec, self._heard[spec["id"]].put)
        self._add_sensor(
            {"type": "sensor.other.collision"},
            lambda event: self.collisions.put((event.other_actor.id, event.other_actor.type_id)),
        )

    def _add_sensor(self, spec: dict[str, Any], hear: Callable[[Any], None]) -> None:
        carla, blueprint = self._carla, self._blueprints.find(spec["type"])
        if spec["type"] == CAMERA:
            for attribute, key in (("image_size_x", "width"), ("image_size_y", "height"), ("fov", "fov")):
                blueprint.set_attribute(attribute, str(spec[key]))
        mount = carla.Transform(
            carla.Location(**{key: spec.get(key, 0.0) for key in "xyz"}),
            carla.Rotation(**{key: spec.get(key, 0.0) for key in ("roll", "pitch", "yaw")}),
        )
        sensor = self._kept(self._world.spawn_actor(blueprint, mount, self._ego))
        sensor.listen(hear)
        self._finally(sensor.stop)

    def add_traffic(self, count: int) -> None:
        """At the spawn points near the ego, of which there may be too few."""
        ego, (nearest_m, furthest_m) = self._ego.get_transform().location, TRAFFIC_RANGE_M
        places = [one for one in self._map.get_spawn_points() if nearest_m < one.location.distance(ego) < furthest_m]
        cars = [one for one in self._blueprints.filter("vehicle.*") if one.get_attribute("base_type").as_str() == "car"]
        for index in self._rng.permutation(len(places))[:count].tolist():
            if (car := self._world.try_spawn_actor(cars[self._rng.integers(len(cars))], places[index])) is not None:
                self._kept(car).set_autopilot(True, self._settings.traffic_manager_port)

    def set_weather(self, weather: Weather) -> None:
        values = {name: value for name, value in asdict(weather).items() if name != "snow"}
        self._world.set_weather(self._carla.WeatherParameters(**values))

    def tick(self, pedals: Pedals, pictures_due_s: float) -> Reading:
        self._ego.apply_control(self._carla.VehicleControl(**pedals._asdict()))
        frame = self._world.tick()
        data = {name: self._of_frame(name, frame) for name in self._heard}
        velocity, forward = self._ego.get_velocity(), self._ego.get_transform().get_forward_vector()
        time_s, fix = data[IMU].timestamp, data[GNSS]
        wanted = {name: data[name] for name in CAMERA_NAMES if time_s >= pictures_due_s}
        pictures = {name: picture_of(image.raw_data, image.width, image.height) for name, image in wanted.items()}
        return Reading(time_s, fix.latitude, fix.longitude, data[IMU].compass, velocity.dot(forward), pictures or None)

    def _of_frame(self, sensor: str, frame: int) -> Any:
        """Each sensor delivers in its own time, and may still hold earlier frames."""
        with suppress(queue.Empty):
            while (data := self._heard[sensor].get(timeout=self._settings.timeout_s)).frame < frame:
                pass
            if data.frame == frame:
                return data
        raise TridriveError(f"CARLA's {sensor} gave nothing for frame {frame}; does another client tick this server?")

    def true_centre(self) -> Pose:
        """For the score alone."""
        place = self._ego.get_transform()
        return Pose(place.location.x, -place.location.y, -math.radians(place.rotation.yaw))


@contextmanager
def staged(client: Any, settings: CarlaSettings, town: str, seed: int) -> Iterator[Stage]:
    with ExitStack() as undo:
        yield Stage(client, settings, town, seed, undo)
