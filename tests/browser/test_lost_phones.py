"""Phones that die without closing their sockets, or are put down, and strangers at the door."""

import pytest
from playwright.sync_api import expect

from farvekaos.protocol.limits import AWAY_MS, LONGEST_WAIT_MS, ROLL_CALL_MS

# A socket device that a test leaves alone is such a phone: it looks connected, and never answers.
SORENS_TURN = "blue-7 | 5 | *blue-1 red-1 red-2"


def wait(browsers, ms, *screens):
    """The server first, unlike `pass_time`: a page may ask at once what has run out."""
    browsers.server.clock.advance(ms)
    for screen in screens:
        screen.skip(ms)


def stand_still(browsers, *screens):
    """No timer runs and no heartbeat goes, so a jump in time is the game's alone."""
    browsers.hold_time(*screens)
    for screen in screens:
        screen.probe("show(false)")


def test_a_player_whose_phone_has_died_is_back_after_a_roll_call_and_one_yes(browsers):
    freja, _ = browsers.seated(SORENS_TURN)
    browsers.rig("blue-7 | *5 | blue-1 red-1 red-2", freja, scores=[0, 42])
    browsers.server.clock.hold()
    new = browsers.ask_for_seat(freja.room, " SØREN")
    new.sees("Vi kalder lige på din gamle telefon")
    expect(freja.button("Ja")).to_have_count(0)

    browsers.server.clock.advance(ROLL_CALL_MS)
    new.sees("bed værten om at trykke Ja")
    freja.sees("Har Søren skiftet telefon?")
    freja.tap("Ja")
    new.holds(3)
    new.tap("Menu")
    expect(new.page.get_by_role("dialog").get_by_role("listitem").last).to_contain_text("42 point")


def test_a_live_page_answers_the_roll_call_and_keeps_its_seat(browsers):
    freja, _ = browsers.seated(SORENS_TURN)
    stranger = browsers.ask_for_seat(freja.room, "Freja")
    stranger.sees("Freja er her stadig")
    stranger.sees("Navnet er taget")
    freja.holds(5)


def test_the_host_can_say_no_to_a_knock(browsers):
    freja, soren = browsers.seated(SORENS_TURN)
    soren.close()
    freja.sees("Vi venter på Søren")
    browsers.server.device(room=freja.room).ok("knock", seat=1)
    freja.tap("Nej")
    expect(freja.page.get_by_role("dialog")).to_have_count(0)
    assert freja.sent("free") == []


def test_the_form_offers_a_seat_that_waits_whatever_is_typed(browsers):
    tv, (freja, soren) = browsers.server.family(2)
    browsers.server.rig(tv.room, SORENS_TURN, freja, soren)
    soren.close()
    freja.until(lambda state: not state["seats"][1]["connected"])
    tv.ok("free", seat=1)
    new = browsers.open(f"/?rum={tv.room}")
    new.page.get_by_label("Dit navn").fill("Søren.")
    new.sees("Er du allerede med?")
    expect(new.button("Freja")).to_have_count(0)
    new.tap("Søren")
    new.holds(3)


@pytest.fixture
def dead_host(browsers):
    """Freja's phone is the host, and says no more. Søren's is a real page."""
    tv, (freja,) = browsers.server.family(1, target=500)
    soren = browsers.phone(tv.room, "Søren")
    return freja, soren


def test_another_phone_can_skip_a_dead_host_who_is_then_not_waited_for(browsers, dead_host):
    _, soren = dead_host
    browsers.rig("blue-7 next=red-3 | *red-1 red-2 | blue-1 blue-2 blue-3", soren)
    stand_still(browsers, soren)
    wait(browsers, AWAY_MS // 2, soren)
    expect(soren.button("Spring turen over")).to_have_count(0)
    wait(browsers, AWAY_MS // 2, soren)
    expect(soren.button("Skift telefon")).to_be_visible()
    soren.tap("Spring turen over")
    soren.sees("Din tur!")

    soren.probe("show(true)")
    soren.skip(500)
    soren.tap("Blå 1")
    soren.sees("Vi venter på Freja")
    expect(soren.button("Spring turen over")).to_be_visible()


def test_another_phone_can_start_the_next_round_but_not_a_latecomers(browsers, dead_host):
    freja, soren = dead_host
    freja.ok("start")
    browsers.rig("blue-7 | *blue-1 | red-1", soren)
    late = browsers.phone(soren.room, "Fremmed")
    freja.ok("sync")
    freja.ok("play", card="blue-1")
    for screen in (soren, late):
        screen.sees("Venter på, at Freja starter næste runde")
    stand_still(browsers, soren, late)
    wait(browsers, LONGEST_WAIT_MS, soren, late)
    expect(soren.button("Næste runde")).to_be_visible()
    expect(late.button("Næste runde")).to_have_count(0)
    soren.skip(500)
    soren.tap("Næste runde")
    soren.holds(7)


def test_a_guest_can_call_a_dead_host_in_the_lobby_and_take_over(browsers, dead_host):
    _, soren = dead_host
    stand_still(browsers, soren)
    wait(browsers, AWAY_MS, soren)
    soren.tap("Kald på Freja")
    soren.sees("Kalder på Freja")
    wait(browsers, ROLL_CALL_MS, soren)
    expect(soren.button("Start spillet")).to_be_visible()


def test_the_host_sees_who_watches_and_can_lock_the_room(browsers):
    freja, _, mormor = browsers.seated("blue-7 | *5 | 5 | 5")
    browsers.server.device(room=freja.room).ok("watch")
    freja.tap("Menu")
    freja.sees("1 ekstra skærm ser med")
    lock = freja.page.get_by_role("switch", name="Lås rummet")
    freja.press(lock)
    expect(lock).to_be_checked()
    freja.tap("Fjern: Mormor", "Ja")
    mormor.wait_for(lambda said: said.get("code") == "removed")

    stranger = browsers.ask_for_seat(freja.room, "Mormor")
    stranger.sees("Rummet er låst")
    stranger.press(stranger.page.get_by_role("link", name="Brug som ekstra skærm"))
    expect(stranger.page.get_by_role("heading")).to_contain_text("Rummet er låst")
