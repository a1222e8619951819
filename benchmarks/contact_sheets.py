"""Draws the front camera at the most telling moment of a route of each scenario type."""

from __future__ import annotations

import argparse
from pathlib import Path

from PIL import Image, ImageDraw

from tridrive.bench2drive.routes import RouteSpec, read_routes, routes_file
from tridrive.core.camera import FRONT
from tridrive.core.profiles import load_profile
from tridrive.core.settings import Profile
from tridrive.sim.expert.drivers import rule_control
from tridrive.sim.maps.cache import prepare_maps
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World

COLUMNS, ROWS = 4, 5
CLOSE_M, LATEST_S = 17.0, 14.0


def hazard_in_view(world: World) -> bool:
    actors = [actor for part in world.behaviours[:1] for actor in part.actors if actor.kind != "warning_sign"]
    poses = [actor.pose.seen_from(world.ego.pose_odom) for actor in actors]
    gates_m = [gate.entry_m - world.ego_s_m for gate in world.course.gates] if not actors else []
    return (
        any(7 < pose.x_m < CLOSE_M and abs(pose.y_m) < 0.55 * pose.x_m for pose in poses)
        or min(gates_m, default=99) < 10
    )


def picture_of(route: RouteSpec, profile: Profile) -> Image.Image:
    world = World(route, profile, 0)
    while world.time_s < LATEST_S and not hazard_in_view(world):
        world.step(rule_control(world))
    picture = Image.fromarray(Sensors(world, profile).observe().pictures[FRONT])
    ImageDraw.Draw(picture).text(
        (3, 2), f"{route.scenarios[0].type}, {route.town}", "white", stroke_width=2, stroke_fill="black"
    )
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "routes", nargs="*", default=["validation", "train_long_tail", "validation_long_tail", "test_long_tail"]
    )
    parser.add_argument("--out", type=Path, default=Path("runs/contact_sheets"))
    arguments, profile = parser.parse_args(), load_profile()
    routes = list(
        {
            route.scenarios[0].type: route for name in arguments.routes for route in read_routes(routes_file(name))
        }.values()
    )
    prepare_maps(routes, None)
    arguments.out.mkdir(parents=True, exist_ok=True)
    width, height = profile.sim.picture_size
    for first in range(0, len(routes), COLUMNS * ROWS):
        sheet = Image.new("RGB", (COLUMNS * width, ROWS * height))
        for index, route in enumerate(routes[first : first + COLUMNS * ROWS]):
            sheet.paste(picture_of(route, profile), (index % COLUMNS * width, index // COLUMNS * height))
        sheet.save(path := arguments.out / f"{first // (COLUMNS * ROWS) + 1}.png")
        print(path)


if __name__ == "__main__":
    main()
