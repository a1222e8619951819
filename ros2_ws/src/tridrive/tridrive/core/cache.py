"""Results that cost inference, kept by key so that long work resumes and nothing is computed twice."""

from __future__ import annotations

import hashlib
import json
import sqlite3
from pathlib import Path
from typing import Any

from tridrive.core.errors import InputError
from tridrive.core.files import make_folder
from tridrive.core.resources import cache_dir

PATIENCE_S = 60.0


class Cache:
    def __init__(self, folder: str | None) -> None:
        """With no folder it is in the user's cache. Deleting it loses only time."""
        path = (Path(folder).expanduser() if folder else cache_dir()) / "results-1.sqlite"
        make_folder(path.parent)
        try:
            self._database = sqlite3.connect(path, timeout=PATIENCE_S, isolation_level=None)
            self._database.execute("CREATE TABLE IF NOT EXISTS results (key BLOB PRIMARY KEY, value TEXT)")
        except sqlite3.Error as error:
            raise InputError(f"{path}: cannot serve as a cache ({error}); delete it, or set labels.cache") from error

    def get(self, key: str) -> Any:
        row = self._database.execute("SELECT value FROM results WHERE key = ?", (_short(key),)).fetchone()
        return json.loads(row[0]) if row else None

    def put(self, key: str, value: object) -> None:
        self._database.execute("REPLACE INTO results VALUES (?, ?)", (_short(key), json.dumps(value)))


def _short(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()
