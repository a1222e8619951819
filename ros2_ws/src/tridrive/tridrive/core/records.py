"""What passes between the boxes, in either host."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

import numpy as np
from numpy.typing import ArrayLike

from tridrive.core.camera import Camera, Picture
from tridrive.core.faults import Fault
from tridrive.core.geometry import Array, Box, Pose
from tridrive.core.scene import UNKNOWN, Scene, SceneObject

STEP_S = 0.5
STEPS = 6
SITUATIONS = ("clear", "vehicle", "person", "light", "sign", "cones", "obstacle")
"""What can matter most on the road ahead."""
ANIMAL = "animal"
SITUATION_OF = {
    **dict.fromkeys(("car", "truck", "bus", "trailer", "construction_vehicle", "motorcycle"), "vehicle"),
    **dict.fromkeys(("bicycle", "pedestrian"), "person"),
    **dict.fromkeys(("cone", "traffic_cone", "barrier"), "cones"),
    **dict.fromkeys(("obstacle", UNKNOWN), "obstacle"),
}
"""By the kind of object that is in the way."""


class Name(str, Enum):
    """An enum that prints and serialises as its value."""

    def __str__(self) -> str:
        return str(self.value)


class Command(Name):
    """In the order of CARLA's road options."""

    LEFT = "left"
    RIGHT = "right"
    STRAIGHT = "straight"
    FOLLOW = "follow"
    CHANGE_LEFT = "change_left"
    CHANGE_RIGHT = "change_right"


class Level(Name):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


class Source(Name):
    """Where a trajectory came from. The first three are the agents."""

    FAST = "fast"
    SMART = "smart"
    DEEP = "deep"
    PREVIOUS = "previous"
    STOP = "stop"
    EXPERT = "expert"


SLOW_AGENTS = (Source.SMART, Source.DEEP)
AGENTS = (Source.FAST, *SLOW_AGENTS)


class SpeedAction(Name):
    KEEP = "KEEP"
    ACCELERATE = "ACCELERATE"
    DECELERATE = "DECELERATE"
    STOP = "STOP"


class PathAction(Name):
    STRAIGHT = "STRAIGHT"
    LEFT_TURN = "LEFT_TURN"
    RIGHT_TURN = "RIGHT_TURN"
    LEFT_CHANGE = "LEFT_CHANGE"
    RIGHT_CHANGE = "RIGHT_CHANGE"
    LEFT_DEVIATE = "LEFT_DEVIATE"
    RIGHT_DEVIATE = "RIGHT_DEVIATE"


class Action(Name):
    """What a slow agent can advise."""

    WAIT = "wait"
    GO_ROUND = "go_round"
    DRIVE_OVER = "drive_over"
    SLOW_DOWN = "slow_down"


class View(Name):
    """The sets of pictures that a frame can hold."""

    FAST = "fast"
    """The small ones, which the coordinator reads too."""
    FULL = "full"
    WINDOWS = "windows"
    """Perception's crops. They go by their own names, and not by the cameras'."""


@dataclass(frozen=True)
class Decision:
    speed: SpeedAction
    path: PathAction

    @property
    def text(self) -> str:
        return f"{self.speed}, {self.path}"


@dataclass(frozen=True)
class CanState:
    acceleration_base_mps2: tuple[float, float]
    steering_wheel_rad: float
    """Left positive."""


@dataclass(frozen=True)
class EgoState:
    stamp_ns: int
    pose_odom: Pose
    speed_mps: float
    can: CanState | None = None
    """Only data sets give it."""


@dataclass(frozen=True)
class RouteHint:
    """The next point of the thinned route, and what to do there."""

    command: Command = Command.FOLLOW
    target_base_m: tuple[float, float] = (30.0, 0.0)


@dataclass(frozen=True, eq=False)
class Observation:
    """One moment of a simulator or a recording, before it is numbered."""

    episode: str
    ego: EgoState
    route: RouteHint
    cameras: tuple[Camera, ...]
    pictures: Mapping[str, Picture]
    origin: str = ""
    """What made it, such as the embedded simulator or nuScenes; empty if that is unknown."""
    stamps_ns: Mapping[str, int] = field(default_factory=dict)
    """When each camera, and `odometry`, really measured. What is not named is of this moment."""
    faults: tuple[Fault, ...] = ()


