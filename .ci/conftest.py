"""The browsers that the tests of the pages run in."""

import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parent.parent / "web" / "checks"))

from driver import open_browser

BROWSERS = [
    "chromium",
    pytest.param("firefox", marks=pytest.mark.release),
    pytest.param("webkit", marks=pytest.mark.release),
]


def pytest_configure(config):
    config.addinivalue_line("markers", "release: too slow for every change; .ci/release runs it")


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="session", params=BROWSERS)
def browser(request, downloads):
    with open_browser(request.param, downloads=downloads) as driver:
        yield driver
