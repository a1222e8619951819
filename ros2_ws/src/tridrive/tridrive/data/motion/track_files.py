"""A GPX or CSV file of where a car was, or of how fast it went."""

from __future__ import annotations

import csv
import io
import math
import re
from collections.abc import Iterator, Mapping
from datetime import datetime, timezone
from itertools import islice
from pathlib import Path

from dateutil.parser import parse as parse_date

from tridrive.core.errors import InputError
from tridrive.core.files import MAX_XML_BYTES, read_text, read_xml

SUFFIXES = (".gpx", ".csv")
Row = dict[str, float]
"""`time`, and any of `latitude`, `longitude`, `x`, `y` and `speed`, in seconds, degrees, metres and m/s."""
TITLE_LINES = 100
_NO_VALUE = ("", "n/a", "na", "null", "none")
_KMH, _MPH = 1 / 3.6, 0.44704
_HEADINGS = {
    **dict.fromkeys(("time", "t", "times", "seconds", "timestamp", "timestamps", "datetime", "timeutc"), ("time", 1.0)),
    **dict.fromkeys(("timems", "timestampms"), ("time", 1e-3)),
    **dict.fromkeys(("timens", "timestampns", "stampns"), ("time", 1e-9)),
    **dict.fromkeys(("lat", "latitude", "latdeg", "latitudedeg"), ("latitude", 1.0)),
    **dict.fromkeys(("lon", "lng", "long", "longitude", "londeg", "longitudedeg"), ("longitude", 1.0)),
    **dict.fromkeys(("x", "xm", "east"), ("x", 1.0)),
    **dict.fromkeys(("y", "ym", "north"), ("y", 1.0)),
    **dict.fromkeys(("speed", "speedmps", "speedms"), ("speed", 1.0)),
    **dict.fromkeys(("speedkmh", "speedkph"), ("speed", _KMH)),
    "speedmph": ("speed", _MPH),
}
"""By their letters alone, each with what it holds and its unit."""


def read_rows(path: Path) -> list[Row]:
    rows = []
    for place, texts in _points(path) if path.suffix.lower() == ".gpx" else _lines(path):
        row = {}
        for heading, text in texts.items():
            if (known := _HEADINGS.get(_letters(heading))) and text.strip().lower() not in _NO_VALUE:
                try:
                    row[known[0]] = _number(text, is_time=known[0] == "time") * known[1]
                except (ValueError, OverflowError) as error:
                    raise InputError(f"{path}: {place}: {heading.strip()} cannot be {text!r:.40}") from error
        if abs(row.get("latitude", 0)) > 90 or abs(row.get("longitude", 0)) > 360:
            raise InputError(f"{path}: {place}: the latitude and longitude must be in degrees")
        rows.append({name: value for name, value in row.items() if math.isfinite(value)})
    return rows


def seconds_of(date: str) -> float:
    """Since 1970. Without a zone it is in UTC."""
    try:
        moment = datetime.fromisoformat(date)  # thirty times as fast
    except ValueError:
        moment = parse_date(date, default=datetime(1970, 1, 1))
    return moment.replace(tzinfo=moment.tzinfo or timezone.utc).timestamp()


def _number(text: str, *, is_time: bool) -> float:
    if is_time and ":" in text:
        return seconds_of(text.strip())
    return float(text.replace(",", ".").replace("\N{MINUS SIGN}", "-"))


def _letters(heading: str) -> str:
    return re.sub("[^a-z]", "", heading.rpartition("}")[2].lower())


def _points(path: Path) -> Iterator[tuple[str, Mapping[str, str]]]:
    for number, point in enumerate(read_xml(path).iterfind(".//{*}trkpt"), 1):
        yield f"point {number}", {**point.attrib, "time": point.findtext("{*}time", "")}


def _lines(path: Path) -> Iterator[tuple[str, Mapping[str, str]]]:
    """The heading row is the first that names a time and something else. A logger may write a title above it."""
    text = io.StringIO(read_text(path, MAX_XML_BYTES), newline=None)
    try:
        for above, line in enumerate(islice(text, TITLE_LINES), 1):
            delimiter = max(",;\t", key=line.count)
            headings = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            if {_HEADINGS[one][0] for one in map(_letters, headings) if one in _HEADINGS} > {"time"}:
                lines = csv.reader(text, delimiter=delimiter, skipinitialspace=True)
                for cells in lines:
                    yield f"line {above + lines.line_num}", dict(zip(headings, cells, strict=False))
                return
    except csv.Error as error:
        raise InputError(f"{path}: not valid CSV ({error})") from error
