"""The shape of a profile. The values, and what each means, are in `config/profiles/cpu.yaml`."""

from __future__ import annotations

from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import Field, JsonValue, NonNegativeFloat, PositiveFloat, PositiveInt, field_validator

from tridrive.core.faults import parse_injection
from tridrive.core.records import Level
from tridrive.core.rig import Rig
from tridrive.core.section import FormatVersion, Fraction, Pixels, Section
from tridrive.core.vehicle import Vehicle


class OnDevice(Section):
    device: Annotated[str, Field(pattern=r"^(cpu|cuda(:\d+)?)$")]
    threads: PositiveInt


class OnRuntime(OnDevice):
    runtime: Literal["auto", "torch", "onnx"]


class PerceptionSettings(OnRuntime):
    weights: str | None
    take_turns: bool


class CoordinatorSettings(OnRuntime):
    kind: Literal["auto", "factors", "scpvit"]
    weights: str
    entropy_threshold: NonNegativeFloat | None
    confidence_threshold: Fraction | None
    score_thresholds: tuple[Fraction, Fraction]

    @field_validator("score_thresholds")
    @classmethod
    def _are_in_order(cls, thresholds: tuple[float, float]) -> tuple[float, float]:
        if thresholds[0] > thresholds[1]:
            raise ValueError("the lower threshold comes first")
        return thresholds


class LabelSettings(Section):
    factor_weights: Annotated[tuple[NonNegativeFloat, ...], Field(min_length=5, max_length=5)]
    cache: str | None

    @field_validator("factor_weights")
    @classmethod
    def _weigh_something(cls, weights: tuple[float, ...]) -> tuple[float, ...]:
        if not any(weights):
            raise ValueError("at least one must be above 0")
        return weights


BUILT_IN, SHIPPED = "built_in", "shipped"


class TierSettings(OnDevice):
    planner: str
    options: dict[str, JsonValue]


class FastSettings(TierSettings, OnRuntime):
    weights: str
    cruise_mps: Annotated[float, Field(ge=0, le=30)] | None
    min_object_score: Fraction
    boldness: Annotated[float, Field(gt=0, lt=1)]
    as_published_agent: bool
    precision: Literal["auto", "float32", "bfloat16", "float16"]


COMPACT, PROMPTED = "compact", "prompted"


class VlmSettings(TierSettings):
    model: str
    adapter: str | None
    format: str | None
    precision: Literal["auto", "float32", "bfloat16", "float16", "int8", "int4"]
    horizon_s: Annotated[int, Field(ge=3, le=8)]
    max_pixels: Annotated[int, Field(ge=64 * 64, le=4096 * 4096)]
    constrained: bool
    timeout_s: PositiveFloat
    server: str | None
    server_kind: Literal["openai", "vllm", "sglang", "llama.cpp", "ollama"]

    @field_validator("adapter")
    @classmethod
    def _may_be_none(cls, adapter: str | None) -> str | None:
        return None if adapter is None or adapter.lower() == "none" else adapter

    @field_validator("server")
    @classmethod
    def _is_an_address(cls, server: str | None) -> str | None:
        url = urlsplit(server or "")
        if server is not None and (url.scheme not in ("http", "https") or not url.hostname or url.port == 0):
            raise ValueError("expected an address such as http://localhost:8000/v1")
        if "@" in url.netloc:
            raise ValueError("a run folder records the address, so give the key in TRIDRIVE_API_KEY instead")
        return server

    @property
    def lora(self) -> str | None:
        """A chat model's adapter. The shipped ones know only the compact format."""
        return None if self.adapter == "shipped" else self.adapter

    @property
    def wording(self) -> dict[str, object]:
        """What a compact adapter must have been trained with."""
        return {"horizon_s": self.horizon_s}


class SmartSettings(VlmSettings):
    decision_first: bool

    @property
    def wording(self) -> dict[str, object]:
        return {**super().wording, "decision_first": self.decision_first}


class DeepSettings(VlmSettings):
    tool_calls: Annotated[int, Field(ge=0, le=8)]
    boxes: Literal["auto", "pixels", "thousandths", "thousandths_rows_first"]


class MemorySettings(OnRuntime):
    store: str | None
    encoder: str
    top_k: Annotated[int, Field(ge=0, le=16)]
    relevance: Fraction
    close_match: Fraction


class ToolSettings(OnRuntime):
    detector: str | None
    open_detector: str | None
    range_m: PositiveFloat
    timeout_s: PositiveFloat


RULE_DRIVERS = ("expert", "follower")
"""They read the simulator's true state, and need no stack."""


