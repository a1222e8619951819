import re

import pytest

from tridrive.core.errors import InputError
from tridrive.core.profiles import load_profile
from tridrive.core.resources import config_dir
from tridrive.report.provenance import config_text

OWN = "# für uns\nrouting:\n  schedule:\xa0blocking\nsim:\n  traffic: '3'\nfast:\nformat_version: '1'\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_overrides_only_what_it_names(tmp_path, profile, encoding):
    (tmp_path / "own.yaml").write_bytes(OWN.replace("\n", "\r\n").encode(encoding))
    loaded = load_profile(str(tmp_path / "own.yaml"), ["sim.traffic=5"])
    assert (loaded.routing.schedule, loaded.sim.traffic) == ("blocking", 5)
    assert (loaded.routing.latency_s, loaded.fast) == (profile.routing.latency_s, profile.fast)


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("routing.schedul=blocking", "did you mean 'routing.schedule'"),
        ("schedule=blocking", "did you mean 'routing.schedule'"),
        ("routing.schedule=soon", "'realtime' or 'blocking'"),
        ("routing.latency_s=-1", "routing.latency_s: .*greater than or equal to 0.*'measured'"),
        ("vehicle.wheelbase_m=.nan", "vehicle.wheelbase_m"),
        ("rig=nowhere", "no such rig"),
        ("routing", "expected key=value"),
        ("format_version=2", "format_version"),
    ],
)
def test_a_bad_override_names_its_cause(override, message):
    with pytest.raises(InputError, match=message):
        load_profile("cpu", [override])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sim:\n  traffic: 1\nsim:\n  rate_hz: 20\n", "line 3.*'sim' is given twice"),
        ("sim: [1\n", "not valid YAML"),
        ("- a\n", "key: value"),
        ("sim: !!python/object/apply:os.getcwd []\n", "not valid YAML"),
        ("#" * (2 << 20), "larger than the limit"),
    ],
    ids=["repeated", "syntax", "list", "python", "huge"],
)
def test_a_bad_file_is_named(tmp_path, text, message):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(InputError, match=f"own.yaml.*{message}"):
        load_profile(str(tmp_path / "own.yaml"))


@pytest.mark.parametrize(
    ("dropped", "message"),
    [(r"(?s).*", "cameras"), (r".*CAM_BACK:.*", "CAM_BACK"), ("z_m: 1.55, ", "CAM_BACK.z_m: Field required")],
)
def test_a_rig_file_must_be_whole(tmp_path, dropped, message):
    (tmp_path / "rig.yaml").write_text(re.sub(dropped, "", (config_dir() / "rigs/nuscenes.yaml").read_text()))
    with pytest.raises(InputError, match=f"rig.yaml.*{message}"):
        load_profile("cpu", [f"rig={tmp_path / 'rig.yaml'}"])


def test_a_choice_may_be_in_any_case_and_other_text_keeps_its_own():
    given = ["routing.schedule=Blocking", "routing.latency_s=MEASURED", "smart.model=My/Model"]
    profile = load_profile("cpu", [*given, "rig.cameras.CAM_FRONT.distortion_model=Equidistant"])
    assert (profile.routing.schedule, profile.routing.latency_s) == ("blocking", "measured")
    assert (profile.smart.model, profile.rig.cameras["CAM_FRONT"].distortion_model) == ("My/Model", "equidistant")


def test_paths_count_from_the_profile(tmp_path):
    (tmp_path / "mine.safetensors").touch()
    (tmp_path / "own.yaml").write_text("fast: {weights: mine.safetensors}")
    assert load_profile(str(tmp_path / "own.yaml")).fast.weights == str(tmp_path / "mine.safetensors")


def test_a_runs_config_loads_as_its_profile(tmp_path):
    profile = load_profile("cpu", ["routing.latency_s=measured", "rig.cameras.CAM_FRONT.z_m=1.9"])
    (tmp_path / "config.yaml").write_text(config_text(profile, {"seed": 3}))
    assert load_profile(str(tmp_path / "config.yaml")) == profile


def test_a_stored_profile_may_name_a_rule_that_is_gone_but_an_override_may_not(tmp_path):
    (path := tmp_path / "old.yaml").write_text("supervisor: {patience_s: 30, fresh_s: 2}\nrouting: {signal: hazard}")
    assert load_profile(str(path)).supervisor.fresh_s == 2
    with pytest.raises(InputError, match="unknown key"):
        load_profile("cpu", ["supervisor.patience_s=30"])
