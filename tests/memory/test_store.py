import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from tridrive.core.errors import InputError
from tridrive.core.records import Action, Decision, PathAction, SpeedAction
from tridrive.memory import index
from tridrive.memory.experience import Entry, Experience
from tridrive.memory.recall import Memory
from tridrive.memory.search import Search
from tridrive.memory.store import ExperienceStore, write_store
from tridrive.memory.whitening import fit_whitening, whitened

KEYS = np.random.default_rng(0).normal(size=(40, 8)).astype(np.float32)
STOP = Decision(SpeedAction.STOP, PathAction.STRAIGHT)
ENTRIES = [
    Entry(Experience(f"train/drive {number % 4}", f"'moment' {number}", "", STOP, "detect", {"frame": number}), key)
    for number, key in enumerate(KEYS)
]
WRITER = """
import os, sys, numpy as np
from pathlib import Path
from tridrive.memory.experience import Entry
from tridrive.memory.store import ExperienceStore, _insert
store = ExperienceStore(Path(sys.argv[1]))
experience = store.entries()[0].experience
for number in range(30):
    print(store.add(Entry(experience, np.full(8, number), b"picture")), flush=True)
input()
with store._writing():
    for _ in range(10):  # more than SQLite holds back, so that the file itself is changed
        _insert(store._database, Entry(experience, np.ones(8), os.urandom(1 << 20)))
    print("writing", flush=True)
    input()
"""


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr("tridrive.memory.search.cache_dir", lambda: tmp_path / "cache")
    write_store(tmp_path / "my memory?.sqlite", ENTRIES[:20], {"encoder": "other"})
    return tmp_path / "my memory?.sqlite"


def ids(path, key, count=1, drive=""):
    return [match.id for match in Search(ExperienceStore(path))(key, count, drive)]


def test_search_agrees_with_brute_force(path):
    centred = KEYS[:20] - KEYS[:20].mean(0)
    likeness = centred @ centred[5] / np.linalg.norm(centred, axis=1) / np.linalg.norm(centred[5])
    assert Search(ExperienceStore(path))(KEYS[5], 3) == [
        (number + 1, pytest.approx(likeness[number], abs=1e-5), ENTRIES[number].experience)
        for number in np.argsort(-likeness)[:3]
    ]


@pytest.mark.parametrize("drive", ["train/drive 1", "drive 1"])
def test_a_query_never_sees_its_own_drive(path, drive):
    assert sorted(ids(path, KEYS[5], 99, drive)) == [number + 1 for number in range(20) if number % 4 != 1]


@pytest.mark.parametrize("count", [0, 1, 400])
def test_stores_of_none_of_one_and_of_a_standing_car_give_all_that_they_have(path, count):
    write_store(path, [ENTRIES[number % 2 * (number < 9)] for number in range(count)], {})
    assert sorted(ids(path, KEYS[1], 999)) == list(range(1, count + 1))


def test_a_removal_is_whole_and_its_ids_are_not_given_again(path):
    store = ExperienceStore(path)
    for missing in (99, 2**70):
        with pytest.raises(InputError, match=r"no experience 99|too large"):
            store.remove([3, missing])
    store.remove([20, 3, 3])
    assert (len(store), store.add(ENTRIES[20])) == (18, 21)


@pytest.mark.parametrize("embedding", [np.ones(9), np.full(8, np.nan)])
def test_an_embedding_that_would_spoil_the_index_is_refused(path, embedding):
    with pytest.raises(InputError, match=r"memory\.encoder"):
        ExperienceStore(path).add(replace(ENTRIES[0], embedding=embedding))


def test_a_reader_follows_a_writer_whose_kill_loses_nothing_acknowledged(path):
    search, acknowledged = Search(ExperienceStore(path)), []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", WRITER, path], **pipes) as writer:
        for _ in range(30):
            acknowledged.append(int(writer.stdout.readline()))
            assert acknowledged[-1] in [match.id for match in search(KEYS[0], 99)]
        print(file=writer.stdin, flush=True)
        assert writer.stdout.readline() == "writing\n"
        writer.kill()
    assert path.with_name(f"{path.name}-journal").exists()
    assert [entry.id for entry in ExperienceStore(path) if entry.jpeg] == acknowledged == list(range(21, 51))
    assert len(search(KEYS[0], 99)) == 50


@pytest.mark.parametrize("kept_from", [5, index.KEPT_FROM])
def test_an_open_search_sees_each_change(path, monkeypatch, kept_from):
    monkeypatch.setattr(index, "KEPT_FROM", kept_from)
    search, writer = Search(ExperienceStore(path)), ExperienceStore(path)
    added = writer.add(ENTRIES[30])
    assert search(KEYS[30], 1)[0].id == added
    writer.remove([added, 1])
    assert sorted(match.id for match in search(KEYS[30], 99)) == list(range(2, 21))


