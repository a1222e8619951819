"""The losses that only nano has: proposals in the pictures, lanes in the BEV, the path and the pace."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

from tridrive.agents.fast.nano import sheet
from tridrive.agents.fast.nano.config import CLASSES
from tridrive.agents.fast.nano.network import NanoOutput
from tridrive.agents.fast.nano.planning import BIN_MPS2, BINS, LOWEST_MPS2, MIDDLES_S, PATH_POINTS, PATH_STEP_M
from tridrive.agents.fast.nano.sight import DEPTH_PER_FOCAL_M, SPEED_UNIT_MPS, Proposer
from tridrive.core.records import STEP_S
from tridrive.training.fast.nano_records import sightings
from tridrive.training.fast.targets import Targets

MEASURE_WEIGHTS = (0.25, 0.1, 4.0, 0.3, 0.3, 0.3, 0.3, 0.8, 0.2, 0.2, 0.1)
STEP_WEIGHTS = (0.25, 0.3, 0.2, 0.1, 0.08, 0.07)
"""The controller follows the first second."""
NEAR_M, NEAR_WEIGHT, PERSON_WEIGHT = 15.0, 3.0, 2.0
"""Most labels are of distant cars, but it is the near object, and above all a person, that must not be missed."""
PERSONS = [CLASSES.index(kind) for kind in ("pedestrian", "bicycle")]
LABEL_SPREAD_MPS2, FIRM_STOP_MPS2 = 0.3, 0.6


def proposal_losses(proposer: Proposer, output: NanoOutput, targets: Targets) -> dict[str, Tensor]:
    pixels, depth_m, in_view = sightings(targets.boxes)
    samples, objects, cameras = (in_view & (targets.classes >= 0)[..., None]).nonzero().T
    boxes, pixels, depth_m = (
        targets.boxes[samples, objects],
        *(part[samples, objects, cameras] for part in (pixels, depth_m)),
    )
    focals_px, centres_px = sheet.FOCALS_PX.to(depth_m)[cameras], sheet.into_tiles(pixels, cameras)
    spread_px = (0.2 * boxes[:, [2, 5]].mean(1).exp() * focals_px / depth_m).clamp(3.0, 16.0)
    classes = targets.classes[samples, objects]
    weights = 1 + (NEAR_WEIGHT - 1) * torch.exp(-(depth_m / NEAR_M).square())
    weights = weights * torch.where(torch.isin(classes, classes.new_tensor(PERSONS)), PERSON_WEIGHT, 1.0)
    hits, misses = _heat_losses(output.heat, samples, classes, centres_px, spread_px, targets.labelled[:, 0])

    sight_m = boxes[:, :2] - sheet.SHEET_FROM_VAD.inverse()[:, :2, 3].to(boxes)[cameras]
    against = torch.atan2(-boxes[:, 7], -boxes[:, 6]) - torch.atan2(sight_m[:, 1], sight_m[:, 0])
    described = [
        (depth_m / focals_px / DEPTH_PER_FOCAL_M).log(),
        *(wave(turns * against) for turns in (1, 2) for wave in (torch.sin, torch.cos)),
        boxes[:, 8:].norm(dim=-1) / SPEED_UNIT_MPS,
        *boxes[:, [2, 3, 5]].T,
    ]
    # A peak may fall a cell beside the centre, so a cell nearby learns the same object.
    nearby_px = sheet.into_tiles(centres_px + 0.7 * spread_px[:, None] * torch.randn_like(centres_px), cameras)
    spots = torch.stack([centres_px, nearby_px]).div(sheet.STRIDE).long()
    wanted = torch.cat([pixels / sheet.STRIDE - spots - 0.5, torch.stack(described, -1).expand(2, -1, -1)], -1)
    numbers = spots[..., 1] * sheet.COLUMNS + spots[..., 0]
    nearest_m = depth_m.new_full((output.cells.shape[:2].numel(),), torch.inf)
    places = samples * output.cells.shape[1] + numbers
    in_front = depth_m <= nearest_m.scatter_reduce(0, places[0], depth_m, "amin")[places]
    cells = output.cells.flatten(0, 1).index_select(0, places[in_front]).float()
    errors = (proposer.measures(cells) - wanted[in_front]).abs() @ cells.new_tensor(MEASURE_WEIGHTS)
    shares = weights.expand(2, -1)[in_front]
    return {
        "heat": (hits @ weights + misses) / weights.sum().clamp(min=1),
        "measures": errors @ shares / shares.sum().clamp(min=1),
    }


def _heat_losses(
    logits: Tensor, samples: Tensor, classes: Tensor, centres_px: Tensor, spread_px: Tensor, labelled: Tensor
) -> tuple[Tensor, Tensor]:
    """CenterNet's focal loss, at each centre and over the rest. Cells near a centre are punished less for firing."""
    across, down = (
        torch.exp(
            -(
                ((torch.arange(count).to(logits) + 0.5) * sheet.STRIDE - centres_px[:, [axis]]) / spread_px[:, None]
            ).square()
            / 2
        )
        for axis, count in enumerate((sheet.COLUMNS, sheet.ROWS))
    )
    closeness = (down[:, :, None] * across[:, None]).flatten(1)
    maps = (samples * logits.shape[1] + classes)[:, None].expand_as(closeness)
    wanted = logits.new_zeros(logits.shape[:2].numel(), closeness.shape[1]).scatter_reduce(0, maps, closeness, "amax")
    lenience = (1 - wanted).square().square().view(logits.shape) * labelled[:, None, None, None]
    column, row = centres_px.div(sheet.STRIDE).long().T
    lenience[samples, classes, row, column] = 0.0
    at_centres = logits[samples, classes, row, column]
    hits = (-at_centres).sigmoid().square() * functional.softplus(-at_centres)
    misses = lenience * logits.sigmoid().square() * functional.softplus(logits)
    return hits, misses.sum()


