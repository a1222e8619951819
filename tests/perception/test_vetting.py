from dataclasses import replace

import pytest

from builders import ego_at, scene_of, thing_at
from tridrive.perception.vetting import Vetting

ROAD = scene_of(ego_at()).road


def believed(thing, frames):
    vetting = Vetting()
    return [vetting.update([thing], ROAD) for _ in range(frames)][-1][0].velocity_base_mps


@pytest.mark.parametrize(
    ("kind", "left_m", "velocity", "sd_mps", "frames", "wanted"),
    [
        ("car", 0, (8, 0), 1.0, 1, (8, 0)),
        ("car", 3, (0, -5), 1.0, 2, (0, 0)),
        ("car", 3, (0, -5), 1.0, 6, (0, -5)),
        ("truck", 3, (0, -1.5), 1.5, 6, (0, 0)),
        ("pedestrian", 3, (0, -1.5), 1.5, 6, (0, -1.5)),
        ("car", 9, (6, -5), 1.0, 6, (6, 0)),
        ("cone", 0, (2, 0), 0.1, 6, (0, 0)),
    ],
    ids=["a leader", "a new crosser", "a proven one", "a vague one", "a vague person", "far aside", "a cone"],
)
def test_which_motions_are_believed(kind, left_m, velocity, sd_mps, frames, wanted):
    thing = replace(thing_at(20, left_m, kind), velocity_base_mps=velocity, velocity_sd_mps=sd_mps)
    assert believed(thing, frames) == pytest.approx(wanted)


@pytest.mark.parametrize(("frames", "remembered"), [(2, 0), (12, 1)])
def test_only_what_was_seen_often_is_remembered_once_it_fades(frames, remembered):
    vetting, thing = Vetting(), thing_at(20, kind="car")
    for _ in range(frames):
        vetting.update([thing], ROAD)
    assert len(vetting.update([replace(thing, score=0.2, unseen_s=1.0)], ROAD)) == remembered
