"""Measures how many nearby cars, people and cones the pretrained detectors find in the simulator's front picture."""

from __future__ import annotations

import argparse
from collections import Counter

import numpy as np
import torch
from torchvision.ops import box_iou

from tridrive.bench2drive.routes import read_routes, routes_file
from tridrive.core.camera import FRONT, ROAD_AHEAD, Camera
from tridrive.core.geometry import Array, Pose
from tridrive.core.profiles import load_profile
from tridrive.sim.actors import KINDS, Actor
from tridrive.sim.expert.drivers import rule_control
from tridrive.sim.maps.cache import prepare_maps
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World
from tridrive.tools.detectors import OpenDetector, RoadUserDetector

NEARBY_M, MAX_HIDDEN_SHARE, MIN_IOU = 20.0, 0.3, 0.3
GROUPS = {"car": "vehicles", "truck": "vehicles", "pedestrian": "people", "bicycle": "people", "cone": "cones"}
LABELS = {"vehicles": ("car", "truck", "bus"), "people": ("person",), "cones": ("cone",)}
TYPES = {
    "vehicles": ("",),
    "people": ("Pedestrian", "ObjectCrossing", "SideLane"),
    "cones": ("Construction", "Invading"),
}


def picture_box(actor: Actor, base_link: Pose, camera: Camera, rise_m: float) -> Array:
    corners_m = base_link.to_child(actor.box.corners())
    points = (
        np.array([[x, y, rise_m + z, 1] for x, y in corners_m for z in (0, KINDS[actor.kind].size_m[2])])
        @ camera.image_from_base().T
    )
    uv = points[:, :2] / np.maximum(points[:, 2:3], 0.01)
    return np.concatenate([uv.min(axis=0), uv.max(axis=0)])


def in_plain_view(world: World, camera: Camera, group: str) -> list[Array]:
    """The boxes of that group which are nearby, whole in the detector's picture, and hardly hidden."""
    base_link, nearer, found = world.ego.pose_odom, list[Array](), []
    (ground_m,), (climb_rad,) = world.roads.stance([base_link])
    window = ROAD_AHEAD if group == "cones" else (0, 0, 1, 1)
    for actor in sorted(world.actors, key=lambda actor: actor.pose.distance_m(base_link)):
        pose = actor.pose.seen_from(base_link)
        if (
            not actor.category
            or actor.kind == "door"
            or pose.x_m < 3
            or actor.pose.distance_m(base_link) > NEARBY_M + camera.base_from_optical[0, 3]
        ):
            continue
        box = picture_box(
            actor, base_link, camera, world.roads.height_m(actor.pose.xy) - ground_m - pose.x_m * np.tan(climb_rad)
        )
        hidden = sum(
            np.maximum(np.minimum(box[2:], other[2:]) - np.maximum(box[:2], other[:2]), 0).prod() for other in nearer
        )
        whole = np.all(box[:2] >= window[:2]) and np.all(box[2:] <= window[2:])
        if GROUPS.get(actor.category) == group and whole and hidden < MAX_HIDDEN_SHARE * (box[2:] - box[:2]).prod():
            found.append(box)
        nearer.append(box)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=30, help="for each group")
    count, profile = parser.parse_args().pictures, load_profile()
    users, works = (
        RoadUserDetector(str(profile.tools.detector), profile.tools),
        OpenDetector(str(profile.tools.open_detector), profile.tools),
    )
    routes, rng = read_routes(routes_file("validation")), np.random.default_rng(0)
    for group, labels in LABELS.items():
        suited = [route for route in routes if any(word in route.scenarios[0].type for word in TYPES[group])][:count]
        prepare_maps(suited, None)
        tally = Counter[tuple[str, bool]]()
        for seed in range(count):
            world, camera = World(suited[seed % len(suited)], profile, seed), profile.rig.calibration()[0]
            wanted: list[Array] = []
            while world.time_s < 20 and not (wanted and rng.random() < 0.1):
                world.step(rule_control(world, "follower"))
                wanted = in_plain_view(world, camera, group)
            with torch.inference_mode():
                found = (
                    (works if group == "cones" else users)(Sensors(world, profile).observe().pictures[FRONT])
                    if wanted
                    else []
                )
            boxes = torch.tensor([box for label, _, box in found if label in labels]).reshape(-1, 4)
            weather = world.weather
            light = "night or fog" if weather.sun_altitude_angle < 0 or weather.fog_density >= 40 else "other weather"
            tally.update(
                (light, bool((box_iou(torch.tensor(box[None]).float(), boxes) >= MIN_IOU).any())) for box in wanted
            )
        hits = sum(number for (_, hit), number in tally.items() if hit)
        parts = [
            f"{light} {tally[light, True]}/{tally[light, True] + tally[light, False]}"
            for light in ("night or fog", "other weather")
        ]
        print(f"{group}: {hits} of {tally.total()} found ({hits / tally.total():.0%}); {', '.join(parts)}", flush=True)


if __name__ == "__main__":
    main()
