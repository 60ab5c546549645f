from tests.browser.tours.scenes import SCORES, action_cards, go_out, race
from tests.support.devices import NAMES


def tv(browsers, names=NAMES):
    screen = browsers.tv()
    yield "tv-lobby-empty", screen
    screen.page.mouse.click(5, 5)  # turns the sound on
    first, second = (browsers.server.phone(screen.room, name) for name in names[:2])
    browsers.rig("red-9 | 7 | *7", screen)
    screen.hold_time()
    yield "tv-two", screen
    go_out(browsers, screen, first, "| 7" if names is NAMES else "| 40", 0)
    yield "tv-two-game-over", screen
    first.ok("start")
    first.ok("end")
    screen.sees("Ingen vinder")
    yield "tv-ended", screen
    second.ok("leave")
    phones = [first, *(browsers.server.phone(screen.room, name) for name in names[1:])]
    first.ok("configure", settings={"target": 500, "stacking": True, "draw_until_playable": True})
    screen.sees(f"{names[-1]} er med")
    yield "tv-lobby", screen
    rest = f"| 5 | {9 if names is NAMES else 40} | 3 | 7 | 1 | 2 | 6"
    browsers.rig(f"yellow-7 | *blue-7 4 {rest}", screen, scores=SCORES)
    first.ok("sync")
    first.ok("play", card="blue-7")
    screen.sees_top("Blå 7")
    yield "tv-eight", screen
    for name in action_cards(browsers, screen, first, rest):
        yield f"tv-{name}", screen
    for winner in (first, phones[2]):
        browsers.rig(f"blue-7 | *blue-3 red-1 {rest}", screen)
        for name in race(browsers, screen, first, phones[2], winner):
            yield f"tv-{name}", screen
    phones[1].close()
    screen.sees("Vi venter på")
    yield "tv-away", screen
    screen.tap("Menu")
    yield "tv-menu", screen
    screen.tap("Luk")
    go_out(browsers, screen, first, "| 5 | 2 | 3 | 7 | 1 | 2 | 1", 0)
    yield "tv-round-over", screen
    go_out(browsers, screen, first, rest, 499)
    yield "tv-game-over", screen