class RoutingSettings(Section):
    agent: Literal["auto", "fast", "smart", "deep", "expert", "follower"]
    schedule: Literal["realtime", "blocking"]
    fallback: bool
    dwell_s: NonNegativeFloat
    budget: NonNegativeFloat | None
    burst: PositiveInt
    latency_s: NonNegativeFloat | Literal["measured"]
    request_interval_s: NonNegativeFloat
    blocking_rate_hz: PositiveFloat
    watchdog_s: PositiveFloat

    def delay_s(self, measured_s: float) -> float:
        """In lockstep: how long after its picture a slow answer counts as having arrived."""
        if self.schedule == "blocking":
            return 0.0
        return measured_s if self.latency_s == "measured" else self.latency_s


class SupervisorSettings(Section):
    enabled: bool
    obey_slow_agents: bool | None
    fresh_s: PositiveFloat
    fresh_frames: PositiveFloat
    collision_horizon_s: PositiveFloat
    box_tolerance_m: NonNegativeFloat
    corridor_m: PositiveFloat
    keep_pace: bool
    stop_braking_mps2: PositiveFloat


class SafetySettings(Section):
    input_timeout_s: PositiveFloat
    recovery_s: NonNegativeFloat
    supervisor_timeout_s: PositiveFloat
    control_rate_hz: Annotated[float, Field(ge=5, le=200)]


class SimSettings(Section):
    rate_hz: Annotated[int, Field(ge=5, le=100)]
    picture_size: tuple[Pixels, Pixels]
    traffic: Annotated[int, Field(ge=0, le=200)]
    time_limit_s: PositiveFloat | None
    towns: str | None
    hide_actors: bool


Port = Annotated[int, Field(ge=1, le=65535)]


class CarlaSettings(Section):
    host: str
    port: Port
    traffic_manager_port: Port
    timeout_s: PositiveFloat
    controller: Literal["ours", "pid"]
    full_steer_curvature: PositiveFloat
    cruising_throttle: Fraction
    throttle_mps2: PositiveFloat
    full_brake_mps2: PositiveFloat


class SftSettings(Section):
    learning_rate: PositiveFloat
    batch: PositiveInt
    epochs: PositiveFloat


class GrpoSettings(SftSettings):
    group: Annotated[int, Field(ge=2, le=64)]
    beta: NonNegativeFloat
    clip: Fraction
    format_weight: NonNegativeFloat
    reward: str


class TrainingSettings(Section):
    method: Literal["lora", "full"]
    lora_rank: Annotated[int, Field(ge=1, le=256)]
    precision: Literal["auto", "float32", "bfloat16"]
    deep_levels: Annotated[tuple[Level, ...], Field(min_length=1)]
    sft: SftSettings
    grpo: GrpoSettings


class Profile(Section):
    format_version: FormatVersion
    vehicle: Vehicle
    rig: Rig
    routing: RoutingSettings
    perception: PerceptionSettings
    coordinator: CoordinatorSettings
    labels: LabelSettings
    fast: FastSettings
    smart: SmartSettings
    deep: DeepSettings
    memory: MemorySettings
    tools: ToolSettings
    supervisor: SupervisorSettings
    safety: SafetySettings
    faults: tuple[str, ...]
    sim: SimSettings
    carla: CarlaSettings
    training: TrainingSettings

    @field_validator("faults")
    @classmethod
    def _can_be_injected(cls, specs: tuple[str, ...]) -> tuple[str, ...]:
        for spec in specs:
            parse_injection(spec)
        return specs

    def tier(self, agent: str) -> TierSettings:
        return {"fast": self.fast, "smart": self.smart, "deep": self.deep}[agent]

    def is_built_in(self, agent: str) -> bool:
        return self.tier(agent).planner == BUILT_IN

    @property
    def uses_scene_planner(self) -> bool:
        return self.is_built_in("fast") and self.fast.weights == SHIPPED

    @property
    def uses_vad(self) -> bool:
        return self.is_built_in("fast") and not self.uses_scene_planner

    @property
    def perceives(self) -> bool:
        """Whether perception runs. A VAD reads no scene, so beside it only the supervisor and the routing do."""
        is_read = self.supervisor.enabled or not self.uses_vad or self.routing.agent == "auto"
        is_needed = self.uses_scene_planner or self.coordinator.kind == "factors"
        return is_needed or (is_read and self.perception.weights is not None)

    @property
    def uses_scpvit(self) -> bool:
        if self.coordinator.kind == "auto":
            return self.coordinator.weights != SHIPPED or not self.perceives
        return self.coordinator.kind == "scpvit"
