"""Who keeps Banko's pace, and who says the numbers."""

from playwright.sync_api import expect

from tests.browser.banko import MUTE, SPEAKING, called, player, rig, sees_number, television
from tests.browser.screen import starting
from tests.support import banko
from tests.support.banko import ANNA, BO

PACE_MS, TV_GRACE_MS, HOST_GRACE_MS = 6000, 1500, 5000
NUMBERS = [57, 3, 90, 12, 44]


def test_the_numbers_keep_coming_when_the_tv_is_closed_and_never_two_for_one(browsers):
    tv = television(browsers)
    anna = player(browsers, tv.room, "Anna")
    banko.phone(browsers.server, tv.room, "Bo")
    rig(browsers, [tv, anna], [[ANNA], [BO]], to_come=NUMBERS)
    anna.skip(PACE_MS)
    tv.skip(PACE_MS)
    sees_number(anna, 57)
    assert anna.sent("call") == []

    # The phone has not heard that the TV called, and calls too.
    anna.probe("deafen()")
    tv.skip(PACE_MS)
    sees_number(tv, 3)
    anna.skip(PACE_MS + TV_GRACE_MS)
    assert len(anna.sent("call")) == 1
    anna.page.reload()
    sees_number(anna, 3)
    assert called(browsers, anna) == NUMBERS[:2]

    tv.page.close()
    anna.until("probe.heard.at(-1).screens === 0")
    anna.skip(PACE_MS + TV_GRACE_MS)
    sees_number(anna, 90)
    anna.skip(PACE_MS)
    sees_number(anna, 12)
    assert called(browsers, anna) == NUMBERS[:4]


def test_with_phones_alone_the_host_calls_and_a_dead_one_is_replaced(browsers):
    anna = browsers.open("/banko.html?rum=ny", script=SPEAKING)
    anna.page.get_by_label("Dit navn").fill("Anna")
    anna.tap("Lav et rum")
    anna.sees("Hej Anna!")
    bo = player(browsers, anna.room, "Bo", script=SPEAKING)
    rig(browsers, [anna, bo], [[ANNA], [BO]], to_come=NUMBERS)
    anna.skip(PACE_MS)
    sees_number(bo, 57)
    anna.until("spoken.includes('syvoghalvtreds – fem, syv')")
    assert bo.page.evaluate("spoken") == []

    anna.probe("killSilently()")
    bo.skip(PACE_MS + HOST_GRACE_MS)
    bo.until("probe.heard.some(({ seats }) => seats?.[0].answer_by)")
    browsers.server.clock.advance(10_000)
    bo.skip(10_000)
    expect(bo.button("Hold pause")).to_be_visible()
    bo.skip(PACE_MS)
    bo.until("spoken.includes('nummer tre')")


def test_the_pace_stops_for_a_pause_and_after_a_switch_to_calling_by_hand(browsers):
    tv = television(browsers)
    anna, _ = (banko.phone(browsers.server, tv.room, name) for name in ("Anna", "Bo"))
    rig(browsers, [tv], [[ANNA], [BO]], to_come=NUMBERS)
    tv.skip(PACE_MS - 1)
    tv.tap("Hold pause")
    tv.sees("Spillet holder pause")
    for number in NUMBERS[:3]:
        tv.tap("Næste tal")
        sees_number(tv, number)
    tv.skip(PACE_MS)
    assert len(tv.sent("call")) == 3

    # The host sees what is played for, how many numbers are out, and their order.
    expect(tv.page.locator(".goals [aria-current=true]")).to_have_text("Én række")
    tv.sees("3 af 90")
    tv.tap(starting("Alle tal"))
    expect(tv.page.locator(".called-in-order li")).to_have_text(["57", "3", "90"])
    tv.tap("Luk", "Fortsæt")
    expect(tv.button("Hold pause")).to_be_visible()

    anna.ok("end")
    anna.ok("configure", settings={"plates": 1, "pace": 0, "paper": False})
    anna.ok("start")
    tv.tap("Næste tal")
    tv.sees("1 af 90")
    tv.skip(2 * PACE_MS)
    assert len(tv.sent("call")) == 4


def test_a_voice_that_is_missing_late_or_broken_holds_nothing_up(browsers):
    throwing = "speechSynthesis.getVoices = () => { throw new Error('No voices.') };"
    tv = television(browsers, script=MUTE + throwing)
    anna = player(browsers, tv.room, "Anna")
    banko.phone(browsers.server, tv.room, "Bo")
    rig(browsers, [tv, anna], [[ANNA], [BO]], to_come=NUMBERS)
    tv.sees("Denne skærm kan ikke tale")

    def draw(number):
        notes = tv.page.evaluate("probe.notes")
        tv.skip(PACE_MS)
        sees_number(anna, number)
        tv.until("before => probe.notes >= before + 2", notes)  # the chime

    draw(57)
    expect(anna.button("Sig tallene højt")).to_have_count(0)
    anna.page.evaluate("voices.push({ lang: 'da-DK', localService: true })")
    anna.sees("Siger tv’et ikke tallene?")
    anna.tap("Sig tallene højt")
    broken = "{ lang: 'da', localService: true, broken: true }"
    tv.page.evaluate(f"() => {{ speechSynthesis.getVoices = () => [{broken}] }}")
    draw(3)
    anna.until("spoken.includes('nummer tre')")
