"""A leaderboard agent that hands each tick to `tridrive serve`. It needs Python 3.7, and nothing but the evaluator.

Give the evaluator this file as --agent, and the server's address as --agent-config.
"""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from leaderboard.autoagents.autonomous_agent import AutonomousAgent, Track

import carla

DEFAULT_ADDRESS = "http://127.0.0.1:7023"
PROTOCOL_VERSION = 1
TIMEOUT_S = 500.0
"""Less than the evaluator's watchdog, and more than a VLM takes."""


def get_entry_point() -> str:
    return "TridriveAgent"


class ServerError(Exception):
    pass


class TridriveAgent(AutonomousAgent):  # type: ignore[misc]
    # The evaluator calls `destroy` even where `setup` has failed.
    _cameras: Sequence[str] = ()
    _trouble = ""

    def setup(self, configuration: str) -> None:
        """The evaluator appends a + and a name for each route so far, and has already given the plan."""
        address, *names = configuration.split("+")
        self.track, self._name = Track.SENSORS, names[-1] if names else "route"
        self._address = (address if "//" in address else f"http://{address}") if address else DEFAULT_ADDRESS
        self._pictures_due_s, self._steer, self._metrics = 0.0, 0.0, []  # type: float, float, list[Any]
        plan = [
            {
                "x": place.location.x,
                "y": place.location.y,
                "yaw": place.rotation.yaw,
                "lat": fix["lat"],
                "lon": fix["lon"],
                "option": int(option.value),
            }
            for (fix, option), (place, _) in zip(self._global_plan, self._global_plan_world_coord)
        ]
        route = json.dumps({"version": PROTOCOL_VERSION, "name": self._name, "plan": plan}).encode()
        self._sensors: list[dict[str, Any]] = self._post("/route", [route])["sensors"]
        self._cameras = [sensor["id"] for sensor in self._sensors if sensor["type"] == "sensor.camera.rgb"]

    def sensors(self) -> list[dict[str, Any]]:
        return self._sensors

    def run_step(self, input_data: dict[str, Any], timestamp: float) -> carla.VehicleControl:
        if os.environ.get("SAVE_PATH"):  # true motion, which only the comfort score reads
            self._metrics.append(self.get_metric_info())
        fix, compass, speed = input_data["GPS"][1], input_data["IMU"][1][-1], input_data["SPEED"][1]["speed"]
        numbers = {"time_s": timestamp, "lat": fix[0], "lon": fix[1], "compass": compass, "speed": speed}
        tick = json.dumps({"name": self._name, **{key: float(value) for key, value in numbers.items()}})
        pictures = [input_data[name][1] for name in self._cameras] if timestamp >= self._pictures_due_s else []
        try:
            reply = self._post("/tick", [one if one.flags.c_contiguous else one.copy() for one in pictures], tick)
        except ServerError as error:
            self._complain(f"braking, because {error}")
            return carla.VehicleControl(steer=self._steer, throttle=0.0, brake=1.0)
        self._pictures_due_s, self._steer, self._trouble = reply["pictures_due_s"], reply["steer"], ""
        return carla.VehicleControl(steer=reply["steer"], throttle=reply["throttle"], brake=reply["brake"])

    def destroy(self) -> None:
        if not self._cameras:
            return
        if self._metrics:
            folder = Path(os.environ["SAVE_PATH"]) / self._name
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "metric_info.json").write_text(json.dumps(dict(enumerate(self._metrics))))
        try:
            self._post("/end", [])
        except ServerError as error:
            self._complain(f"the run folder is unfinished, because {error}")

    def _complain(self, trouble: str) -> None:
        if trouble != self._trouble:
            print(f"tridrive: {trouble}", flush=True)
        self._trouble = trouble

    def _post(self, path: str, parts: Sequence[Any], tick: str = "") -> Any:
        """Pictures go from their own buffers, raw: encoding them would take longer than a loopback socket."""
        views = [memoryview(part).cast("B") for part in parts]
        connection = HTTPConnection(urlsplit(self._address).netloc, timeout=TIMEOUT_S)
        try:
            connection.request(
                "POST", path, views, {"Content-Length": str(sum(map(len, views))), "Tridrive-Tick": tick}
            )
            response = connection.getresponse()
            reply = json.loads(response.read())
        except (OSError, HTTPException, ValueError) as error:
            raise ServerError(f"`tridrive serve` does not answer at {self._address} ({error})") from error
        finally:
            connection.close()
        if response.status != 200:
            raise ServerError(f"the server at {self._address} refuses: {reply.get('error')}")
        return reply
