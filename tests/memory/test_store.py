import sqlite3
from contextlib import closing

import numpy as np
import pytest

from tridrive.core.errors import InputError
from tridrive.core.records import Decision, PathAction, SpeedAction
from tridrive.memory.experience import Experience
from tridrive.memory.recall import Memory
from tridrive.memory.store import ExperienceStore, write_store

KEYS = np.random.default_rng(0).normal(size=(20, 8)).astype(np.float32)
STOP = Decision(SpeedAction.STOP, PathAction.STRAIGHT)
EXPERIENCES = [Experience(f"drive {index % 4}", f"'moment' {index}", "", STOP, "detect") for index in range(20)]


@pytest.fixture
def path(tmp_path):
    write_store(tmp_path / "my memory?.sqlite", EXPERIENCES, KEYS, {"encoder": "other"})
    return tmp_path / "my memory?.sqlite"


def test_search_agrees_with_brute_force(path):
    centred = KEYS - KEYS.mean(0)
    order = np.argsort(-centred @ centred[5] / np.linalg.norm(centred, axis=1))
    assert ExperienceStore(path).search(KEYS[5], 3, "new") == [EXPERIENCES[index] for index in order[:3]]


def test_a_query_never_sees_its_own_drive(path):
    found = ExperienceStore(path).search(KEYS[5], 99, "drive 1")
    assert len(found) == 15
    assert "drive 1" not in {experience.drive for experience in found}


def test_an_empty_store_finds_nothing(tmp_path):
    write_store(tmp_path / "empty", [], KEYS[:0], {})
    assert ExperienceStore(tmp_path / "empty").search(KEYS[0], 3, "") == []


def test_another_encoder_a_newer_format_and_junk_are_refused(path, profile):
    with pytest.raises(InputError, match="built with encoder 'other'"):
        Memory(profile.memory.model_copy(update={"store": str(path)}))
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(InputError, match="format version 2"):
        ExperienceStore(path)
    path.write_text("junk" * 100)
    with pytest.raises(InputError, match="not a memory"):
        ExperienceStore(path)
