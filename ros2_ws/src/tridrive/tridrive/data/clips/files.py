"""A clip's files, in a folder or a `.tar.gz`. An archive is read into memory and never unpacked."""

from __future__ import annotations

import gzip
import json
import re
import shutil
import tarfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from tridrive.core.camera import Picture
from tridrive.core.errors import InputError
from tridrive.core.files import write_json
from tridrive.data.clips.annotations import Annotation
from tridrive.data.pictures import encode_jpeg, read_bytes

ARCHIVES = (".tar.gz", ".tgz")
RECORD = "record.json"
MAX_ARCHIVED_BYTES, MAX_ANNOTATION_BYTES = 2 << 30, 32 << 20
_WANTED = re.compile(r"(?:^|/)(anno/\d+\.json\.gz|camera/rgb_(?:front|back)(?:_left|_right)?/\d+\.jpg)$")


def is_clip(path: Path) -> bool:
    return path.name.lower().endswith(ARCHIVES) if path.is_file() else (path / "anno").is_dir()


def picture_name(camera: str, number: int) -> str:
    return f"camera/rgb_{camera.removeprefix('CAM_').lower()}/{number:05d}.jpg"


@lru_cache(maxsize=1)
def _archived(path: Path, _modified_ns: int) -> dict[str, bytes]:
    members, size = {}, 0
    try:
        with tarfile.open(path, "r|gz") as archive:
            for member in archive:
                if not member.isfile() or not (name := _WANTED.search(member.name)):
                    continue
                if name[1] in members:
                    raise InputError(f"{path}: holds more than one clip; unpack it")
                if (size := size + member.size) > MAX_ARCHIVED_BYTES:
                    raise InputError(f"{path}: its pictures exceed {MAX_ARCHIVED_BYTES >> 30} GiB; unpack it")
                members[name[1]] = file.read() if (file := archive.extractfile(member)) else b""
    except (tarfile.TarError, OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: not a whole .tar.gz ({error})") from error
    return members


def read_member(clip: Path, name: str) -> bytes:
    if clip.is_dir():
        return read_bytes(clip / name)
    members = _archived(clip, clip.stat().st_mtime_ns)
    if name not in members:
        raise InputError(f"{clip}: {name} is missing")
    return members[name]


def read_annotations(clip: Path) -> dict[int, Annotation]:
    """By frame number, ascending."""
    found = (
        (path.relative_to(clip).as_posix() for path in clip.glob("anno/*"))
        if clip.is_dir()
        else _archived(clip, clip.stat().st_mtime_ns)
    )
    names = {int(digits[1]): name for name in found if (digits := re.fullmatch(r"anno/(\d+)\.json\.gz", name))}
    annotations = {}
    for number, name in sorted(names.items()):
        try:
            text = zlib.decompressobj(wbits=31).decompress(read_member(clip, name), MAX_ANNOTATION_BYTES)
            annotations[number] = json.loads(text)
        except (zlib.error, ValueError) as error:
            raise InputError(f"{clip}: {name} is damaged, or larger than {MAX_ANNOTATION_BYTES >> 20} MiB") from error
    return annotations


def write_clip(
    clip: Path, frames: Iterable[tuple[Mapping[str, Picture], Annotation]], record: Callable[[], object] | None = None
) -> None:
    """The folder appears only once it is whole. `record` tells how the drive ended, once the frames have run out."""
    partial = clip.with_name(f".{clip.name}.partial")
    shutil.rmtree(partial, ignore_errors=True)
    (partial / "anno").mkdir(parents=True)
    for number, (pictures, annotation) in enumerate(frames):
        for camera, picture in pictures.items():
            path = partial / picture_name(camera, number)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(encode_jpeg(picture))
        (partial / f"anno/{number:05d}.json.gz").write_bytes(gzip.compress(json.dumps(annotation).encode(), 3, mtime=0))
    if record:
        write_json(partial / RECORD, record())
    partial.rename(clip)
