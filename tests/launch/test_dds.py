import fcntl
import mmap
from contextlib import ExitStack

import pytest

from tridrive.core.errors import InputError, TridriveError
from tridrive.launch import dds


def test_runs_never_share_a_domain(monkeypatch):
    with dds.own_domain() as taken:
        monkeypatch.setattr(dds, "DOMAIN_IDS", [taken])
        with pytest.raises(TridriveError, match="taken"), dds.own_domain():
            pass


def lock(path, held):
    fcntl.flock(held.enter_context(path.open("a")), fcntl.LOCK_EX | fcntl.LOCK_NB)


def test_a_dead_port_that_a_peer_still_maps_looks_taken_and_is_then_removed(tmp_path, monkeypatch):
    monkeypatch.setattr(dds, "SHARED_MEMORY", tmp_path)
    with ExitStack() as peer:
        for name in ("fastrtps_port7411", "fastrtps_port7413"):
            (tmp_path / name).write_bytes(b"port")
            peer.enter_context(mmap.mmap(peer.enter_context((tmp_path / name).open("r+b")).fileno(), 0))
        lock(tmp_path / "fastrtps_port7413_el", peer)
        with dds.dead_ports_avoided(), pytest.raises(BlockingIOError):
            lock(tmp_path / "fastrtps_port7411_el", peer)
        assert sorted(path.name for path in tmp_path.iterdir()) == ["fastrtps_port7413", "fastrtps_port7413_el"]


@pytest.mark.parametrize(("text", "cause"), [(None, "cannot be read"), ("<profiles>", "not valid XML")])
def test_a_profile_that_fast_dds_would_pass_over_is_refused(tmp_path, monkeypatch, text, cause):
    if text:
        (tmp_path / "dds.xml").write_text(text)
    monkeypatch.setenv(dds.PROFILES, str(tmp_path / "dds.xml"))
    with pytest.raises(InputError, match=f"the DDS profile .*dds.xml: {cause}"):
        dds.require_profile()
