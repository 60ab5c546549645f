"""A page that was left open through a deploy plays on against today's server."""

import subprocess
from pathlib import Path

import pytest

from farvekaos.local.static import site_files
from tests.browser.browsers import IPAD
from tests.support import servers

RELEASE = "d5f4679"
ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def released_site(tmp_path_factory):
    """Built from the release's sources in git, with today's tools."""
    folder = tmp_path_factory.mktemp("release")
    sources = subprocess.check_output(["git", "archive", RELEASE, "frontend"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=sources, cwd=folder, check=True)
    (folder / "frontend/node_modules").symlink_to(ROOT / "frontend/node_modules")
    build = ["npx", "--no", "--", "vite", "build", "--minify", "false"]
    subprocess.run(build, cwd=folder / "frontend", check=True, stdout=subprocess.DEVNULL)
    return folder / "src/farvekaos/local/site"


@pytest.fixture
def deploy(browsers, released_site, monkeypatch):
    """The server has the released site until this is called, and today's after that."""
    browsers.expected += ["WebSocket connection", "Failed to load resource"]
    monkeypatch.setattr(servers, "site_files", lambda: site_files(released_site))
    browsers.server.restart()

    def deploy():
        monkeypatch.undo()
        browsers.server.restart()

    return deploy


def test_a_released_tv_and_phone_play_with_a_new_phone(browsers, deploy):
    tv = browsers.tv()
    freja = browsers.open(f"/?rum={tv.room}")
    freja.page.get_by_label("Dit navn").fill("Freja")
    freja.page.keyboard.press("Enter")
    freja.sees("Hej Freja!")
    deploy()
    soren = browsers.phone(tv.room, "Søren")
    freja.sees("Søren")
    freja.tap("Start spillet")
    freja.holds(7)

    browsers.rig("blue-7 | *blue-skip blue-1 | red-1 red-2", tv, freja, soren)
    freja.tap("Kaos!", "Blå Spring over")
    soren.sees_top("Blå Spring over")
    freja.tap("Blå 1")
    for screen in (tv, freja):
        screen.sees("Freja vandt spillet!")
    tv.tap("Spil igen")
    soren.holds(7)


def test_a_released_ipad_plays_on(browsers, deploy):
    ipad = browsers.open("/?ipad", IPAD)
    for number, name in enumerate(["Ida", "Far"], 1):
        ipad.page.get_by_role("textbox", name=f"Spiller {number}").fill(name)
    ipad.tap("Start spillet")
    ipad.sees("Giv iPad’en til")
    deploy()
    browsers.rig("blue-7 | *blue-1 red-1 | red-2 red-3", ipad)
    ipad.tap("Vis mine kort", "Blå 1", "Fang Ida!")
    ipad.sees("Ida er fanget!")