def test_a_large_index_is_kept_and_is_never_trusted_when_stale_or_damaged(path, monkeypatch):
    monkeypatch.setattr(index, "KEPT_FROM", 5)
    assert ids(path, KEYS[7]) == [8]
    (file,) = (path.parent / "cache").rglob("*.npz")
    whole, built = file.read_bytes(), file.stat().st_ino
    assert (ids(path, KEYS[7]), file.stat().st_ino) == ([8], built)
    flipped = (whole[:at] + bytes([whole[at] ^ 255]) + whole[at + 1 :] for at in range(0, len(whole), 37))
    for damaged in (b"", whole[:-99], *flipped):
        file.write_bytes(damaged)
        assert ids(path, KEYS[7]) == [8]
    write_store(path, ENTRIES[19::-1], {})
    assert ids(path, KEYS[7]) == [13]


def test_version_2_opens_unchanged_and_its_first_change_loses_nothing(data, tmp_path):
    shutil.copyfile(data / "released-b918515/memory.sqlite", old := tmp_path / "old")
    before, reader = old.read_bytes(), ExperienceStore(old)
    held = [(one.id, one.experience, one.embedding.tolist(), one.jpeg) for one in reader]
    assert (ids(old, np.array(held[-1][2]))[:1], old.read_bytes()) == ([held[-1][0]], before)
    taught = replace(ENTRIES[1].experience, verdict=Action.WAIT)
    ExperienceStore(old).add(Entry(taught, np.array(held[0][2]), thing_key=np.ones(4) / 2, thing_jpeg=b"crop"))
    *kept, new = reader
    assert [(one.id, one.experience, one.embedding.tolist(), one.jpeg) for one in kept] == held
    assert (new.experience, new.thing_key.tolist(), new.thing_jpeg) == (taught, [0.5] * 4, b"crop")


def test_a_like_thing_goes_before_a_like_road_and_alone_brings_its_verdict(tmp_path):
    taught = replace(ENTRIES[3], experience=replace(ENTRIES[3].experience, verdict=Action.WAIT), thing_key=np.eye(4)[0])
    write_store(path := tmp_path / "things", [*ENTRIES[:3], taught, *ENTRIES[4:20]], {})
    search = Search(ExperienceStore(path))
    firsts = [search(KEYS[road], 1, thing=np.eye(4)[thing])[0] for road, thing in ((7, 0), (7, 1), (3, 1))]
    assert [(one.id, one.experience.verdict) for one in firsts] == [(4, "wait"), (8, None), (4, None)]


def test_another_encoder_a_newer_format_and_junk_are_refused(path, profile):
    with pytest.raises(InputError, match=r"built with encoder 'other'.*memory reembed"):
        Memory(profile.memory.model_copy(update={"store": str(path)}))
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 4")
    with pytest.raises(InputError, match="format version 4"):
        ExperienceStore(path)
    for junk in ("junk" * 100, ""):
        path.write_text(junk)
        with pytest.raises(InputError, match="not a memory"):
            ExperienceStore(path)


def test_whitening_finds_the_situation_where_the_street_is_louder(tmp_path):
    rng, kinds = np.random.default_rng(0), np.arange(400) % 2
    raw = np.column_stack([kinds, np.zeros((400, 3))]) + rng.normal(size=(400, 4)) * 0.05
    raw = np.column_stack([raw, rng.normal(size=(400, 20)), np.zeros((400, 400))]).astype(np.float32)

    def agreement(whitening):
        entries = [replace(ENTRIES[0], embedding=whitened(one, whitening)) for one in raw[:300]]
        write_store(tmp_path / "memory", entries, {}, whitening)
        search = Search(store := ExperienceStore(tmp_path / "memory"))
        return np.mean([kinds[search(store.key(key), 1)[0].id - 1] for key in raw[300:]] == kinds[300:])

    assert agreement(None) < 0.85 < 0.97 < agreement(fit_whitening(raw[:300], kinds[:300]))
    assert fit_whitening(raw[:30], kinds[:30]) is None


def test_a_new_thing_is_recalled_from_another_street_and_another_patch(tmp_path):
    rng, spreads = np.random.default_rng(0), np.where(np.arange(96) < 32, 1.0, 0.05)
    pictures, thing = rng.normal(size=(321, 24, 96)) * spreads, rng.normal(size=96) * 0.3
    pictures[np.arange(300, 321), rng.integers(4, 24, 21)] += thing
    fitted = fit_whitening(pictures[:300], np.arange(300) % 2)

    def found(whitening, rows):
        entries = [replace(ENTRIES[0], embedding=whitened(one[:rows], whitening)) for one in pictures[:301]]
        write_store(tmp_path / "memory", entries, {}, whitening)
        search = Search(store := ExperienceStore(tmp_path / "memory"))
        return sum(search(store.key(one[:rows]), 1)[0].id == 301 for one in pictures[301:])

    assert found(replace(fitted, oddity=None), 4) <= 2 < 18 <= found(fitted, 24)
    with pytest.raises(InputError, match="does not fit this memory"):
        whitened(pictures[0], replace(fitted, oddity=None))
