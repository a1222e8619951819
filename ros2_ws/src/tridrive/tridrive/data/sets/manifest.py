"""A hybrid set: a YAML file that lists several sources."""

from __future__ import annotations

import difflib
from pathlib import Path
from typing import Literal

from pydantic import PositiveInt, ValidationError, field_validator

from tridrive.core.errors import InputError
from tridrive.core.files import read_yaml, require_version
from tridrive.core.section import Section
from tridrive.data.corruptions import Corruption

FORMAT_VERSION = 1
_PATHS = ("path", "pictures", "nuscenes")


class Source(Section):
    path: Path
    split: Literal["train", "validation", "test"] | None = None
    every: PositiveInt = 1
    corrupt: Corruption | None = None
    pictures: Path | None = None
    """Where a QA file's picture paths count from."""
    nuscenes: Path | None = None
    """The root that has nuScenes-C's labels."""

    @field_validator("corrupt", mode="before")
    @classmethod
    def _parsed(cls, given: object) -> object:
        return Corruption.parse(given) if isinstance(given, str) else given

    @field_validator("split", mode="before")
    @classmethod
    def _in_any_spelling(cls, given: object) -> object:
        return {"val": "validation"}.get(given.lower(), given.lower()) if isinstance(given, str) else given


def is_manifest(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() in (".yaml", ".yml")


def read_manifest(path: Path) -> list[Source]:
    """Its paths count from its own folder."""
    content = read_yaml(path)
    require_version(path, content.pop("format_version", FORMAT_VERSION), FORMAT_VERSION)
    if set(content) != {"sources"} or not isinstance(content["sources"], list) or not content["sources"]:
        raise InputError(f"{path}: a manifest has a list of `sources`, each with a `path`, and nothing else")
    sources = []
    for number, given in enumerate(content["sources"], 1):
        entry = dict(given) if isinstance(given, dict) else {"path": given}
        for key in _PATHS:
            if isinstance(entry.get(key), str | int):
                entry[key] = path.parent / Path(str(entry[key]).replace("\\", "/")).expanduser()
        try:
            sources.append(Source.model_validate(entry))
        except ValidationError as error:
            raise InputError(f"{path}: source {number}: {_problem(error)}") from error
        except InputError as error:
            raise InputError(f"{path}: source {number}: {error}") from error
    return sources


def _problem(error: ValidationError) -> str:
    problem = min(error.errors(), key=lambda one: one["type"] != "extra_forbidden")
    key = str(problem["loc"][0])
    if problem["type"] == "extra_forbidden":
        (nearest,) = difflib.get_close_matches(key.lower(), Source.model_fields, n=1, cutoff=0.0)
        return f"unknown key '{key}'; did you mean '{nearest}'?"
    return f"{key}: {problem['msg']}"