@dataclass(frozen=True)
class FrameId:
    episode: str
    number: int
    stamp_ns: int


@dataclass(frozen=True, eq=False)
class Frame:
    id: FrameId
    ego: EgoState
    history: tuple[EgoState, ...]
    """Earlier states, oldest first, about `STEP_S` apart."""
    route: RouteHint
    cameras: tuple[Camera, ...]
    views: Mapping[View, Mapping[str, Picture]]
    faults: tuple[Fault, ...] = ()
    """Of the inputs."""
    injected: tuple[Fault, ...] = ()
    """What the profile asks the boxes to act out on this frame."""
    scene: Scene | None = None
    """What perception made of it. None before that, and where perception failed or does not run."""
    origin: str = ""
    """As the observation's."""
    about: int | None = None
    """The id of the scene's object that a slow agent is asked about."""

    @property
    def thing(self) -> SceneObject | None:
        return next((one for one in self.scene.objects if one.id == self.about), None) if self.scene else None


@dataclass(frozen=True, eq=False)
class Trajectory:
    """Positions of `base_link` every `step_s`, from `step_s` on, in `base_link` at time zero.

    Values are not checked here: judging them is the supervisor's job.
    """

    waypoints_m: Array
    step_s: float = STEP_S

    def __post_init__(self) -> None:
        waypoints = np.asarray(self.waypoints_m, dtype=float)
        if waypoints.ndim != 2 or waypoints.shape[1] != 2 or len(waypoints) < 2:
            raise ValueError(f"a trajectory needs at least two [x, y] waypoints, not shape {waypoints.shape}")
        if not self.step_s > 0:
            raise ValueError(f"a trajectory's step must be positive, not {self.step_s}")
        object.__setattr__(self, "waypoints_m", waypoints)

    @property
    def times_s(self) -> Array:
        return np.arange(1, len(self.waypoints_m) + 1) * self.step_s

    @property
    def with_origin_m(self) -> Array:
        return np.vstack([np.zeros(2), self.waypoints_m])

    @property
    def speeds_mps(self) -> Array:
        """The mean speed over each step."""
        return np.asarray(np.linalg.norm(np.diff(self.with_origin_m, axis=0), axis=1) / self.step_s)

    def distance_m(self, times_s: ArrayLike) -> Array:
        """How far it has gone at any times; past the horizon, the last speed holds."""
        speeds = self.speeds_mps
        within = np.interp(np.asarray(times_s), [0.0, *self.times_s], [0.0, *np.cumsum(speeds) * self.step_s])
        return np.asarray(within + np.maximum(np.asarray(times_s) - self.times_s[-1], 0.0) * speeds[-1])

    def path_m(self) -> Array:
        """Its points from the origin on, without the jitter of those at a standstill."""
        kept = [np.zeros(2)]
        for point in self.waypoints_m:
            if np.linalg.norm(point - kept[-1]) > 0.3:
                kept.append(point)
        return np.array(kept)

    def at(self, times_s: ArrayLike) -> Array:
        """Positions at any times; past the horizon, the last velocity holds."""
        points = self.with_origin_m
        steps = np.asarray(times_s) / self.step_s
        index = np.clip(steps.astype(int), 0, len(points) - 2)
        return np.asarray(points[index] + (steps - index)[..., None] * (points[index + 1] - points[index]))


@dataclass(frozen=True)
class DetectedObject:
    kind: str
    score: float
    box_base: Box
    velocity_base_mps: tuple[float, float] = (0.0, 0.0)


def objects_of(scene: Scene, least_score: float) -> tuple[DetectedObject, ...]:
    sure = (one for one in scene.objects if one.score >= least_score)
    return tuple(DetectedObject(one.kind, one.score, one.box_base, one.velocity_base_mps) for one in sure)


@dataclass(frozen=True, eq=False)
class Percept:
    """Perception's answer to one frame. Without a scene, `failure` says why."""

    frame: FrameId
    ego: EgoState
    scene: Scene | None
    failure: str = ""
    compute_s: float = 0.0


@dataclass(frozen=True)
class Evidence:
    """An experience that an agent was shown, or a tool's result. It is for people, and the stack never reads it."""

    kind: str
    """`experience`, or the tool's name."""
    text: str
    jpeg: bytes = b""
    camera: str = ""
    boxes: tuple[tuple[str, tuple[float, ...]], ...] = ()
    """Each label with its left, top, right and bottom in that camera's picture, from 0 to 1."""


