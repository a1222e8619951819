"""Bench2Drive's route files. CARLA's left-handed coordinates are converted here, once."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, fields
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from tridrive.core.errors import InputError
from tridrive.core.files import read_xml
from tridrive.core.geometry import Array


@dataclass(frozen=True)
class Weather:
    """CARLA's parameters: 0 to 100, and the sun's altitude in degrees."""

    cloudiness: float = 5.0
    precipitation: float = 0.0
    fog_density: float = 2.0
    sun_altitude_angle: float = 70.0


@dataclass(frozen=True, eq=False)
class ScenarioSpec:
    name: str
    type: str
    trigger_m: Array
    parameters: Mapping[str, str]


@dataclass(frozen=True, eq=False)
class RouteSpec:
    id: str
    town: str
    keypoints_m: Array
    """N x 3, in the town's right-handed frame."""
    scenarios: tuple[ScenarioSpec, ...] = ()
    weathers: tuple[tuple[float, Weather], ...] = ((0.0, Weather()),)
    """By percent of the route, ascending."""

    def weather_at(self, percent: float) -> Weather:
        percents = [at for at, _ in self.weathers]
        columns = zip(*(astuple(weather) for _, weather in self.weathers), strict=True)
        return Weather(*(float(np.interp(percent, percents, column)) for column in columns))


def read_routes(path: Path, ids: Sequence[str] = ()) -> list[RouteSpec]:
    """The routes with these ids, or all of them."""
    elements: dict[str, Element] = {}
    for element in read_xml(path).iter("route"):
        route_id = element.get("id", "").strip()
        # The id names a folder of the run.
        if not re.fullmatch(r"\w[\w.-]{0,99}", route_id):
            raise InputError(f"{path}: a route's id must be letters, digits, '_', '.' or '-', not '{route_id}'")
        if route_id in elements:
            raise InputError(f"{path}: route {route_id} is there twice")
        elements[route_id] = element
    if not elements:
        raise InputError(f"{path}: no <route> in this file")
    for route_id in ids:
        if route_id not in elements:
            some = ", ".join(list(elements)[:10]) + (", ..." if len(elements) > 10 else "")
            raise InputError(f"{path}: no route {route_id}; it has {some}")
    routes = []
    for route_id in dict.fromkeys(ids or elements):
        try:
            routes.append(_route(route_id, elements[route_id]))
        except ValueError as error:
            raise InputError(f"{path}: route {route_id}: {error}") from error
    return routes


def _number(element: Element, name: str, default: float | None = None) -> float:
    text = element.get(name)
    if text is None and default is not None:
        return default
    try:
        value = float(text or "")
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"<{element.tag}> needs a number for '{name}', not {text!r}")
    return value


def _position(element: Element) -> Array:
    return np.array([_number(element, "x"), -_number(element, "y"), _number(element, "z", 0.0)])


def _scenario(element: Element) -> ScenarioSpec:
    kind = element.get("type", "").strip()
    trigger = element.find("trigger_point")
    if trigger is None:
        raise ValueError(f"scenario '{kind}' has no <trigger_point>")
    parameters = {child.tag: child.attrib["value"].strip() for child in element if "value" in child.attrib}
    return ScenarioSpec(element.get("name", kind), kind, _position(trigger), parameters)


def _weather(element: Element) -> tuple[float, Weather]:
    values = {field.name: _number(element, field.name, getattr(Weather, field.name)) for field in fields(Weather)}
    return _number(element, "route_percentage", 0.0), Weather(**values)


def _route(route_id: str, element: Element) -> RouteSpec:
    town = element.get("town", "").strip()
    if not town:
        raise ValueError("no 'town' attribute")
    keypoints = np.array([_position(position) for position in element.findall("waypoints/position")])
    if len(keypoints) < 2:
        raise ValueError("needs at least two <position> under <waypoints>")
    scenarios = tuple(_scenario(scenario) for scenario in element.findall("scenarios/scenario"))
    weathers = sorted((_weather(weather) for weather in element.findall("weathers/weather")), key=lambda pair: pair[0])
    return RouteSpec(route_id, town, keypoints, scenarios, tuple(weathers) or RouteSpec.weathers)
