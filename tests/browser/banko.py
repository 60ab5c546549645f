"""Banko in the browsers. The pages' time is held from the start, so no number comes unasked."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.browsers import PHONE
from tests.support import banko

PAGE = "/banko.html"
VOICE = Path(__file__).with_name("voice.js").read_text()
MUTE = f"{VOICE}; probe.hold();"
SPEAKING = f"{MUTE} voices.push({{ lang: 'da-DK', localService: true }});"


def television(browsers, script=SPEAKING):
    tv = browsers.tv(page=PAGE, script=script)
    tv.page.mouse.click(5, 5)  # turns the sound on
    return tv


def player(browsers, room, name, size=PHONE, script=MUTE):
    return browsers.phone(room, name, size, script=script)


def tablet(browsers, names, size):
    return browsers.ipad(names, size, page=PAGE, script=SPEAKING)


def rig(browsers, screens, plates, **position):
    """A game that is new to the screens, so they mark what has been called."""
    room = banko.rig(browsers.server.service, screens[0].room, plates, **position)
    for screen in screens:
        screen.at_step(room.match.step)


def called(browsers, screen):
    return list(browsers.stored(screen.room).match.called)


def sees_number(screen, number):
    expect(screen.page.locator(".newest")).to_have_accessible_name(str(number))


def marks(screen):
    marked = screen.page.locator(".plate [aria-pressed=true]").all_text_contents()
    return {int(number) for number in marked}


def has_marks(screen, numbers):
    expect(screen.page.locator(".plate [aria-pressed=true]")).to_have_count(len(set(numbers)))
    assert marks(screen) == set(numbers)


def give_prize(browsers, device):
    """Lets the 3 s and the judging pass. The server keeps no timer, so a command must come."""
    browsers.server.clock.advance(10_000)
    device.ok("sync")


def onlooker(browsers, room):
    device = browsers.server.device(room=room)
    device.ok("watch", games=banko.GAMES)
    return device
