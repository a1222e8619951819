from builders import ego_at, observation_at, plan_of, rated, straight
from tridrive.core.records import Control, Source, Step
from tridrive.report import run_folder


def test_a_models_text_stays_text_and_failures_are_reported(tmp_path, profile):
    ego = ego_at()
    plan = plan_of("deep", ego, None, reasoning="<script>alert(1)</script>", failure="<img src=x>", compute_s=2.0)
    step = Step(rated(ego, "deep", ["deep"]), ego, straight(), Source.STOP, "deep_failed", answers=(plan,))
    with run_folder.recording(tmp_path, "") as recorder:
        recorder.record(observation_at(0), step, Control(plan.frame, 0.0, 0.0))
    summary = recorder.tally.summary(profile.routing)
    run_folder.finish(tmp_path, "<b>title</b>", summary, recorder, [])
    page = (tmp_path / "report.html").read_text()
    assert "&lt;script&gt;alert(1)" in page
    assert not any(raw in page for raw in ("<script", "<img src=x", "<b>title", "http"))
    assert summary["slow_latency_s"] == {"simulated": 0.5, "measured_p50": 2.0}
    assert "the deep agent failed" in summary["warnings"][0]
