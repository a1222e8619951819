"""`label` and `evaluate`. Constant velocity fills the tiers, so that each figure can be worked out."""

import json
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest

from builders import RIG, TIMES_S, tridrive
from tridrive.cli.main import main
from tridrive.coordinator.complexity import Factors, Thresholds
from tridrive.coordinator.figures import Truth
from tridrive.coordinator.rating import Gates, Rating
from tridrive.core.profiles import load_profile
from tridrive.core.records import AGENTS, Level
from tridrive.data.clips.labels import LabelledObject
from tridrive.data.sets.reader import Selection
from tridrive.evaluation.collisions import collisions
from tridrive.evaluation.l2 import l2_table
from tridrive.evaluation.sets import answers
from tridrive.evaluation.sets.answers import Answer, Answers
from tridrive.evaluation.sets.policies import policies, policy_figures

AHEAD_M = np.column_stack([6 * TIMES_S, np.zeros(6)])


def test_l2_of_published_predictions_is_the_reference(data):
    truths = json.loads((data / "nuscenes-trajectories/val_gt_600.json").read_text())
    predicted = json.loads((data / "nuscenes-trajectories/agent_driver_val_predictions.json").read_text())
    planned_m = np.array([predicted[one["sample_token"]] for one in truths]) @ [[0, -1], [1, 0]]
    table = l2_table(planned_m, np.array([one["waypoints"] for one in truths]))
    assert list(table["at_time"].values())[:3] == pytest.approx([0.243, 0.749, 1.553], abs=1e-3)
    assert list(table["averaged"].values())[:3] == pytest.approx([0.177, 0.391, 0.704], abs=1e-3)


@pytest.mark.parametrize(
    ("changes", "true_m", "steps"),
    [
        ({}, 0 * AHEAD_M, [3, 4, 5]),
        ({}, AHEAD_M.clip(max=12), []),
        ({"speed_mps": 6.0}, 0 * AHEAD_M, []),
        ({"future_m": [(16, 0)] * 4}, 0 * AHEAD_M, [3]),
        ({"centre_m": (16, 1.9)}, 0 * AHEAD_M, []),
        ({"kind": "barrier"}, 0 * AHEAD_M, []),
    ],
)
def test_collisions_follow_vad_s_rules(changes, true_m, steps):
    car = {"kind": "car", "centre_m": (16, 0), "size_m": (4.5, 1.8, 1.5), "yaw_rad": 0, "speed_mps": 0}
    assert np.flatnonzero(collisions(AHEAD_M, true_m, [LabelledObject(**car | changes)])).tolist() == steps


def test_each_policy_pays_for_the_agents_that_it_chooses():
    levels = [Level.LOW, Level.LOW, Level.HIGH, None]
    ratings = [Rating((1, 0, 0)), Rating((0.4, 0.3, 0.3)), Rating((0, 1, 0)), Rating((1, 0, 0))]
    agents = {
        agent: Answers([Answer(cost, errors_m=np.full(6, 6 / cost))] * 3 + [None], 100 * cost, 0)
        for agent, cost in zip(AGENTS, (1.0, 2.0, 3.0), strict=True)
    }
    agents["fast"].by_frame[0] = None
    rated = Answers([Answer(0.5, rating) for rating in ratings], 10.0, 0)
    chosen = policies([Truth(level or Level.LOW, 0.0) for level in levels], ratings, Gates(0.8))
    figures = {name: policy_figures(policy, levels, rated, agents) for name, policy in chosen.items()}
    assert {name: (one["frames"], one["latency_s"], one["peak_memory_mb"]) for name, one in figures.items()} == {
        "fast": (2, 1, 100),
        "smart": (3, 2, 200),
        "deep": (3, 3, 300),
        "oracle": (3, 2, 600),
        "predicted": (3, pytest.approx(5 / 3 + 0.5, abs=1e-3), 310),
        "fallback": (3, pytest.approx(7 / 3 + 0.5, abs=1e-3), 510),
    }
    assert figures["oracle"]["reasons"]["needs_calibrated_cameras"] == 1
    assert [one["l2_m"]["averaged"]["mean"] for one in figures["oracle"]["by_level"].values()] == [4.5, 2.0]
    assert policy_figures(chosen["oracle"], levels, rated, {"fast": agents["fast"]}) is None


