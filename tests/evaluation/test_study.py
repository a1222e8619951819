import importlib
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

STUDY = Path(__file__).parents[2] / "benchmarks/study"


@pytest.fixture
def study(monkeypatch):
    monkeypatch.syspath_prepend(STUDY)
    yield SimpleNamespace(**{name: importlib.import_module(name) for name in ("ledger",)})
    for path in STUDY.glob("[a-z]*.py"):
        sys.modules.pop(path.stem, None)


def test_a_line_that_a_kill_cut_off_loses_no_other(study, tmp_path):
    ledger, routes = study.ledger.Ledger(tmp_path), [SimpleNamespace(id=name) for name in "abc"]
    ledger.add("long tail", {"route": "b", "core_s": 1800, "arms": {"routed": 2}})
    with (tmp_path / "long_tail.jsonl").open("a") as file:
        file.write('\n{"route":"c","ar')
    ledger.add("long tail", {"route": "a", "core_s": 1800, "arms": {"routed": 1, "fast only": 3}})
    for one in (ledger, study.ledger.Ledger(tmp_path)):
        assert (one.outcomes("routed", routes), one.outcomes("fast only", routes), one.core_hours) == ([1, 2], [3], 1)


def test_arms_that_share_a_drive_end_as_each_does_alone():
    """In a new process, since it forks."""
    code = """
from arms import Arm
from trial import drive
from tridrive.bench2drive.routes import read_routes, routes_file
settings = (*(f"{box}.threads=1" for box in ("perception", "smart", "deep", "memory")), "sim.time_limit_s=1.5")
settings += ("tools.detector=null", "tools.open_detector=null")
arms = [Arm("fast", ("routing.agent=fast",)), Arm("routed"), Arm("slower", ("routing.schedule=blocking",))]
(route,) = read_routes(routes_file("demo"))
together = drive(arms, settings, (), route)["arms"]
for arm in arms[1:]:
    print(together[arm.name] == drive([arm], settings, (), route)["arms"][arm.name])
    print(together[arm.name] == together["fast"])
"""
    environment = {**os.environ, "PYTHONPATH": f"{STUDY}:{STUDY.parent}"}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment).split() == [b"True"] * 3 + [b"False"]