@dataclass(frozen=True)
class Advice:
    """What a slow agent wants, about a thing of the scene or a place."""

    agent: Source
    action: Action
    box_odom: Box
    """The thing, where it was last seen; or the place at which `base_link` is to wait."""
    thing: int | None = None
    kind: str = ""
    side: int = 0
    """On which to go round: 1 for the left, -1 for the right, and 0 for either."""
    speed_mps: float = 0.0
    """To slow down to."""
    taught: bool = False
    """Whether it comes from an experience that a user added."""
    refused: str = ""
    """The check that forbids it, as a reason code."""
    expires_ns: int = 0
    """It is set when the advice arrives, and put off for as long as the thing is there."""


@dataclass(frozen=True, eq=False)
class Plan:
    """An agent's answer to one frame. Without a trajectory or a verdict, `failure` says why."""

    agent: Source
    frame: FrameId
    anchor: EgoState
    """The ego state at the time of the picture, which the trajectory and objects are relative to."""
    trajectory: Trajectory | None
    decision: Decision | None = None
    objects: tuple[DetectedObject, ...] = ()
    reasoning: str = ""
    failure: str = ""
    compute_s: float = 0.0
    road_m: Array | None = None
    """Where the lane leads beyond the trajectory, if the planner knows: points from just ahead of the car onwards."""
    faults: tuple[Fault, ...] = ()
    """Of the agent's memory and tools."""
    evidence: tuple[Evidence, ...] = ()
    situation: str = ""
    """One of `SITUATIONS`, or `ANIMAL`, where the agent says what it acts on."""
    verdict: Action | None = None
    """What to do about `Frame.thing`, where the agent says so outright."""
    taught: bool = False
    """Whether the verdict is that of an experience that a user added."""
    advice: Advice | None = None
    """What all that comes down to. The stack fills it in."""
    cruise_mps: float | None = None
    """What a fast planner would drive on a free road, if it says."""

    @property
    def has_failed(self) -> bool:
        return self.trajectory is None and self.verdict is None


@dataclass(frozen=True)
class Complexity:
    """The coordinator's rating of a frame, and what follows from it."""

    frame: FrameId
    level: Level
    entropy: float
    selected: Source
    reason: str
    asked: tuple[Source, ...] = ()
    """The agents that must answer this frame."""
    compute_s: float = 0.0
    novelty: float = 0.0
    """Above 1, the pictures are outside the domain of ScpViT's weights. It selects nothing."""
    failure: str = ""
    """Why the frame could not be rated. Then the level and the entropy mean nothing."""
    probabilities: tuple[float, ...] = ()
    """Of each level."""
    factors: tuple[float, ...] = ()
    """What Eq. 1's five are expected to be, each from 0 to 1."""
    about: int | None = None
    """The id of the scene's object that a slow agent is asked about, or would be."""
    request: str = ""
    """While a slow agent is selected in real time: `pending`, or why it is not asked."""


@dataclass(frozen=True, eq=False)
class Step:
    """The published trajectory, and why it is this one."""

    complexity: Complexity
    ego: EgoState
    trajectory: Trajectory
    source: Source
    reason: str
    plan_age_s: float = 0.0
    guided_by: Source | None = None
    answers: tuple[Plan, ...] = ()
    """The plans that reached the supervisor on this frame."""
    compute_s: float = 0.0
    faults: tuple[Fault, ...] = ()
    """All that is wrong now."""
    percept: Percept | None = None
    """The newest that the supervisor had. None where perception does not run, or has not answered yet."""
    advice: tuple[Advice, ...] = ()
    """All that is in force."""
    guided_reasoning: str = ""
    """The planner's, where it drives under advice."""

    @property
    def scene(self) -> Scene | None:
        return self.percept.scene if self.percept else None

    @property
    def fast_reasoning(self) -> str:
        own = (plan.reasoning for plan in reversed(self.answers) if plan.agent == Source.FAST)
        return self.guided_reasoning or next(own, "")

    @property
    def is_rated(self) -> bool:
        return self.source != Source.EXPERT and not self.complexity.failure


@dataclass(frozen=True)
class Control:
    frame: FrameId
    steering_rad: float
    """Front wheel angle, left positive."""
    acceleration_mps2: float
    compute_s: float = field(default=0.0, compare=False)
