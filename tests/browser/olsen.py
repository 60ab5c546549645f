"""Rooms of Olsen in the browser."""

from playwright.sync_api import expect

from tests.browser.browsers import IPAD, TV

PAGE = "/olsen.html"


def tv(browsers, **options):
    screen = browsers.open(f"{PAGE}?tv", TV, touch=False, **options)
    expect(screen.page.locator(".qr")).to_be_visible()
    return screen


def socket(browsers, room, name):
    """A player with no screen."""
    phone = browsers.server.device(room=room)
    phone.ok("join", name=name, games=["olsen"])
    return phone


def ipad(browsers, names):
    screen = browsers.open(f"{PAGE}?ipad", IPAD)
    for number, name in enumerate(names, 1):
        if number > 2:
            screen.tap("En spiller mere")
        screen.page.get_by_role("textbox", name=f"Spiller {number}").fill(name)
    screen.tap("Start spillet")
    expect(screen.page.locator("main[data-step]")).to_be_visible()
    return screen
