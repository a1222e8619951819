"""Whether a vehicle's topics are fit to drive by."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from tridrive.core.errors import InputError, TridriveError
from tridrive.core.resources import config_dir
from tridrive.core.settings import Profile
from tridrive.doctor.checks import Check
from tridrive.doctor.ros import BUFFER_BYTES, Facts, probe
from tridrive.launch.dds import PROFILES
from tridrive.launch.parameters import parameters_for

LEAST_RATE_HZ = 5.0


def verdict(its: Sequence[Facts], newest_age_s: float, timeout_s: float) -> str:
    """Of the topics of one camera or sensor."""
    role, sources = its[0]["role"], [one for one in its if one["kind"] != "sensor_msgs/CameraInfo"]
    key = f"cameras.{role}.image" if role.startswith("CAM") else f"{role}_topic"
    best = max(sources, key=lambda one: (one["count"], bool(one["offered"])))
    name, offered = best["name"], [kind.replace("/msg/", "/") for kind in best["offered"]]
    if offered and best["kind"] not in offered:
        raise InputError(f"{name} is a {offered[0]} and no {best['kind']}; set {key}, or for a speed speed_type")
    if not best["count"]:
        cause = "has a publisher, but nothing comes; set its QoS to best_effort" if offered else "has no publisher"
        raise InputError(f"{name} {cause}; check its driver and ROS_DOMAIN_ID, or set {key}")
    if "error" in best:
        raise InputError(f"{name}: {best['error']}; set the driver to bgr8, rgb8, YUYV, Bayer or JPEG")
    if role != "gnss" and best["rate_hz"] < LEAST_RATE_HZ:
        remedy = f"give its driver {PROFILES}=config/dds/vehicle.xml, and set net.core.rmem_max={BUFFER_BYTES}"
        raise InputError(f"{name} comes at {best['rate_hz']:.1f} Hz; if it is sent faster, {remedy}")
    if role != "gnss" and (behind_s := best.get("age_s", newest_age_s) - newest_age_s) > timeout_s:
        raise InputError(f"{name} is stamped {behind_s:.1f} s behind the newest input; synchronise the clocks")
    blind = any(not one["count"] for one in its if one not in sources)
    parts = (name, best.get("holds"), f"{best['rate_hz']:.0f} Hz", "no camera_info, so the rig's lens" * blind)
    return ", ".join(filter(None, parts))


def _failed(error: TridriveError) -> str:
    raise error


def topic_checks(profile: Profile, file: Path) -> Iterator[Check]:
    """On the user's own domain, with the topics that the file gives frame_sync."""
    parameters = {**parameters_for("frame_sync", file), "lockstep": True, "listen": True}
    try:
        heard = probe({PROFILES: os.environ.get(PROFILES, str(config_dir() / "dds/vehicle.xml"))}, parameters)["topics"]
    except TridriveError as error:
        yield Check("topics", partial(_failed, error))
        return
    newest_age_s = min((one["age_s"] for one in heard if "age_s" in one), default=0.0)
    for role, its in groupby(heard, key=lambda one: one["role"]):
        yield Check(role, partial(verdict, list(its), newest_age_s, profile.safety.input_timeout_s))
