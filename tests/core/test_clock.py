from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tridrive.core.clock import period_passed, to_ns


@given(st.integers(1, 100), st.integers(1, 60))
def test_a_period_of_whole_frames_is_kept_exactly(rate_hz, frames):
    passed = (n for n in count(1) if period_passed(frames / rate_hz, to_ns(n / rate_hz), n))
    assert next(passed) == frames


@pytest.mark.parametrize(("elapsed_s", "passed"), [(0.55, True), (0.45, True), (0.4, False)])
def test_a_recording_s_frame_may_come_a_little_early(elapsed_s, passed):
    assert period_passed(0.5, to_ns(elapsed_s), 1) == passed
