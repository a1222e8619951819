"""Reads a checkpoint's wording from a format file, or learns it from the QA records that it was trained on."""

from __future__ import annotations

import re
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tridrive.core.errors import InputError, first_problem
from tridrive.core.files import read_records, require_version
from tridrive.core.records import STEPS
from tridrive.vlm.wire import CAN_FIELDS, PLACE_FIELDS, WireFormat

_DECIMAL = re.compile(r"(?:(?<!t)-)?\d+\.\d+")
_ENTRY_START = re.compile(r"(?=\(t-\d+\.\d+s\))")
_POINT = re.compile(r"\[-?\d+\.\d+, ?-?\d+\.\d+\]")


def read_wire_format(path: Path) -> WireFormat:
    records = [record for record in read_records(path) if isinstance(record, dict)]
    if len(records) == 1 and "messages" not in records[0]:
        require_version(path, records[0].get("format_version", 1), 1)
        try:
            return WireFormat.model_validate(records[0] | {"format_version": 1})
        except ValidationError as error:
            raise InputError(f"{path}: {first_problem(error)}") from error
    without_can = None
    for wire in filter(None, map(_learnt, records)):
        if wire.entry != wire.entry_without_can:
            return wire
        without_can = without_can or wire
    if without_can is None:
        raise InputError(
            f"{path}: no record has one picture, two or more past states and {STEPS} future points in Impromptu-VLA's "
            "nuScenes layout; give a format file instead"
        )
    return without_can


def _learnt(record: dict[str, Any]) -> WireFormat | None:
    """None unless the format gives this record's prompt back byte for byte."""
    try:
        said = {message["role"].lower(): message["content"] + "" for message in reversed(record["messages"])}
        head, *texts = _ENTRY_START.split(said["user"])
        entries = [dict(zip(CAN_FIELDS, map(float, _DECIMAL.findall(text)), strict=False)) for text in texts]
        # A template for the last entry and the one before: they part where the separator and the tail begin.
        before, last = (_template(text, CAN_FIELDS) for text in texts[-2:])
        entry = last[: len(list(takewhile(lambda both: both[0] == both[1], zip(before, last, strict=False))))]
        points = list(_POINT.finditer(answer := said["assistant"]))
        (separator,) = {answer[one.end() : other.start()] for one, other in pairwise(points)}
        wire = WireFormat(
            **({"system": said["system"]} if "system" in said else {}),
            user_head=head.replace(repr(entries[0]["age"]), "{seconds}", 1),
            entry=entry,
            entry_without_can=entry[: entry.index("{y}") + len("{y}]")],
            entry_separator=before[len(entry) :],
            user_tail=last[len(entry) :],
            answer_head=answer[: points[0].start()],
            answer_point=_template(points[0][0], PLACE_FIELDS[1:]),
            answer_separator=separator,
            answer_tail=answer[points[-1].end() :],
        )
        return wire if len(points) == STEPS and wire.prompt(entries) == said["user"] else None
    except (KeyError, TypeError, ValueError, AttributeError, IndexError):
        return None


def _template(text: str, fields: tuple[str, ...]) -> str:
    left = list(fields)
    return _DECIMAL.sub(lambda _: f"{{{left.pop(0)}}}", text)
