import pytest

from tests.browser.chromium import chromium
from tests.browser.lounge import Lounge
from tests.browser.server import ServerBesideBrowser


@pytest.fixture(scope="module")
def browser():
    """For a module, not the session: Playwright's event loop must not outlive these tests."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def server(tmp_path):
    with ServerBesideBrowser(tmp_path) as server:
        yield server


@pytest.fixture
def lounge(browser, server):
    """Fails its test on a console error, a script error or a request to another host."""
    lounge = Lounge(browser, server)
    yield lounge
    lounge.close()
    assert lounge.unexpected() == []
