"""Random weather, by name."""

from __future__ import annotations

import numpy as np

from tridrive.bench2drive.routes import Weather

SKIES = {"clear": 0.48, "wet": 0.08, "rain": 0.2, "fog": 0.17, "snow": 0.07}
"""Each with its share of the generated routes."""
SUN_DEG = {"day": (30, 90), "dusk": (0, 20), "night": (-90, -10)}
_TIMES = {"day": 0.6, "dusk": 0.22, "night": 0.18}
WEATHER_NAMES = (*SKIES, *SUN_DEG)


def draw_weather(rng: np.random.Generator, names: tuple[str, ...] = ()) -> Weather:
    """The sky and the time of day are each drawn from those that are named, or else from all."""

    def one_of(shares: dict[str, float]) -> str:
        allowed = {name: share for name, share in shares.items() if name in names} or shares
        return str(rng.choice(list(allowed), p=np.array(list(allowed.values())) / sum(allowed.values())))

    def between(lowest: int, highest: int) -> float:
        return float(rng.integers(lowest, highest + 1))

    sky = one_of(SKIES)
    raining = sky == "rain" or (sky == "fog" and rng.random() < 0.5)
    wetness = between(40, 100) if raining or sky == "wet" else 0.0
    return Weather(
        cloudiness=between(0, 70) if sky in ("clear", "wet") else between(50, 100),
        precipitation=between(30, 100) if raining else 0.0,
        fog_density=between(45, 100) if sky == "fog" else between(0, 10),
        sun_altitude_angle=between(*SUN_DEG[one_of(_TIMES)]),
        sun_azimuth_angle=between(0, 359),
        precipitation_deposits=wetness,
        wetness=wetness,
        wind_intensity=between(5, 100),
        snow=between(50, 100) if sky == "snow" else 0.0,
    )
