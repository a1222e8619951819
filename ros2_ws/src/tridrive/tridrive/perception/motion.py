"""Where one thing is and how it moves: three interacting Kalman filters, in the odometry frame."""

from __future__ import annotations

import math

import numpy as np

from tridrive.core.geometry import Array, Pose, unit
from tridrive.perception.sighting import Sighting

# A thing stands, moves steadily or manoeuvres, and there is a filter for each.
FIRST_CHANCES = (0.45, 0.45, 0.1)  # of a thing first seen
IN_FLOW_CHANCES = (0.2, 0.7, 0.1)  # of a vehicle first seen in line with one that moves
DRIFT_SHARES = (0.0, 0.13, 0.85)  # of a manoeuvre's
SWITCHES_HZ = ((0.0, 0.0, 0.1), (0.0, 0.0, 0.15), (0.5, 0.7, 0.0))  # from the row's to the column's
HALTS_MPS = 1.5  # only a thing about this slow comes to stand
WANDER_M = 0.12  # in a second, a standing thing's centre seems to move this far

TAILS = 8.0  # degrees of freedom of a sighting's error
BIAS_SHARE = 0.4  # of a range's variance, the part that stays from one frame to the next
BIAS_S = 1.2  # how long that part lasts
SMALLEST_VARIANCE_M2 = 0.03**2  # keeps the filter regular


def spread(yaw_rad: float, along: float, across: float) -> Array:
    """The covariance with these standard deviations along a direction and across it."""
    cos, sin, more = math.cos(yaw_rad), math.sin(yaw_rad), along**2 - across**2
    return np.array(
        [[across**2 + more * cos * cos, more * cos * sin], [more * cos * sin, across**2 + more * sin * sin]]
    )


class Measurement:
    """A sighting in the odometry frame."""

    def __init__(self, sighting: Sighting, ego: Pose, lane_rad: float | None) -> None:
        centre, (eye_x, eye_y) = sighting.box_base.centre, sighting.eye_base_m
        self.sighting, self.lane_rad = sighting, lane_rad
        self.pose = ego.moved(centre.x_m, centre.y_m, centre.yaw_rad)
        self.eye_m = ego.to_parent(sighting.eye_base_m)
        self.bearing_rad = ego.yaw_rad + math.atan2(centre.y_m - eye_y, centre.x_m - eye_x)
        self.bias_m = math.sqrt(BIAS_SHARE) * sighting.range_sd_m * unit(self.bearing_rad)
        """How far one standard deviation of the lasting error moves it."""
        self.noise_m2 = spread(
            self.bearing_rad, math.sqrt(1 - BIAS_SHARE) * sighting.range_sd_m, sighting.across_sd_m
        ) + SMALLEST_VARIANCE_M2 * np.eye(2)


class Motion:
    """The three filters. A state is the place, the velocity, and the range's lasting error in standard deviations."""

    def __init__(self, first: Measurement, velocity_m2ps2: Array) -> None:
        self.chances = np.array(FIRST_CHANCES)
        self._states = np.tile([first.pose.x_m, first.pose.y_m, 0.0, 0.0, 0.0], (3, 1))
        self._covariances = np.tile(np.eye(5), (3, 1, 1))
        self._covariances[:, :2, :2] = first.noise_m2 + np.outer(first.bias_m, first.bias_m)
        self._covariances[:, :2, 4] = self._covariances[:, 4, :2] = -first.bias_m
        self._covariances[:, 2:4, 2:4] = velocity_m2ps2
        self._covariances[0, 2:4, 2:4] = 0.0
        self._blend()

    def expect(self, velocity_mps: Array, velocity_m2ps2: Array) -> None:
        """Starts the steady filter from a guess, before any velocity is measured."""
        self._states[1, 2:4], self._covariances[1, 2:4, 2:4] = velocity_mps, velocity_m2ps2
        self.chances = np.array(IN_FLOW_CHANCES)
        self._blend()

    def predict(self, step_s: float, drift_m2ps3: Array) -> None:
        switches = 1 - np.exp(-step_s * np.array(SWITCHES_HZ))
        switches[:, 0] *= np.exp(-(self._states[:, 2:4] ** 2).sum(axis=1) / HALTS_MPS**2)
        switches += np.diag(np.maximum(1 - switches.sum(axis=1), 0.1))
        joint = self.chances[:, None] * switches
        self.chances = joint.sum(axis=0) / joint.sum()
        states, covariances = self._mixed(joint.T / joint.sum(axis=0)[:, None])
        states[0, 2:4] = covariances[0, 2:4] = covariances[0, :, 2:4] = 0.0
        motion, kept = np.eye(5), math.exp(-step_s / BIAS_S)
        motion[0, 2] = motion[1, 3] = step_s
        motion[4, 4] = kept
        drift, lasting = np.zeros((5, 5)), np.diag([WANDER_M**2 * step_s] * 2 + [0.0, 0.0, 1 - kept**2])
        drift[:2, :2], drift[2:4, 2:4] = drift_m2ps3 * step_s**3 / 3, drift_m2ps3 * step_s
        drift[:2, 2:4] = drift[2:4, :2] = drift_m2ps3 * step_s**2 / 2
        self._states = states @ motion.T
        self._covariances = motion @ covariances @ motion.T + np.square(DRIFT_SHARES)[:, None, None] * drift + lasting
        self._blend()

    def correct(self, seen: Measurement, heading_rad: float, slip_mps: float) -> None:
        """It moves across that heading by about `slip_mps`."""
        reads = np.eye(2, 5)
        reads[:, 4] = seen.bias_m
        shared, misses_m = self._covariances @ reads.T, seen.pose.xy - self._states @ reads.T
        spreads = reads @ shared + seen.noise_m2
        inverses = np.linalg.inv(spreads)
        scaled = inverses @ misses_m[..., None]
        self._states += (shared @ scaled)[..., 0]
        self._covariances -= shared @ inverses @ shared.transpose(0, 2, 1)
        # Student's t, so that one wild sighting does not set a parked car moving.
        surprises = (misses_m * scaled[..., 0]).sum(axis=1)
        likelihoods = (1 + surprises / TAILS) ** (-TAILS / 2 - 1) / np.sqrt(np.linalg.det(spreads))
        self.chances = np.maximum(self.chances * likelihoods / (self.chances @ likelihoods), 1e-6)
        if slip_mps < math.inf:
            across = np.array([0.0, 0.0, -math.sin(heading_rad), math.cos(heading_rad), 0.0])
            shared = self._covariances @ across
            gains = shared / (shared @ across + slip_mps**2)[:, None]
            self._states -= gains * (self._states @ across)[:, None]
            self._covariances -= gains[:, :, None] * shared[:, None]
        self._covariances = (self._covariances + self._covariances.transpose(0, 2, 1)) / 2
        self._blend()

    @property
    def moving_mps(self) -> Array:
        """Its velocity, if it does not stand."""
        return np.asarray(self.chances[1:] @ self._states[1:, 2:4] / self.chances[1:].sum())

    def _blend(self) -> None:
        (self.state,), (self.covariance,) = self._mixed(self.chances[None] / self.chances.sum())

    def _mixed(self, shares: Array) -> tuple[Array, Array]:
        """A state and a covariance for each row of shares."""
        states = shares @ self._states
        apart = self._states - states[:, None]
        within = (shares @ self._covariances.reshape(3, -1)).reshape(-1, 5, 5)
        return states, within + (apart * shares[..., None]).transpose(0, 2, 1) @ apart
