from playwright.sync_api import expect

from tests.browser.banko import SPEAKING, give_prize, player, rig, tablet, television
from tests.browser.browsers import IPAD
from tests.support import banko
from tests.support.banko import ANNA, BO, CARL, row
from tests.support.devices import NAMES

OTHERS = [5, 17, 88, 36, 49, 66, 73, 24, 11, 59, 3, 82, 45, 12, 34, 21, 27, 90, 68]
ONE_SHORT = [*OTHERS, 1, 20, 42, 63, 10, 31, 51, 70, 57]
ALL_BUT_80 = [number for number in range(1, 91) if number != 80]
PAPER_WITH_80 = 3


def numbered(number, name):
    return f"{number} {name}"[:16].strip()


def banko_pages(browsers, names=NAMES):
    page = browsers.open("/banko.html")
    page.sees("English")
    yield "banko-front", page
    page.press(page.page.get_by_role("link", name="Udskriv plader"))
    page.page.get_by_label("Antal ark").fill("1")
    yield "banko-front-sheets", page


def banko_for_thirty(browsers, names=NAMES):
    tv = television(browsers)
    everyone = [*names, *(numbered(at, names[at % 8]) for at in range(len(names), 30))]
    first, *others = (banko.phone(browsers.server, tv.room, name) for name in everyone)
    tv.sees(f"{everyone[-1]} er med")
    tv.skip(1000)
    expect(tv.page.locator(".banko-lesson")).to_be_visible()
    yield "banko-tv-lobby", tv
    plates = [[ANNA], [BO], [ANNA], *[[CARL]] * 27]
    rig(browsers, [tv], plates, called=ONE_SHORT, to_come=[80], paper=True, paused=True)
    yield "banko-tv", tv
    tv.tap("Næste tal")
    tv.sees("firs")
    browsers.server.clock.hold()
    for phone in (first, others[0]):
        phone.ok("banko", goal=1)
    tv.sees(f"{names[1]} råber")
    yield "banko-tv-shout", tv
    give_prize(browsers, first)
    tv.sees("Én række til")
    yield "banko-tv-tie", tv
    plates = [[ANNA], *[[BO]] * 29]
    rig(
        browsers,
        [tv],
        plates,
        called=ALL_BUT_80,
        to_come=[80],
        won_by=[[0, 1, 2], [5]],
        paused=True,
    )
    yield "banko-tv-all-near", tv
    tv.tap("Tjek plade")
    tv.page.get_by_label("Pladens nummer").fill(str(PAPER_WITH_80))
    tv.tap("Tjek")
    tv.sees("mangler 80")
    yield "banko-tv-paper", tv
    tv.tap("Luk", "Næste tal")
    tv.sees("firs")
    for phone in (first, *others[:4]):
        phone.ok("banko", goal=3)
    give_prize(browsers, first)
    tv.sees("Pladen fuld til")
    yield "banko-tv-full-plate", tv
    tv.skip(7000)
    tv.sees("deler sejren")
    yield "banko-tv-results", tv
    tv.tap("Andet spil")
    tv.sees("højst plads til 8")
    yield "banko-tv-other-game", tv


def banko_on_a_phone(browsers, names=NAMES):
    tv, _ = banko.family(browsers.server, [], paper=True)
    phone = player(browsers, tv.room, names[0], script=SPEAKING)
    guests = [banko.phone(browsers.server, tv.room, numbered(at, names[1])) for at in range(29)]
    tv.close()
    phone.skip(1000)
    expect(phone.page.locator(".banko-lesson")).to_be_visible()
    yield "banko-phone-lobby", phone
    rest = [[CARL]] * 29
    rig(browsers, [phone], [[ANNA, BO, CARL], *rest], called=ONE_SHORT, paused=True)
    yield "banko-phone-three-plates", phone
    almost = [number for number in row(ANNA, 0, 1, 2) if number != 80]
    rig(browsers, [phone], [[ANNA], *rest], called=almost, to_come=[80], won_by=[[1], [0]])
    phone.skip(6000)
    phone.sees("15 af 90")
    phone.tap("80")
    yield "banko-phone-lit", phone
    phone.tap("BANKO!")
    phone.sees("Du har banko")
    give_prize(browsers, guests[0])
    expect(phone.page.locator(".prize-check")).to_be_visible()
    yield "banko-phone-check", phone
    phone.skip(7000)
    phone.sees("Du vandt")
    yield "banko-phone-results", phone


def banko_on_the_ipad(browsers, names=NAMES):
    ipad = tablet(browsers, names[:6], IPAD)
    rig(browsers, [ipad], [[ANNA], [BO], [CARL]] * 2, called=[*ONE_SHORT, 80], paused=True)
    yield "banko-ipad", ipad
