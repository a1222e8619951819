import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

from tridrive.core.profiles import load_profile

# Two test processes share the cores, so torch's idle threads must not spin.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
gc.set_threshold(50_000)  # the libraries hold millions of objects, which the default walks far too often
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """Public data that may not be redistributed with the project."""
    folder = Path(os.environ.get("TRIDRIVE_TEST_DATA", Path(__file__).parents[2] / "shared/data"))
    if not folder.is_dir():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"no test data in {folder}; set TRIDRIVE_TEST_DATA")
    return folder


@pytest.fixture(scope="session")
def profile():
    return load_profile()


@pytest.fixture(scope="session")
def qwen(tmp_path_factory):
    from tiny_models import tiny_qwen

    return tiny_qwen(tmp_path_factory.mktemp("qwen"))


@pytest.fixture(scope="session")
def smol(tmp_path_factory, profile):
    from tiny_models import tiny_smol
    from tridrive.runtime.hub import model_folder

    return tiny_smol(tmp_path_factory.mktemp("smol"), model_folder(profile.smart.model))


@pytest.fixture(scope="session")
def dino(tmp_path_factory):
    from tiny_models import tiny_dino

    return tiny_dino(tmp_path_factory.mktemp("dino"))
