import gc
import os
import shutil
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


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if (program := shutil.which("chromium") or shutil.which("chromium-browser")) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def opened(browser):
    """Afterwards, the page must have raised no error, fetched nothing and run no text."""
    page, trouble = browser.new_context(offline=True).new_page(), []
    page.on("pageerror", lambda error: trouble.append(error.message))
    page.on("console", lambda message: trouble.append(message.text))
    page.on(
        "request",
        lambda request: (
            request.url.startswith("data:") or request.is_navigation_request() or trouble.append(request.url)
        ),
    )
    yield lambda folder: page.goto((folder / "report.html").as_uri()) and page
    assert (trouble, page.evaluate("window.hacked")) == ([], None)