def test_label_fits_its_thresholds_on_the_training_scenes_and_draws_them(data, tmp_path):
    printed = tridrive("label", data / "nuscenes-two-scenes", "--corrupt", "snow", "--out", tmp_path).stdout
    rows = [json.loads(line) for line in (tmp_path / "labels.jsonl").read_text().splitlines()]
    thresholds = Thresholds.fit([row["score"] for row in rows if row["split"] == "train"])
    assert Counter(row["split"] for row in rows).keys() == {"train", "validation"}
    assert len(rows) == 81
    for row in rows:
        assert (row["factors"]["weather"], set(row["origins"].values())) == ("snow", {"annotation"})
        assert (row["score"], row["level"]) == (
            Factors(**row["factors"]).score(load_profile().labels.factor_weights),
            thresholds.level(row["score"]),
        )
    assert f"score_thresholds=[{thresholds.low},{thresholds.high}]" in printed
    assert f"high above {thresholds.high:g}" in ElementTree.parse(tmp_path / "distribution.svg").getroot().itertext()


def test_evaluate_on_real_frames_and_again_with_no_inference(data, tmp_path):
    def evaluate(name, *more):
        tiers = [f"--set={tier}.planner=constant_velocity" for tier in ("smart", "deep")]
        common = [f"--set=labels.cache={tmp_path}", f"--out={tmp_path / name}", "--every=10", *tiers]
        common.append("--set=coordinator.kind=scpvit")
        assert main(["evaluate", str(data / "nuscenes-two-scenes"), *common, *more]) == 0
        return json.loads((tmp_path / name / "evaluation.json").read_text())

    begun, first = evaluate("begun", "--limit=2", "--agents", "smart"), evaluate("first")
    again = evaluate("again", "--set=coordinator.entropy_threshold=0")
    assert begun["computed"] == {"coordinator": 2, "smart": 2}
    assert first["computed"] == {"coordinator": 7, "fast": 8, "smart": 6, "deep": 8}
    assert set(again["computed"].values()) == {0}
    assert again["policies"]["fallback"]["share"]["deep"] == 1
    assert again["policies"]["fast"] == first["policies"]["fast"]

    frames = [
        one for _, one in Selection(data / "nuscenes-two-scenes", every=10).snapshots(RIG) if one.future_m is not None
    ]
    planned_m = np.array([np.outer(TIMES_S, [one.observation.ego.speed_mps, 0]) for one in frames])
    assert first["policies"]["smart"]["l2_m"] == l2_table(planned_m, np.array([one.future_m for one in frames]))
    assert first["policies"]["fast"]["peak_memory_mb"] > first["policies"]["smart"]["peak_memory_mb"] > 0
    tables = (tmp_path / "first/evaluation.md").read_text()
    parts = ("Table 2", "Table 3", "Table 4", "Table 7", "in simulation only", "outside the domain")
    assert all(part in tables for part in parts)


def test_a_failed_answer_is_asked_for_again(data, tmp_path, monkeypatch):
    replies = iter([{"failure": "the server is down"}, {"waypoints_m": AHEAD_M.tolist()}])
    monkeypatch.setattr(answers, "_asker", lambda *_: lambda _frame: {"compute_s": 0.0, **next(replies)})
    profile = load_profile("cpu", [f"labels.cache={tmp_path}"])
    selection = Selection(data / "nuscenes-two-scenes", limit=1)
    runs = [answers._answers("smart", selection, profile, fresh=False) for _ in range(3)]
    assert [(run.computed, run.by_frame[0].failure) for run in runs] == [(1, "the server is down"), (1, ""), (0, "")]
