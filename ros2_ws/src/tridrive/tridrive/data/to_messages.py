"""Records as ROS messages. The same code serves rclpy and bags: only the maker of messages differs."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any

import numpy as np

from tridrive.core.camera import Camera, Picture
from tridrive.core.clock import NS_PER_S
from tridrive.core.faults import Fault
from tridrive.core.geometry import Array, Pose
from tridrive.core.records import (
    Advice,
    Complexity,
    Control,
    Decision,
    DetectedObject,
    EgoState,
    Evidence,
    Frame,
    FrameId,
    Observation,
    Percept,
    Plan,
    Step,
    Trajectory,
)
from tridrive.core.scene import Conditions, Light, Road, SceneObject, StopLine
from tridrive.memory.experience import Experience
from tridrive.tools.results import Finding

Message = Any
Maker = Callable[..., Message]
"""Takes a type such as `std_msgs/Header`, and every field by name."""


def _floats(values: object) -> Array:
    return np.array(values, dtype=np.float64).ravel()


def _optional(value: float | None, kind: type) -> Array:
    return np.array([] if value is None else [value], dtype=kind)


class Encoder:
    def __init__(self, make: Maker) -> None:
        self._make = make

    def time(self, stamp_ns: int) -> Message:
        return self._make("builtin_interfaces/Time", sec=stamp_ns // NS_PER_S, nanosec=stamp_ns % NS_PER_S)

    def header(self, stamp_ns: int, frame_id: str) -> Message:
        return self._make("std_msgs/Header", stamp=self.time(stamp_ns), frame_id=frame_id)

    def _xyz(self, kind: str, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Message:
        return self._make(f"geometry_msgs/{kind}", x=float(x), y=float(y), z=float(z))

    def pose(self, pose: Pose) -> Message:
        turn = self._make(
            "geometry_msgs/Quaternion", x=0.0, y=0.0, z=math.sin(pose.yaw_rad / 2), w=math.cos(pose.yaw_rad / 2)
        )
        return self._make("geometry_msgs/Pose", position=self._xyz("Point", pose.x_m, pose.y_m), orientation=turn)

    def image(self, stamp_ns: int, camera: str, picture: Picture) -> Message:
        height, width, _ = picture.shape
        header = self.header(stamp_ns, camera)
        return self._make(
            "sensor_msgs/Image",
            header=header,
            height=height,
            width=width,
            encoding="rgb8",
            is_bigendian=0,
            step=3 * width,
            data=picture.ravel(),
        )

    def compressed_image(self, stamp_ns: int, camera: str, encoded: bytes) -> Message:
        kind = "png" if encoded.startswith(b"\x89PNG") else "jpeg"
        return self._make(
            "sensor_msgs/CompressedImage",
            header=self.header(stamp_ns, camera),
            format=kind,
            data=np.frombuffer(encoded, np.uint8),
        )

    def camera_info(self, stamp_ns: int, camera: Camera) -> Message:
        return self._make(
            "sensor_msgs/CameraInfo",
            header=self.header(stamp_ns, camera.name),
            height=camera.height,
            width=camera.width,
            distortion_model=camera.lens.model,
            d=_floats(camera.lens.padded),
            k=_floats(camera.intrinsics),
            r=_floats(np.eye(3)),
            p=_floats(camera.intrinsics @ np.eye(3, 4)),
            binning_x=0,
            binning_y=0,
            roi=self._make("sensor_msgs/RegionOfInterest", x_offset=0, y_offset=0, height=0, width=0, do_rectify=False),
        )

    def odometry(self, ego: EgoState) -> Message:
        twist = self._make(
            "geometry_msgs/Twist", linear=self._xyz("Vector3", ego.speed_mps), angular=self._xyz("Vector3")
        )
        return self._make(
            "nav_msgs/Odometry",
            header=self.header(ego.stamp_ns, "odom"),
            child_frame_id="base_link",
            pose=self._make("geometry_msgs/PoseWithCovariance", pose=self.pose(ego.pose_odom), covariance=np.zeros(36)),
            twist=self._make("geometry_msgs/TwistWithCovariance", twist=twist, covariance=np.zeros(36)),
        )

    def transforms(self, observation: Observation) -> Message:
        """For viewers: odom to base_link, and base_link to each camera."""
        from scipy.spatial.transform import Rotation  # it would add 0.4 s to every node's start

        ego, odom_from_base = observation.ego, np.eye(4)
        odom_from_base[:2, :2], odom_from_base[:2, 3] = ego.pose_odom.rotation, ego.pose_odom.xy
        links = [("odom", "base_link", odom_from_base)]
        links += [("base_link", camera.name, camera.base_from_optical) for camera in observation.cameras]
        stamped = []
        for parent, child, matrix in links:
            x, y, z, w = Rotation.from_matrix(matrix[:3, :3]).as_quat().tolist()
            turn = self._make("geometry_msgs/Quaternion", x=x, y=y, z=z, w=w)
            transform = self._make(
                "geometry_msgs/Transform", translation=self._xyz("Vector3", *matrix[:3, 3]), rotation=turn
            )
            stamped.append(
                self._make(
                    "geometry_msgs/TransformStamped",
                    header=self.header(ego.stamp_ns, parent),
                    child_frame_id=child,
                    transform=transform,
                )
            )
        return self._make("tf2_msgs/TFMessage", transforms=stamped)

    def camera(self, camera: Camera) -> Message:
        return self._make(
            "tridrive_msgs/Camera",
            name=camera.name,
            width=camera.width,
            height=camera.height,
            intrinsics=_floats(camera.intrinsics),
            base_from_optical=_floats(camera.base_from_optical),
            distortion_model=camera.lens.model,
            distortion=_floats(camera.lens.padded),
        )

    def context(self, observation: Observation) -> Message:
        return self._make(
            "tridrive_msgs/Context",
            header=self.header(observation.ego.stamp_ns, "base_link"),
            episode=observation.episode,
            origin=observation.origin,
            command=str(observation.route.command),
            target_base_m=_floats(observation.route.target_base_m),
            cameras=[self.camera(camera) for camera in observation.cameras],
        )

    def frame_id(self, identity: FrameId) -> Message:
        return self._make(
            "tridrive_msgs/FrameId",
            episode=identity.episode,
            number=identity.number,
            stamp=self.time(identity.stamp_ns),
        )

    def _ego(self, ego: EgoState) -> Message:
        return self._make(
            "tridrive_msgs/EgoState",
            stamp=self.time(ego.stamp_ns),
            speed_mps=float(ego.speed_mps),
            **_pose_fields(ego.pose_odom),
        )

    def _faults(self, faults: Iterable[Fault]) -> list[Message]:
        return [self._make("tridrive_msgs/Fault", part=one.part, kind=one.kind, detail=one.detail) for one in faults]

    def frame(self, frame: Frame) -> Message:
        views = [
            self._make(
                "tridrive_msgs/View",
                name=str(view),
                pictures=[self.image(frame.id.stamp_ns, *item) for item in pictures.items()],
            )
            for view, pictures in frame.views.items()
        ]
        return self._make(
            "tridrive_msgs/Frame",
            id=self.frame_id(frame.id),
            ego=self._ego(frame.ego),
            history=[self._ego(ego) for ego in frame.history],
            command=str(frame.route.command),
            target_base_m=_floats(frame.route.target_base_m),
            cameras=[self.camera(camera) for camera in frame.cameras],
            views=views,
            faults=self._faults(frame.faults),
            injected=self._faults(frame.injected),
            origin=frame.origin,
        )

    def complexity(self, complexity: Complexity) -> Message:
        return self._make(
            "tridrive_msgs/Complexity",
            frame=self.frame_id(complexity.frame),
            level=str(complexity.level),
            entropy=complexity.entropy,
            selected=str(complexity.selected),
            reason=complexity.reason,
            asked=[str(agent) for agent in complexity.asked],
            compute_s=complexity.compute_s,
            novelty=complexity.novelty,
            failure=complexity.failure,
            probabilities=_floats(complexity.probabilities),
            factors=_floats(complexity.factors),
            about=_optional(complexity.about, np.int64),
            request=complexity.request,
        )

    def _advice(self, advice: Advice) -> Message:
        return self._make(
            "tridrive_msgs/Advice",
            agent=str(advice.agent),
            action=str(advice.action),
            box_odom=_floats(advice.box_odom.row),
            thing=_optional(advice.thing, np.int64),
            kind=advice.kind,
            side=advice.side,
            speed_mps=float(advice.speed_mps),
            taught=advice.taught,
            refused=advice.refused,
            expires=self.time(advice.expires_ns),
        )

    def _trajectory_fields(self, trajectory: Trajectory | None) -> dict[str, object]:
        if trajectory is None:
            return {"waypoints": [], "step_s": 0.0}
        return {"waypoints": [self._xyz("Point", x, y) for x, y in trajectory.waypoints_m], "step_s": trajectory.step_s}

    def _scene_object(self, found: SceneObject) -> Message:
        return self._make(
            "tridrive_msgs/SceneObject",
            id=int(found.id),
            place_sd_m=float(found.place_sd_m),
            velocity_sd_mps=float(found.velocity_sd_mps),
            unseen_s=float(found.unseen_s),
            **_object_fields(found),
        )

    def percept(self, percept: Percept) -> Message:
        scene = percept.scene
        stop_line = (scene.stop_line if scene else None) or StopLine("", 0.0)
        return self._make(
            "tridrive_msgs/Scene",
            frame=self.frame_id(percept.frame),
            ego=self._ego(percept.ego),
            failure=percept.failure,
            compute_s=percept.compute_s,
            objects=[self._scene_object(found) for found in scene.objects] if scene else [],
            sight_m=_floats(scene.sight_m if scene else ()),
            lights=[self._light(light) for light in scene.lights] if scene else [],
            stop_signal=stop_line.signal,
            stop_along_m=float(stop_line.along_m),
            **{name: float(share) for name, share in asdict(scene.conditions if scene else Conditions()).items()},
            **_road_fields(scene.road if scene else None),
        )

    def _light(self, light: Light) -> Message:
        return self._make(
            "tridrive_msgs/Light",
            signal=light.signal,
            score=float(light.score),
            place_base_m=_floats(light.place_base_m),
        )

    def _evidence(self, one: Evidence) -> Message:
        return self._make(
            "tridrive_msgs/Evidence",
            kind=one.kind,
            text=one.text,
            jpeg=np.frombuffer(one.jpeg, np.uint8),
            camera=one.camera,
            labels=[label for label, _ in one.boxes],
            boxes=_floats([box for _, box in one.boxes]),
        )

    def plan(self, plan: Plan) -> Message:
        return self._make(
            "tridrive_msgs/Plan",
            agent=str(plan.agent),
            frame=self.frame_id(plan.frame),
            anchor=self._ego(plan.anchor),
            objects=[self._make("tridrive_msgs/DetectedObject", **_object_fields(found)) for found in plan.objects],
            reasoning=plan.reasoning,
            situation=plan.situation,
            failure=plan.failure,
            compute_s=plan.compute_s,
            road_m=_floats(np.zeros(0) if plan.road_m is None else plan.road_m),
            faults=self._faults(plan.faults),
            evidence=[self._evidence(one) for one in plan.evidence],
            verdict=str(plan.verdict or ""),
            advice=[self._advice(plan.advice)] if plan.advice else [],
            cruise_mps=_optional(plan.cruise_mps, np.float64),
            **_decision_fields(plan.decision),
            **self._trajectory_fields(plan.trajectory),
        )

    def step(self, step: Step) -> Message:
        return self._make(
            "tridrive_msgs/Trajectory",
            complexity=self.complexity(step.complexity),
            ego=self._ego(step.ego),
            source=str(step.source),
            reason=step.reason,
            plan_age_s=step.plan_age_s,
            guided_by=str(step.guided_by or ""),
            answers=[self.plan(plan) for plan in step.answers],
            compute_s=step.compute_s,
            faults=self._faults(step.faults),
            advice=[self._advice(one) for one in step.advice],
            guided_reasoning=step.guided_reasoning,
            **self._trajectory_fields(step.trajectory),
        )

    def path(self, step: Step) -> Message:
        header = self.header(step.ego.stamp_ns, "base_link")
        poses = [
            self._make("geometry_msgs/PoseStamped", header=header, pose=self.pose(Pose(x, y)))
            for x, y in step.trajectory.with_origin_m
        ]
        return self._make("nav_msgs/Path", header=header, poses=poses)

    def experience(self, found: Experience) -> Message:
        return self._make(
            "tridrive_msgs/Experience",
            drive=found.drive,
            description=found.description,
            reasoning=found.reasoning,
            tool=found.tool,
            verdict=str(found.verdict or ""),
            binds=found.binds,
            similarity=found.similarity,
            thumbnail=np.frombuffer(found.picture, np.uint8),
            **_decision_fields(found.decision),
        )

    def finding(self, found: Finding) -> Message:
        return self._make(
            "tridrive_msgs/Finding",
            label=found.label,
            score=found.score,
            box=_floats(found.box),
            position_base_m=_floats(found.position_base_m),
        )

    def control(self, control: Control) -> Message:
        return self._make(
            "tridrive_msgs/Control",
            frame=self.frame_id(control.frame),
            steering_rad=control.steering_rad,
            acceleration_mps2=control.acceleration_mps2,
            compute_s=control.compute_s,
        )


def _decision_fields(decision: Decision | None) -> dict[str, str]:
    return {
        "speed_action": str(decision.speed) if decision else "",
        "path_action": str(decision.path) if decision else "",
    }


def _object_fields(found: DetectedObject | SceneObject) -> dict[str, object]:
    box = found.box_base
    return {
        "kind": found.kind,
        "score": float(found.score),
        "length_m": float(box.length_m),
        "width_m": float(box.width_m),
        "velocity_mps": _floats(found.velocity_base_mps),
        **_pose_fields(box.centre),
    }


def _road_fields(road: Road | None) -> dict[str, object]:
    return {
        "lane_m": _floats(road.centre_m if road else ()),
        "lane_width_m": float(road.width_m) if road else 0.0,
        "edges_m": _floats(road.edges_m if road else ()),
        "left": road.left.value if road else "",
        "right": road.right.value if road else "",
        "junction_m": _floats((road.junction_m if road else None) or ()),
    }


def _pose_fields(pose: Pose) -> dict[str, float]:
    return {"x_m": float(pose.x_m), "y_m": float(pose.y_m), "yaw_rad": float(pose.yaw_rad)}
