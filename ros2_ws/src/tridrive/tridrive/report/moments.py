"""`moments.json`: the hardest moments of a run."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, ValidationError

from tridrive.core.errors import InputError
from tridrive.core.files import read_json, write_json
from tridrive.core.records import Level
from tridrive.core.section import FormatVersion

FILE_NAME = "moments.json"


class Moment(BaseModel):
    folder: str = ""
    """Of the route or recording, within a run of several."""
    time_s: float
    """On the report's axis."""
    hardness: float
    level: Level | None
    factors: dict[str, float]
    sentence: str
    picture: str
    """A `data:` address, or nothing."""


class _File(BaseModel):
    format_version: FormatVersion = 1
    moments: list[Moment]


def write_moments(folder: Path, moments: Sequence[Moment]) -> None:
    write_json(folder / FILE_NAME, _File(moments=list(moments)).model_dump(mode="json"))


def read_moments(path: Path) -> list[Moment]:
    try:
        return _File.model_validate(read_json(path)).moments
    except ValidationError as error:
        raise InputError(f"{path}: not a run's moments; `tridrive report` on its folder writes it again") from error


def clock_text(time_s: float) -> str:
    minutes, seconds = divmod(round(time_s, 1), 60)
    return f"{minutes:.0f}:{seconds:04.1f}" if minutes else f"{seconds:.1f} s"