def lane_loss(found: Tensor, wanted: Tensor) -> Tensor:
    known, on_lane, wanted = wanted[..., 0].isfinite(), wanted[..., 1].isfinite(), wanted.nan_to_num().to(found)
    presence = functional.binary_cross_entropy_with_logits(found[..., 0], wanted[..., 0], reduction="none")
    geometry = (found[..., 1:] - wanted[..., 1:]).abs().mean(-1)
    return (presence * known).sum() / known.sum().clamp(min=1) + (geometry * on_lane).sum() / on_lane.sum().clamp(min=1)


def path_loss(paths_m: Tensor, wanted_m: Tensor) -> Tensor:
    nearness = 1 / (1 + PATH_STEP_M * torch.arange(PATH_POINTS).to(wanted_m) / 6)
    errors_m = torch.where(wanted_m.isfinite(), paths_m.float() - wanted_m.nan_to_num(), 0.0)
    return ((errors_m.square().sum(-1) + 1e-4).sqrt() * nearness / nearness.mean()).mean()


def pace_loss(logits: Tensor, speeds_mps: Tensor, waypoints_m: Tensor) -> Tensor:
    step_speeds = functional.pad(waypoints_m, (0, 0, 1, 0)).diff(dim=-2).norm(dim=-1) / STEP_S
    # A standstill is labelled as harder braking than it takes, so that a small error still stands.
    wanted = (step_speeds - speeds_mps[..., None]) / MIDDLES_S.to(speeds_mps) - FIRM_STOP_MPS2 * (step_speeds < 0.05)
    bins = LOWEST_MPS2 + BIN_MPS2 * torch.arange(BINS).to(wanted)
    shares = (-((wanted[..., None] - bins) / LABEL_SPREAD_MPS2).square() / 2).softmax(-1)
    surprise = functional.kl_div(logits.float().log_softmax(-1), shares, reduction="none").sum(-1)
    return (surprise * wanted.new_tensor(STEP_WEIGHTS)).sum(-1).mean()
