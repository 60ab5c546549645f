"""Every screen of the game, one after another, for the screenshots and the tests that look at them.

A tour yields (name, screen) each time the screen shows something new. The page's time is held, so
that what passes by itself stays until the tour moves on.
"""

from playwright.sync_api import expect

from farvekaos.rules.race import HEAD_START_MS
from tests.browser.screen import starting
from tests.support.devices import NAMES

LONGEST = [
    "Bedstemor Gertru",
    "WWWWWWWWWWWWWWWW",
    "Anne-Marie Høgh",
    "🦄" * 16,
    "MMMMMMMMMMMMMMMM",
    "Oldefar Valdemar",
    "Christoffer Emil",
    "<b>Lillebror</b>",
]
SCORES = [87, 0, 142, 60, 12, 35, 210, 110]
SETTLE_MS = 400
MOMENT_MS = 3200


def front_page(lounge, names=NAMES, **options):
    front = lounge.open("/", **options)
    front.sees("Spil nu")
    yield "front", front
    front.tap("English")
    front.sees("Play now")
    yield "front-english", front
    lost = lounge.ask_for_seat("BBBBB", names[0], **options)
    lost.sees("Det rum findes ikke")
    yield "join-refused", lost


def _race(lounge, screen, runner, catcher, winner):
    """The first seat lays an uncalled card, and the presses are 120 ms apart."""
    clock = lounge.server.clock
    clock.hold()
    runner.ok("sync")
    runner.ok("play", card="blue-3")
    catcher.ok("sync")
    clock.advance(HEAD_START_MS + 200)
    screen.at_step(runner.table["step"])
    screen.skip(HEAD_START_MS)
    yield "race-open"
    if winner is runner:
        runner.ok("kaos")
        clock.advance(120)
        catcher.ok("fang")
    else:
        catcher.ok("fang")
        screen.sees("Hvem var først?")
        yield "race-drum-roll"
        clock.advance(120)
        runner.ok("kaos")
        clock.advance(2000)
    screen.sees("0,12 s hurtigere")
    yield "race-safe" if winner is runner else "race-caught"
    screen.skip(MOMENT_MS)


def _action_cards(lounge, screen, player, rest):
    for card, said in [
        ("blue-skip", "skip"),
        ("blue-reverse", "reverse"),
        ("wild", "colour"),
        ("wild4", "cards"),
    ]:
        lounge.rig(f"blue-7 | *{card} 4 {rest}", screen, stacking=False)
        player.ok("sync")
        player.ok("play", card=card, colour="purple" if card.startswith("wild") else None)
        expect(screen.page.locator(f".is-{said}")).to_be_visible()
        yield f"moment-{said}"
    lounge.rig(f"red-draw2 owed=2 | *wild4 4 {rest}", screen, stacking=True)
    player.ok("sync")
    player.ok("play", card="wild4", colour="red")
    screen.sees("Stakken vokser")
    yield "moment-stack"
    lounge.rig(f"yellow-7 | *yellow-3 red-1 {rest}", screen)
    player.ok("sync")
    player.ok("play", card="yellow-3", kaos=True)
    expect(screen.page.locator(".is-kaos")).to_be_visible()
    yield "moment-kaos"
    screen.skip(MOMENT_MS)


def _go_out(lounge, screen, player, rest, score):
    scores = [score, *SCORES[1 : rest.count("|") + 1]]
    lounge.rig(f"blue-7 | *blue-3 {rest}", screen, scores=scores)
    player.ok("sync")
    player.ok("play", card="blue-3")
    expect(screen.page.get_by_role("status")).to_contain_text("vandt")
    screen.skip(MOMENT_MS)
    screen.sees("point til")


def tv(lounge, names=NAMES, **options):
    screen = lounge.tv(**options)
    yield "tv-lobby-empty", screen
    first, second = (lounge.server.phone(screen.room, name) for name in names[:2])
    lounge.rig("red-9 | 7 | *7", screen)
    screen.hold_time()
    yield "tv-two", screen
    _go_out(lounge, screen, first, "| 7", 0)
    yield "tv-two-game-over", screen
    first.ok("start")
    first.ok("end")
    screen.sees("Ingen vinder")
    yield "tv-ended", screen
    second.ok("leave")
    phones = [first, *(lounge.server.phone(screen.room, name) for name in names[1:])]
    first.ok("configure", settings={"target": 500, "stacking": True, "draw_until_playable": True})
    screen.sees(f"{names[-1]} er med")
    yield "tv-lobby", screen
    rest = "| 5 | 40 | 3 | 7 | 1 | 2 | 6"
    lounge.rig(f"yellow-7 | *blue-7 4 {rest}", screen, scores=SCORES)
    first.ok("sync")
    first.ok("play", card="blue-7")
    screen.sees_top("Blå 7")
    yield "tv-eight", screen
    for name in _action_cards(lounge, screen, first, rest):
        yield f"tv-{name}", screen
    for winner in (first, phones[2]):
        lounge.rig(f"blue-7 | *blue-3 red-1 {rest}", screen)
        for name in _race(lounge, screen, first, phones[2], winner):
            yield f"tv-{name}", screen
    phones[1].close()
    screen.sees("Vi venter på")
    yield "tv-away", screen
    screen.tap("Menu")
    yield "tv-menu", screen
    screen.tap("Luk")
    _go_out(lounge, screen, first, "| 5 | 2 | 3 | 7 | 1 | 2 | 1", 0)
    yield "tv-round-over", screen
    _go_out(lounge, screen, first, rest, 499)
    yield "tv-game-over", screen


