"""A CARLA server and client on the embedded simulator. Each call must fit the real module's signature."""

import math
import re
import threading
from dataclasses import replace
from types import SimpleNamespace

import carla
from carla_double import GLOBE, Car, camera_of, transform_of

_REAL = {name: getattr(carla, name) for name in dir(carla)}
_PLAIN = {"str": str, "int": int, "float": (int, float), "bool": bool, "object": object}


def _checked(real, name, method):
    signature = re.search(rf"{name}\((.*)\) ->", getattr(real, name).__doc__)[1]
    kinds, required = re.findall(r"\((\w+)\)\w", signature), len(re.findall(r"\(\w+\)\w", signature.partition("[")[0]))

    def call(*arguments):
        assert required <= len(arguments) <= len(kinds), f"{name}({signature})"
        for argument, kind in list(zip(arguments, kinds, strict=False))[1:]:
            stands_for = getattr(type(argument), "stands_for", type(argument))
            assert issubclass(stands_for, _PLAIN.get(kind) or _REAL[kind]), f"{name} takes a {kind}, not {argument!r}"
        return method(*arguments)

    return call


def like(name):
    def decorate(double):
        double.stands_for = real = _REAL[name]
        for member, method in list(vars(double).items()):
            if callable(method) and not member.startswith("_") and member != "stands_for":
                setattr(double, member, _checked(real, member, method))
        return double

    return decorate


def _data(name, **fields):
    assert all(hasattr(_REAL[name], field) for field in fields)
    return SimpleNamespace(**fields)


@like("ActorAttribute")
class _Attribute(str):
    def as_str(self):
        return str(self)


@like("ActorBlueprint")
class _Blueprint:
    def __init__(self, name):
        self.id, self.attributes = name, {"base_type": "bicycle" if "bike" in name else "car"}

    def set_attribute(self, key, value):
        assert key in (("image_size_x", "image_size_y", "fov") if "camera" in self.id else ("role_name",))
        self.attributes[key] = value

    def get_attribute(self, key):
        return _Attribute(self.attributes[key])


@like("BlueprintLibrary")
class _Library:
    def find(self, name):
        return _Blueprint(name)

    def filter(self, _pattern):
        return [_Blueprint("vehicle.audi.tt"), _Blueprint("vehicle.bh.crossbike")]


@like("Actor")
class _Actor:
    def __init__(self, server, blueprint, place):
        self._server, self._blueprint, self._place, self._hear = server, blueprint, place, None
        server.actors.append(self)

    def destroy(self):
        assert self._hear is None, "a sensor must be stopped first"
        self._server.actors.remove(self)

    def get_transform(self):
        return self._server.car.transform()

    def get_velocity(self):
        return self.get_transform().get_forward_vector() * self._server.car.world.ego.speed_mps


@like("Vehicle")
class _Vehicle(_Actor):
    def apply_control(self, control):
        self._server.control = control

    def set_autopilot(self, _enabled, port):
        self._server.on_autopilot.append((self._blueprint.id, port))


@like("Sensor")
class _Sensor(_Actor):
    def listen(self, hear):
        self._hear = hear

    def stop(self):
        self._hear = None


@like("Map")
class _Map:
    def __init__(self, server):
        self._line = server.car.world.course.line

    def transform_to_geolocation(self, location):
        return GLOBE.transform_to_geolocation(location)

    def get_spawn_points(self):
        return [transform_of(self._line.pose_at(s_m, 3.5)) for s_m in (5, 30, 40, 50, 400)]


@like("TrafficManager")
class _Traffic:
    synchronous = False

    def set_synchronous_mode(self, on):
        self.synchronous = on

    def set_random_device_seed(self, _seed):
        pass


