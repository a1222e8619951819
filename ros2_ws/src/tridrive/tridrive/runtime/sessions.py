"""Opens ONNX Runtime, with its telemetry off."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any


def onnx_session(model: bytes | Path, threads: int) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = threads, 3
    options.add_session_config_entry("session.force_spinning_stop", "1")  # between runs, other boxes need the cores
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
