"""The shipped weights' domain, on live pictures of the simulator and on real ones."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from builders import RIG
from tridrive.bench2drive.routes import read_routes
from tridrive.coordinator.domain import FEATURES, Domain, appearance
from tridrive.coordinator.trained import load_network
from tridrive.core.views import fast_view, sheet_of
from tridrive.core.weights import weights_path
from tridrive.data.sets.reader import Selection
from tridrive.sim.generation.splits import shipped_routes
from tridrive.sim.generation.weather import draw_weather
from tridrive.sim.sensors import Sensors
from tridrive.sim.world import World


def unfamiliar_share(observations):
    sheets = np.array([sheet_of(fast_view(dict(seen.pictures), seen.cameras)) for seen in observations])
    network, _ = load_network(weights_path("coordinator", "shipped"))
    assert len(sheets) >= 80
    return (network.domain(torch.tensor(sheets)) > 1).float().mean()


def test_real_frames_are_outside(data):
    frames = Selection(data / "nuscenes-two-scenes").snapshots(RIG)
    assert unfamiliar_share(snapshot.observation for _, snapshot in frames) >= 0.95


def test_live_pictures_of_another_town_are_inside_in_any_weather(profile):
    def observations():
        rng = np.random.default_rng(0)
        for route in [route for route in read_routes(shipped_routes("validation")) if route.town == "Town02"][:3]:
            sensors = Sensors(world := World(route, profile, 0), profile)
            for along_m in np.linspace(0, world.course.line.length_m, 60):
                world.route = replace(route, weathers=((0.0, draw_weather(rng)),))
                pose = world.course.line.pose_at(along_m)
                # No drive puts the cameras inside another vehicle.
                if not any(world.vehicle.footprint(pose).overlaps(actor.box) for actor in world.actors):
                    yield sensors.observe(replace(world.ego, pose_odom=pose))

    assert unfamiliar_share(observations()) <= 0.05


def test_the_edge_holds_98_percent_of_the_held_out_frames():
    train, held = torch.randn((2, 500, FEATURES), generator=torch.Generator().manual_seed(0))
    (domain := Domain()).fit(train, held := 2 * held + 1)
    assert (((held - domain.usual) @ domain.whitening).norm(dim=1) <= 1).float().mean() == pytest.approx(0.98)


def test_a_domain_of_blank_frames_gives_finite_novelties():
    black, white = (torch.full((2, 256, 320, 3), value, dtype=torch.uint8) for value in (0, 255))
    (domain := Domain()).fit(appearance(black), appearance(black))
    assert domain(black)[0] <= 1 < domain(white)[0] < torch.inf