def phone_hands(lounge, names=NAMES, **options):
    room = lounge.server.family(0)[0].room
    screen = lounge.open(f"/?rum={room}", **options)
    screen.page.get_by_label("Dit navn").fill(names[0])
    yield "phone-join", screen
    screen.tap("Vær med")
    screen.sees("Hej")
    second = lounge.server.phone(room, names[1])
    lounge.rig("blue-7 | *blue-2 red-7 wild 4 | 7", screen)
    yield "phone-two", screen
    screen.tap("Farveskift")
    yield "phone-picker", screen
    screen.tap("Fortryd")
    second.ok("leave")
    others = [lounge.server.phone(room, name) for name in names[1:]]
    expect(screen.page.locator(".guests li")).to_have_count(7)
    yield "phone-lobby", screen
    rest = "| 5 | 12 | 3 | 7 | 1 | 2 | 6"
    for name, position in {
        "one-card": "blue-7 | red-1 | 5 | *12 | 3 | 7 | 1 | 2 | 6",
        "two-cards": f"blue-7 | *red-reverse blue-9 {rest}",
        "nothing-fits": f"blue-7 | *red-3 yellow-6 yellow-draw2 purple-1 {rest}",
        "25-cards": f"blue-7 | *25 {rest}",
        "40-cards-owed": f"red-draw2 owed=4 | *40 {rest}",
    }.items():
        lounge.rig(position, screen, stacking=True)
        yield f"phone-{name}", screen
    lounge.rig(f"blue-7 next=blue-9 | *red-3 yellow-6 purple-1 {rest}", screen)
    screen.tap(starting("Træk"))
    screen.sees("Behold")
    screen.hold_time()
    screen.tap("Rød 3")
    screen.sees("passer ikke")
    yield "phone-drawn", screen
    screen.skip(2 * MOMENT_MS)
    lounge.rig("blue-7 | 7 | *5 | 12 | 3 | 7 | 1 | 2 | 6", screen)
    others[0].close()
    screen.sees("Vi venter på")
    yield "phone-away", screen
    screen.tap("Menu")
    yield "phone-menu", screen
    screen.tap("Regler")
    screen.sees("Aktionskort")
    yield "phone-rules", screen
    screen.tap("Luk", "Menu", "Afslut spillet")
    yield "phone-question", screen


def phone_moments(lounge, names=NAMES, **options):
    maker, _ = lounge.server.family(0, target=500)
    first = lounge.server.phone(maker.room, names[1])
    screen = lounge.phone(maker.room, names[0], **options)
    others = [lounge.server.phone(maker.room, name) for name in names[2:]]
    screen.hold_time()
    rest = "| 6 | 40 | 3 | 7 | 1 | 2 | 6"
    for name in _action_cards(lounge, screen, first, rest):
        yield f"phone-{name}", screen
    lounge.rig(f"blue-7 | *blue-3 red-1 {rest}", screen)
    for name in _race(lounge, screen, first, others[0], others[0]):
        yield f"phone-{name}", screen
    _go_out(lounge, screen, first, "| 5 | 2 | 3 | 7 | 1 | 2 | 1", 0)
    yield "phone-round-over", screen
    first.ok("start")
    screen.holds(7)
    _go_out(lounge, screen, first, rest, 499)
    yield "phone-game-over", screen
    screen.skip(30 * 60 * 1000)
    screen.sees("holder pause")
    yield "phone-resting", screen
    lounge.second_tab(screen, f"/?rum={maker.room}").sees("vandt")
    screen.page.reload()
    screen.sees("vandt")
    maker.ok("remove", seat=1)
    screen.sees("taget ud af spillet")
    yield "phone-removed", screen


def ipad(lounge, names=NAMES, **options):
    screen = lounge.open("/?ipad", **options)
    screen.tap("Start spillet")
    screen.sees("Skriv et navn")
    yield "ipad-name-missing", screen
    for number, name in enumerate(names[:6], 1):
        if number > 2:
            screen.tap("En spiller mere")
        screen.page.get_by_role("textbox", name=f"Spiller {number}").fill(name)
    screen.tap("Til 250")
    yield "ipad-names", screen
    screen.tap("Start spillet")
    screen.sees("Giv iPad’en til")
    rest = "| 5 | 3 | 7 | 4 | 2"
    for name, hand in {"hand": "blue-2 red-7 wild 4", "40-cards": "40"}.items():
        lounge.rig(f"blue-7 | *{hand} {rest}", screen)
        screen.probe("show(true)")
        screen.tap("Vis mine kort")
        yield f"ipad-{name}", screen
    lounge.rig(f"blue-7 | *blue-3 wild {rest}", screen)
    screen.hold_time()
    screen.tap("Farveskift")
    screen.skip(SETTLE_MS)
    yield "ipad-picker", screen
    screen.tap("Gul")
    screen.sees("Skynd dig")
    yield "ipad-after-move", screen
    screen.skip(MOMENT_MS)
    screen.sees("Giv iPad’en til")
    screen.skip(MOMENT_MS)
    yield "ipad-cover-race", screen
    lounge.server.clock.advance(HEAD_START_MS)
    screen.tap(starting("Fang"))
    screen.sees("er fanget")
    yield "ipad-caught", screen
    screen.skip(MOMENT_MS)
    yield "ipad-cover", screen
    lounge.rig(f"blue-7 | *blue-3 {rest}", screen, scores=[240, *SCORES[1:6]])
    screen.skip(MOMENT_MS)
    screen.tap("Vis mine kort")
    screen.skip(SETTLE_MS)
    screen.tap("Blå 3")
    screen.sees("vandt spillet")
    yield "ipad-game-over", screen