@like("World")
class _World:
    def __init__(self, server):
        self._server = server

    def get_settings(self):
        return carla.WorldSettings(synchronous_mode=self._server.settings.synchronous_mode)

    def apply_settings(self, settings):
        self._server.settings = settings

    def get_blueprint_library(self):
        return _Library()

    def get_map(self):
        return _Map(self._server)

    def set_weather(self, weather):
        self._server.weathers.append(weather)

    def spawn_actor(self, blueprint, place, _parent=None):
        if blueprint.attributes.get("role_name") == "hero":
            own = self._server.car.transform()
            assert math.dist((place.location.x, place.location.y), (own.location.x, own.location.y)) < 0.3
            assert place.get_forward_vector().dot(own.get_forward_vector()) > 0.99
        return (_Sensor if blueprint.id.startswith("sensor") else _Vehicle)(self._server, blueprint, place)

    def try_spawn_actor(self, blueprint, place):
        return _Vehicle(self._server, blueprint, place)

    def tick(self):
        return self._server._tick()


@like("Client")
class FakeCarla:
    """It stands for `carla.Client` too, and knows the routes that will be driven."""

    def __init__(self, routes, profile, version="0.9.16", events=None):
        self._routes, self._profile, self.version, self._events = list(routes), profile, version, events or {}
        self.client_version, self.settings, self.traffic = version, carla.WorldSettings(), _Traffic()
        self.actors, self.weathers, self.on_autopilot, self.frame = [], [], [], 500

    def __call__(self, _host, _port):
        return self

    def set_timeout(self, _seconds):
        pass

    def get_server_version(self):
        return self.version

    def get_client_version(self):
        return self.client_version

    def get_available_maps(self):
        return [f"/Game/Carla/Maps/{route.town}" for route in self._routes]

    def load_world(self, town):
        route = self._routes.pop(0)
        assert route.town == town
        self.car, self._ticks = Car(replace(route, scenarios=()), self._profile, redraw_s=2.0), 0
        return _World(self)

    def get_trafficmanager(self, _port):
        return self.traffic

    def _tick(self):
        assert self.settings.synchronous_mode
        assert self.traffic.synchronous
        assert self.settings.fixed_delta_seconds == 0.05
        self.car.step(self.control)
        self.frame, self._ticks, event = self.frame + 1, self._ticks + 1, self._events.get(self._ticks)
        if event == "crash":
            raise RuntimeError("time-out while waiting for the simulator")
        sensors = [one for one in self.actors if one._hear]
        cameras = [
            camera_of(
                str(index),
                one._place,
                *(int(float(one._blueprint.attributes[key])) for key in ("image_size_x", "image_size_y", "fov")),
            )
            for index, one in enumerate(sensors)
            if "camera" in one._blueprint.id
        ]
        pictures, when = self.car.pictures(cameras), {"frame": self.frame, "timestamp": self.frame * 0.05}
        for index, sensor in enumerate(sensors):
            self._deliver(sensor, pictures.get(str(index)), when, event)
        return self.frame

    def _deliver(self, sensor, picture, when, event):
        kind = sensor._blueprint.id.rpartition(".")[2]
        if kind == "rgb" and event != "lost picture":
            size = {"width": picture.shape[1], "height": picture.shape[0]}
            image = _data("Image", raw_data=memoryview(picture.tobytes()), **size, **when)
            if (
                self.frame % 7 == 0
            ):  # an earlier frame is still under way, and its own comes after the tick has returned
                sensor._hear(_data("Image", raw_data=bytes(picture.size), **size, frame=self.frame - 1))
                threading.Timer(0.002, sensor._hear, [image]).start()
            else:
                sensor._hear(image)
        elif kind == "gnss":
            latitude, longitude = self.car.fix(sensor._place, self.version)
            sensor._hear(_data("GnssMeasurement", latitude=latitude, longitude=longitude, **when))
        elif kind == "imu":
            sensor._hear(
                _data("IMUMeasurement", compass=self.car.compass_rad() if self.frame % 3 else math.nan, **when)
            )
        elif kind == "collision" and event == "collision":
            sensor._hear(_data("CollisionEvent", other_actor=_data("Actor", id=7, type_id="walker.pedestrian.0001")))
