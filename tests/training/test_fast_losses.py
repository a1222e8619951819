import math
from dataclasses import replace

import pytest
import torch

from tridrive.agents.fast.config import TINY
from tridrive.agents.fast.head import Scene
from tridrive.agents.fast.layers import to_metres, to_units
from tridrive.agents.fast.nano.config import NANO
from tridrive.training.fast import constraints
from tridrive.training.fast.perception import match, perception_losses, point_orders
from tridrive.training.fast.targets import Targets

CONFIG = replace(TINY, layers=1, polyline_points=3)
PLAN = torch.tensor([[[0.0, 2.0 * step] for step in range(1, 7)]])
LINE = torch.tensor([[2.0, 0.0], [2.0, 5.0], [3.0, 10.0]])


def box(x, y):
    return [x, y, 0.6, 1.5, 0.0, 0.4, 0.0, -1.0, 0.0, 2.0]


def truth(labelled=(True, True)):
    offsets = torch.tensor([0.0, 1.0]).repeat(1, 2, 6, 1)
    offsets[0, 1, 3:] = math.nan
    boxes = torch.tensor([[box(0, 10), box(4, -8)]])
    return Targets(
        torch.tensor([[0, 8]]), boxes, offsets, torch.tensor([[2]]), LINE[None, None], torch.tensor([labelled])
    )


def answer(miss_m=0.0):
    """Right but for `miss_m`: in another order than the truth, with the line reversed, and one spare of each."""
    logits, map_logits = torch.full((1, 1, 3, 10), -20.0), torch.full((1, 1, 2, 3), -20.0)
    logits[0, 0, 0, 8] = logits[0, 0, 2, 0] = map_logits[0, 0, 1, 2] = 20.0
    boxes = torch.tensor([[[box(4, -8), box(9, 9), box(miss_m, 10)]]])
    lines = to_units(torch.stack([-LINE, LINE.flip(0) + torch.tensor([miss_m, 0])]), CONFIG)[None, None]
    motion, modes = torch.tensor([0.0, 1.0]).repeat(1, 3, 2, 6, 1), torch.tensor([[[20.0, -20], [0, 0], [-20, 20]]])
    motion[0, 2, 0], motion[0, 0, 0, 3:] = 0.0, 50.0
    return Scene(logits, boxes, map_logits, lines, motion, modes, torch.zeros(0), torch.zeros(0))


def test_a_right_answer_costs_nothing_in_any_order():
    losses = perception_losses(answer(), truth(), CONFIG)
    assert len(losses) == 7
    assert max(losses.values()) < 1e-5


def test_errors_cost_what_vad_charges():
    losses = {name: value.item() for name, value in perception_losses(answer(1.5), truth(), CONFIG).items()}
    assert (losses["box"], losses["map_points"]) == pytest.approx((0.25 * 1.5 / 2, 3 * 1.5 / 30))


@pytest.mark.parametrize(("labelled", "names"), [((False, False), 0), ((True, False), 4), ((False, True), 3)])
def test_what_nobody_labelled_is_not_trained(labelled, names):
    assert len(perception_losses(answer(), truth(labelled), CONFIG)) == names


def test_matching_is_cheapest_overall_and_not_greedy():
    distances = torch.tensor([[[1.0, 2.0, 0.0], [1.5, 9.0, 0.0]]])
    pairs = match(torch.zeros(1, 2, 1), torch.tensor([[0, 0, -1]]), distances)
    assert [part.tolist() for part in pairs] == [[0, 0], [0, 1], [1, 0]]


def test_a_closed_shape_may_start_at_any_corner():
    ring = torch.tensor([[0.0, 0], [1, 0], [1, 1], [0, 0]])
    assert point_orders(ring)[1].tolist() == [[1, 0], [1, 1], [0, 0], [1, 0]]


def lines_at(points, kind, score=0.9):
    return torch.tensor([[points]]), score * torch.eye(3)[None, [kind]]


def test_the_boundary_pushes_until_it_is_crossed():
    beside = [[0.25, 2.0 * step] for step in range(7)]
    assert constraints.boundary_loss(PLAN, *lines_at(beside, 2)) == pytest.approx(0.75)
    assert constraints.boundary_loss(PLAN, *lines_at(beside, 2, 0.4)) == 0
    assert constraints.boundary_loss(PLAN, *lines_at(beside, 0)) == 0
    crossed = beside[:3] + [[-0.25, y] for _, y in beside[3:]]
    assert constraints.boundary_loss(PLAN, *lines_at(crossed, 2)) == pytest.approx(0.75 * 2 / 6)


@pytest.mark.parametrize(("kind", "ahead_m", "loss"), [(0, 2.0, (0.5 + 1.0) / 2), (8, 2.0, 0.0), (0, 2.9, 0.0)])
def test_a_vehicle_nearby_pushes_along_each_axis(kind, ahead_m, loss):
    futures = (PLAN + torch.tensor([1.0, ahead_m]))[:, None]
    assert constraints.collision_loss(PLAN, futures, 0.9 * torch.eye(10)[None, [kind]]) == pytest.approx(loss)


def test_the_plan_should_run_along_the_divider_either_way():
    slanted = [[0.1 * y, float(y)] for y in range(14)]
    for line in (slanted, slanted[::-1]):
        assert constraints.direction_loss(PLAN, *lines_at(line, 0)) == pytest.approx(math.atan(0.1), abs=1e-4)
    assert constraints.direction_loss(PLAN + torch.tensor([5.0, 0]), *lines_at(slanted, 0)) == 0
    standing = torch.zeros(1, 6, 2, requires_grad=True)
    constraints.direction_loss(standing, *lines_at(slanted, 0)).backward()
    assert not standing.grad.any()


def test_nanos_grid_reaches_far_and_is_fine_near_the_car():
    places = torch.tensor([[0.0, 0.0], [1.3, 0.0], [-70.0, -70.0]])
    units = to_units(places, NANO)
    assert to_metres(units, NANO) == pytest.approx(places, abs=1e-3)
    assert units[1, 0] - units[0, 0] > 1 / NANO.bev_columns
