import numpy as np
import pytest

from tridrive.core.camera import foveated


@pytest.mark.parametrize("size", [(400, 225), (1600, 900), (33, 17)])
def test_the_foveated_square_keeps_both_edges_and_enlarges_the_far_road(size):
    x, y = np.meshgrid(*((np.arange(count) + 0.5) / count for count in size))
    far = (abs(x - 0.5) < 0.25) & (abs(y - 0.565) < 0.125)
    square = foveated((np.dstack([x, y, far]) * 255).astype(np.uint8), 256) / 255
    assert square[[0, -1], [0, -1], :2] == pytest.approx(np.array([[0, 0.1], [1, 1]]), abs=0.04)
    assert square[..., 2].mean() > 2 * far.mean()
