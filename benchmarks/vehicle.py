"""vehicle.launch.xml in real time. The car that publishes its inputs runs on the same cores.

Run it with PYTHONPATH=tests.
"""

from __future__ import annotations

import argparse
import gc
import json
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from ros_car import on_vehicle
from tridrive.bench2drive.routes import read_routes, routes_file
from tridrive.core.faults import PERCEPTION, Fault
from tridrive.core.profiles import load_profile
from tridrive.data import from_messages, topics
from tridrive.sim.expert.drivers import rule_control
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World

FAST = ["routing.agent=fast"]
RIG = "rig=nuscenes"
"""Like any real rig, it has to be reprojected."""
SLOW_VLM = ["routing.agent=deep", "routing.request_interval_s=0", "deep.precision=float32"]
STOPS = 10
FILM_FRAMES, FILMED_MPS = 15, 3.0
"""The pictures must move, since perception does not read a still one again."""
SKIPS = Fault(PERCEPTION, "slow")


@contextmanager
def running(settings: Sequence[str]) -> Iterator[Any]:
    """With six pictures of 1600x900, as bgr8 and best effort."""
    large = load_profile("cpu", [RIG, "sim.picture_size=[1600,900]"])
    sensors = Sensors(world := World(read_routes(routes_file("demo"))[0], large, 0), large)
    film: list[dict[str, Any]] = []
    while len(film) < FILM_FRAMES:
        world.step(rule_control(world))
        if world.ego.speed_mps > FILMED_MPS:
            film.append(dict(sensors.observe().pictures))
    with tempfile.TemporaryDirectory() as scratch:
        (profile := Path(scratch) / "profile.yaml").write_text(load_profile("cpu", [RIG, *settings]).model_dump_json())
        with on_vehicle(f"profile:={profile}", film=film) as car:
            car.until_ready()
            car.drive(5)
            gc.disable()  # the car keeps every message, and must not stall over them
            car.heard.clear()
            yield car


def _counts(car: Any) -> tuple[int, int]:
    """Sets of pictures sent, and frames with all of them, at the moment when frame_sync next reports."""
    report = car.status["frames"]
    car.until(lambda: car.status["frames"] != report)
    return car.frames, int(car.status["frames"].split()[0])


def timing(car: Any, seconds: float) -> dict[str, Any]:
    """The latency runs from the stamp of the picture that the fast plan was made from, set before it is published."""
    sent, in_step = _counts(car)
    car.heard.clear()
    car.drive(seconds)
    sent, in_step = np.subtract(_counts(car), (sent, in_step)).tolist()
    steps = [(at_s, from_messages.step(message)) for at_s, message in car.heard[topics.TRAJECTORY]]
    latencies_ms = [
        1000 * (at_s - plan.frame.stamp_ns / 1e9)
        for at_s, step in steps
        for plan in step.answers
        if plan.agent == "fast"
    ]
    gaps_s = np.diff([at_s for at_s, _ in car.heard[topics.CONTROL]])
    answers_s = [plan.compute_s for _, step in steps for plan in step.answers if plan.agent != "fast"]
    return {
        "frames_sent": sent,
        "synchronised": in_step,
        "fast_plans_published": len(latencies_ms),
        "share_with_slow_perception": round(float(np.mean([SKIPS in step.faults for _, step in steps])), 3),
        "picture_to_trajectory_ms": dict(
            zip(("p50", "p99"), np.percentile(latencies_ms, [50, 99]).round(), strict=True)
        ),
        "control_hz": round(1 / gaps_s.mean(), 2),
        "longest_control_gap_ms": round(1000 * gaps_s.max()),
        "vlm_answers": len(answers_s),
        "vlm_median_s": round(float(np.median(answers_s)), 1) if answers_s else None,
    }


def streams(seconds: float, settings: Sequence[str]) -> dict[str, Any]:
    with running([*FAST, *settings]) as car:
        return timing(car, seconds)


def slow_vlm(seconds: float, settings: Sequence[str]) -> dict[str, Any]:
    with running([*SLOW_VLM, *settings]) as car:
        return timing(car, seconds)


def stops(_: float, settings: Sequence[str]) -> dict[str, Any]:
    """From an input's last message to the first control that brakes."""
    found: dict[str, list[int]] = {topics.image("CAM_FRONT"): [], topics.ODOMETRY: []}
    with running([*FAST, "fast.planner=constant_velocity", "perception.weights=null", *settings]) as car:
        for topic, times_ms in found.items():
            for trial in range(STOPS):
                car.muted.clear()
                car.until_next(topics.CONTROL, lambda control: control.acceleration_mps2 > -1)
                car.drive(1 + trial / 97)
                car.muted.add(topic)
                at_s = car.until_next(topics.CONTROL, lambda control: control.acceleration_mps2 < -3)[0]
                times_ms.append(round(1000 * (at_s - car.last_sent_s[topic])))
    return {topic: {"median_ms": np.median(times_ms), "longest_ms": max(times_ms)} for topic, times_ms in found.items()}


def kills(_: float, settings: Sequence[str]) -> dict[str, Any]:
    """With every model loaded."""
    with running(settings) as car:
        car.listen(topics.READY, "std_msgs/String")
        return {node: _kill(car, node) for node in sorted(topics.STACK_NODES)}


def _kill(car: Any, node: str) -> dict[str, float]:
    car.heard.clear()
    car.drive(1)
    car.processes()[node].kill()
    killed_s, beats = time.time(), car.heard[topics.READY]
    car.until(lambda: beats and beats[-1][1].data == node and beats[-1][0] > killed_s + 0.5, 600)
    back_s = beats[-1][0] - killed_s
    car.drive(4)
    gaps_s = {
        topic: np.diff([at_s for at_s, _ in car.heard[topic]]).max() for topic in (topics.CONTROL, topics.TRAJECTORY)
    }
    times_s = {"back_s": back_s, "control_gap_s": gaps_s[topics.CONTROL], "trajectory_gap_s": gaps_s[topics.TRAJECTORY]}
    return {name: round(seconds, 2) for name, seconds in times_s.items()}


def memory(seconds: float, settings: Sequence[str]) -> dict[str, Any]:
    """Each node's own resident memory at the end of each sixth of the run, with the deep agent asked all along."""
    found: dict[str, list[int]] = {}
    with running(["routing.agent=deep", *settings]) as car:
        processes = car.processes()
        for _ in range(6):
            figures = timing(car, seconds / 6)
            for node, process in processes.items():
                used = process.memory_info()
                found.setdefault(node, []).append((used.rss - used.shared) >> 20)
    return {"total_mb": np.sum(list(found.values()), axis=0).tolist(), **found, "last_sixth": figures}


def main() -> None:
    parts = {part.__name__: part for part in (streams, slow_vlm, stops, kills, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--seconds", type=float, default=120.0)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    arguments = parser.parse_args()
    print(json.dumps(parts[arguments.part](arguments.seconds, arguments.set)))


if __name__ == "__main__":
    main()
