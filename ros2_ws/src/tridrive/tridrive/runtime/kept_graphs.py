"""Keeps ONNX graphs in the user's cache. Making one takes seconds, and often torch; opening it takes neither."""

from __future__ import annotations

import hashlib
import inspect
import shutil
import tempfile
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from tridrive.core.files import model_key
from tridrive.core.resources import cache_dir
from tridrive.runtime.sessions import onnx_session

MOST_BYTES = 3 << 30  # about three sets of the default models; those that were used longest ago go first
MODEL, TENSORS, CHECKSUM = "model.onnx", "tensors", "checksum"
_PACKAGE = Path(__file__).parents[1]


def kept_session(weights: Sequence[Path], part: str, make: Callable[[], bytes], threads: int, code: Any = None) -> Any:
    """Only those files or folders, and the room that holds the function `code` or `make`, may decide the graph."""
    source = Path(inspect.getfile(code or make))
    rooms = ("core", "runtime", *(room.name for room in source.parents if room.parent == _PACKAGE))
    origin = repr((part, [model_key(path) for path in weights], _code_key(rooms)))
    folder = cache_dir() / "graphs" / hashlib.sha256(origin.encode()).hexdigest()[:24]
    with suppress(OSError):
        if (folder / CHECKSUM).read_bytes() == _checksum(folder):
            (folder / CHECKSUM).touch()
            return onnx_session(folder / MODEL, threads)
    model = make()
    with suppress(OSError):
        _keep(model, folder)
    return onnx_session(model, threads)


@cache
def _code_key(rooms: tuple[str, ...]) -> str:
    code = b"".join(file.read_bytes() for room in rooms for file in sorted((_PACKAGE / room).rglob("*.py")))
    return f"{version('torch')} {version('transformers')} {hashlib.sha256(code).hexdigest()}"


def _checksum(folder: Path) -> bytes:
    total = 0
    for path in filter(Path.exists, (folder / MODEL, folder / TENSORS)):
        with path.open("rb") as file:
            for block in iter(partial(file.read, 1 << 20), b""):
                total = zlib.crc32(block, total)
    return b"%d" % total


def _keep(model: bytes, folder: Path) -> None:
    """With its tensors in a file of their own, which ONNX Runtime maps instead of reading."""
    import onnx

    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as scratch:
        (made := Path(scratch, "graph")).mkdir()
        onnx.save_model(onnx.load_from_string(model), made / MODEL, save_as_external_data=True, location=TENSORS)
        (made / CHECKSUM).write_bytes(_checksum(made))
        shutil.rmtree(folder, ignore_errors=True)
        made.rename(folder)
    held_bytes = 0
    for mark in sorted(folder.parent.glob(f"*/{CHECKSUM}"), key=lambda path: -path.stat().st_mtime):
        if (held_bytes := held_bytes + sum(one.stat().st_size for one in mark.parent.iterdir())) > MOST_BYTES:
            shutil.rmtree(mark.parent)
