from dataclasses import replace

import numpy as np
import pytest

from builders import observation_at
from tridrive.core.camera import CAMERA_NAMES, FRONT
from tridrive.core.errors import InputError
from tridrive.data.corruptions import KINDS, SEVERITIES, Corruption

NOISE = np.random.default_rng(0).integers(256, size=(6, 40, 200, 3), dtype=np.uint8)
SEEN = replace(observation_at(0.0), pictures=dict(zip(CAMERA_NAMES, NOISE, strict=True)))
CLEAN = SEEN.pictures[FRONT]


def corrupted(kind, severity="mid", seen=SEEN):
    return dict(Corruption(kind, severity)(seen).pictures)


@pytest.mark.parametrize("kind", KINDS)
def test_each_is_repeatable_and_does_more_harm_when_hard(kind):
    def harm(severity):
        drives = [replace(SEEN, episode=str(number)) for number in range(4)]
        return np.mean(
            [
                np.abs(corrupted(kind, severity, seen)[name] - 1.0 * seen.pictures[name])
                for seen in drives
                for name in seen.pictures
            ]
        )

    picture = corrupted(kind)[FRONT]
    assert (picture.shape, picture.dtype) == (CLEAN.shape, np.uint8)
    assert np.array_equal(picture, corrupted(kind)[FRONT])
    assert 0 < harm("easy") < harm("hard")


def test_a_crashed_camera_stays_black_and_a_lost_frame_does_not():
    def black(kind):
        frames = (corrupted(kind, "mid", observation_at(tick / 10)) for tick in range(30))
        return np.array([[not picture.any() for picture in pictures.values()] for pictures in frames])

    assert len(np.unique(black("CameraCrash"), axis=0)) == 1
    assert 1 <= black("CameraCrash")[0].sum() <= 4
    assert black("FrameLost").mean() == pytest.approx(4 / 6, abs=0.1)
    assert len(np.unique(black("FrameLost"), axis=0)) > 1


def test_strengths_are_the_benchmark_s():
    assert [len(np.unique(corrupted("ColorQuant", severity)[FRONT])) for severity in SEVERITIES] == [16, 8, 4]
    squared = np.mean((CLEAN / 255) ** 2) * 255
    assert corrupted("LowLight", "easy")[FRONT].mean() == pytest.approx(0.4 * squared, rel=0.05)
    raised = corrupted("Brightness", "easy")[FRONT].max(axis=2)
    assert raised == pytest.approx(np.minimum(CLEAN.max(axis=2) + 51.0, 255), abs=1)


@pytest.mark.parametrize(
    ("text", "parsed"), [("fog", "Fog:mid"), ("low_light : HARD", "LowLight:hard"), ("Camera:easy", "CameraCrash:easy")]
)
def test_names_in_other_spellings(text, parsed):
    assert str(Corruption.parse(text)) == parsed


@pytest.mark.parametrize("text", ["rain", "Fog:5", ":hard"])
def test_an_unknown_name_lists_the_known(text):
    with pytest.raises(InputError, match=r"MotionBlur.*:hard"):
        Corruption.parse(text)
