"""The real tools, for work that asks about the same pictures again and again."""

from __future__ import annotations

import hashlib
from functools import cache, partial

from tridrive.core.cache import Cache
from tridrive.core.camera import Camera, Picture
from tridrive.core.reprojection import calibration_key
from tridrive.core.settings import Profile
from tridrive.data.demonstrations import ToolUse, found_in
from tridrive.stack.boxes import build_tools
from tridrive.tools.results import CallTool, ToolCall, ToolResult


def cached_tools(profile: Profile) -> CallTool:
    """The detectors load only when a result is missing."""
    stored, tools = Cache(profile.labels.cache), cache(partial(build_tools, profile))
    models = profile.tools.model_dump(include={"detector", "open_detector", "range_m"})

    def call_tool(call: ToolCall, picture: Picture, camera: Camera) -> ToolResult:
        key = f"tool {models} {call} {calibration_key([camera])!r} {hashlib.sha256(picture.tobytes()).hexdigest()}"
        if (use := stored.get(key)) is None:
            if (result := tools()(call, picture, camera)).error:
                return result
            stored.put(key, use := ToolUse(name=call.name, found=found_in(result)).model_dump(mode="json"))
        return ToolUse.model_validate(use).result

    return call_tool
