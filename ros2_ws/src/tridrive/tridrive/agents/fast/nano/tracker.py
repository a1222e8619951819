"""nano's memory: a Kalman filter for each object, since one picture shows no speed."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from tridrive.agents.fast.nano.tracks import ACROSS_SIGHT_M, ALONG_SIGHT_M, GATE
from tridrive.agents.fast.prediction import PredictedObject
from tridrive.core.clock import to_s
from tridrive.core.geometry import Array, unit
from tridrive.core.records import STEP_S, STEPS, EgoState

ACCELERATION_MPS2, FIRST_SPEED_MPS = 2.5, 5.0
TRUSTED_FROM_S = (0.35, 1.0)
"""A track's velocity replaces the network's guess gradually, with its age."""
VEHICLES = ("car", "truck", "bicycle")
LOST_AFTER_S = 0.45


def _spread(directions: Array, along: Array, across: Array) -> Array:
    """Covariances with these standard deviations along and across unit directions."""
    outer = directions[:, :, None] * directions[:, None]
    return np.asarray(along[:, None, None] ** 2 * outer + across[:, None, None] ** 2 * (np.eye(2) - outer))


class Tracker:
    """Its states are position and velocity in `base_link`, the velocity being over the ground."""

    def __init__(self) -> None:
        self._ego: EgoState | None = None
        self._states, self._covariances = np.zeros((0, 4)), np.zeros((0, 4, 4))
        self._unseen_s, self._ages_s = np.zeros(0), np.zeros(0)

    def trusted(self, most: int) -> tuple[Array, Array, Array]:
        """The places, velocities and trust of the nearest tracks that are old enough."""
        trust, range_m = _ramp(self._ages_s, TRUSTED_FROM_S), np.linalg.norm(self._states[:, :2], axis=1)
        chosen = [track for track in np.argsort(range_m) if trust[track] > 0][:most]
        return self._states[chosen, :2], self._states[chosen, 2:], trust[chosen]

    def see(self, objects: Sequence[PredictedObject]) -> None:
        """Call after `advance`, with that frame's objects."""
        if objects:
            centres = np.array([found.box_base.row[:3] for found in objects])
            ends_m = np.array([found.futures_m[0, -1] for found in objects])
            guesses_mps = (ends_m - centres[:, :2]) / (STEPS * STEP_S)
            are_vehicles = np.isin([found.kind for found in objects], VEHICLES)
            self._update(centres[:, :2], unit(centres[:, 2]), guesses_mps, are_vehicles)

    def advance(self, ego: EgoState) -> None:
        last, self._ego = self._ego or ego, ego
        period_s, then = to_s(ego.stamp_ns - last.stamp_ns), last.pose_odom.seen_from(ego.pose_odom)
        moves = np.kron([[1.0, period_s], [0.0, 1.0]], then.rotation)
        kicks = ACCELERATION_MPS2 * np.array([period_s**2 / 2, period_s])
        self._states = self._states @ moves.T + [*then.xy, 0.0, 0.0]
        self._covariances = moves @ self._covariances @ moves.T + np.kron(np.outer(kicks, kicks), np.eye(2))
        self._keep(self._unseen_s < LOST_AFTER_S)
        self._unseen_s, self._ages_s = self._unseen_s + period_s, self._ages_s + period_s

    def _keep(self, kept: Array) -> None:
        self._states, self._covariances = self._states[kept], self._covariances[kept]
        self._unseen_s, self._ages_s = self._unseen_s[kept], self._ages_s[kept]

    def _update(self, places_m: Array, headings: Array, guesses_mps: Array, are_vehicles: Array) -> None:
        """A new track starts at the velocity that the network guesses."""
        range_m = np.maximum(np.linalg.norm(places_m, axis=1), 0.1)
        noise = _spread(
            places_m / range_m[:, None], *(base + rate * range_m for base, rate in (ALONG_SIGHT_M, ACROSS_SIGHT_M))
        )
        apart = places_m - self._states[:, None, :2]
        sureness = np.linalg.inv(self._covariances[:, None, :2, :2] + noise)
        costs = np.einsum("tdi,tdij,tdj->td", apart, sureness, apart)
        tracks, found = linear_sum_assignment(np.minimum(costs, GATE))
        tracks, found = (part[costs[tracks, found] < GATE] for part in (tracks, found))
        gains = self._covariances[tracks, :, :2] @ sureness[tracks, found]
        self._states[tracks] += (gains @ apart[tracks, found, :, None])[..., 0]
        self._covariances[tracks] -= gains @ self._covariances[tracks, :2]
        self._unseen_s[tracks] = 0.0

        # Where two cameras overlap, they both report one object.
        new = np.flatnonzero(costs.min(axis=0, initial=np.inf) > GATE / 3)
        new = np.setdiff1d(new, found)
        fresh = np.zeros((len(new), 4, 4))
        speeds_mps = np.where(are_vehicles[new], FIRST_SPEED_MPS, 1.5)
        fresh[:, :2, :2], fresh[:, 2:, 2:] = noise[new], _spread(headings[new], speeds_mps, np.full(len(new), 1.5))
        self._states = np.vstack([self._states, np.hstack([places_m, guesses_mps])[new]])
        self._covariances = np.concatenate([self._covariances, fresh])
        self._unseen_s, self._ages_s = (np.append(part, np.zeros(len(new))) for part in (self._unseen_s, self._ages_s))


def _ramp(values: Array, ends: tuple[float, float]) -> Array:
    return np.clip((values - ends[0]) / (ends[1] - ends[0]), 0.0, 1.0)
