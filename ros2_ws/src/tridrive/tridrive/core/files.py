"""Finding and reading what users write, and writing so that a kill leaves no half file."""

from __future__ import annotations

import codecs
import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError

import yaml
from defusedxml import DefusedXmlException, ElementTree

from tridrive.core.errors import InputError

MAX_YAML_BYTES = 1 << 20
MAX_XML_BYTES = 32 << 20
MAX_RECORDS_BYTES = 512 << 20


def read_text(path: Path, max_bytes: int) -> str:
    """Decodes UTF-8, UTF-16 with a byte-order mark, or Windows-1252."""
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from error
    if len(raw) > max_bytes:
        raise InputError(f"{path}: larger than the limit of {max_bytes >> 20} MiB")
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


class _UniqueKeyLoader(yaml.SafeLoader):
    """PyYAML would let a repeated key silently discard the earlier one."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"'{key.value}' is given twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        text = read_text(path, MAX_YAML_BYTES).replace("\N{NO-BREAK SPACE}", " ")  # as pasted from a web page
        content = yaml.load(text, _UniqueKeyLoader)  # noqa: S506 - a SafeLoader
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise InputError(f"{path}: {line}not valid YAML: {error.problem}") from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from error
    if content is not None and not isinstance(content, dict):
        raise InputError(f"{path}: expected 'key: value' lines at the top level")
    return content or {}


def read_xml(path: Path) -> Element:
    try:
        root: Element = ElementTree.fromstring(read_text(path, MAX_XML_BYTES).lstrip())
    except ParseError as error:
        raise InputError(f"{path}: not valid XML: {error}") from error
    except DefusedXmlException as error:
        raise InputError(f"{path}: XML entities are not accepted; write their text in place") from error
    return root


def read_json(path: Path, max_bytes: int | None = None) -> Any:
    """With a limit, it is taken as a user's file, in any encoding of `read_text`."""
    try:
        return json.loads(path.read_bytes() if max_bytes is None else read_text(path, max_bytes))
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror})") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not valid JSON ({error})") from error


def read_records(path: Path) -> list[Any]:
    """A JSON list, a single record, or a record on each line."""
    text, place = read_text(path, MAX_RECORDS_BYTES), ""
    try:
        if text.lstrip().startswith("[") or path.suffix.lower() == ".json":
            whole = json.loads(text)
            return whole if isinstance(whole, list) else [whole]
        records: list[Any] = []
        for number, line in enumerate(re.split("\r\n?|\n", text), 1):
            place = f"line {number}: "
            records += [json.loads(line)] if line.strip() else []
    except (ValueError, RecursionError) as error:
        cause = error.msg if place and isinstance(error, json.JSONDecodeError) else error
        raise InputError(f"{path}: {place}not valid JSON ({cause})") from error
    return records


def write_atomically(path: Path, content: str | bytes) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    partial.write_bytes(content.encode() if isinstance(content, str) else content)
    partial.replace(path)


def write_json(path: Path, content: object) -> None:
    write_atomically(path, json.dumps(content, indent=2, allow_nan=False) + "\n")


def require_version(path: Path, found: object, supported: int) -> None:
    if str(found) != str(supported):
        raise InputError(f"{path}: format version {found}, but this tridrive reads version {supported}; upgrade it")


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot create this folder ({error.strerror})") from error


def files_under(folder: Path) -> Iterator[Path]:
    """Relative to it, in order, without hidden ones. Linked folders are followed once."""
    seen = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := Path(parent).resolve()) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        yield from (Path(parent, name).relative_to(folder) for name in sorted(names) if not name.startswith("."))


def file_key(*paths: Path) -> str:
    stamps = [(str(path.resolve()), path.stat().st_mtime_ns) for path in paths if path.exists()]
    return hashlib.sha256(repr(stamps).encode()).hexdigest()


def model_key(path: Path) -> str:
    """Of a file, or of a folder and the files in it."""
    return file_key(path, *sorted(path.glob("*")))


def sha256_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Nested values under dotted names."""
    for key, value in values.items():
        yield from flattened(value, f"{prefix}{key}.") if isinstance(value, dict) else [(f"{prefix}{key}", value)]
