"""What a page fetches, and what it does when a file cannot be had."""

import gzip

import pytest

from farvekaos.local.static import BUILT_SITE

# The page's timers stand still, so it fetches nothing ahead of need.
NO_PRELOAD = "probe.hold();"
FETCHED = "performance.getEntriesByType('resource').map(each => new URL(each.name).pathname)"


def fetched(screen):
    """Each file's size, gzipped."""
    paths = {"/index.html", *screen.page.evaluate(FETCHED)}
    return {path: len(gzip.compress((BUILT_SITE / path[1:]).read_bytes())) for path in paths}


def not_found(route):
    route.fulfill(status=404)


def test_a_phone_needs_under_40_kb_of_code_and_under_100_kb_in_all_to_lay_a_card(browsers):
    freja, _ = browsers.seated("blue-7 | *blue-1 red-1 red-2 | 7", script=NO_PRELOAD)
    freja.skip(500)
    freja.tap("Blå 1")
    freja.sees_top("Blå 1")
    freja.until("document.fonts.status === 'loaded'")
    sizes = fetched(freja)

    assert {".js", ".css", ".woff2"} <= {path[path.rindex(".") :] for path in sizes}
    code = {path: size for path, size in sizes.items() if path.endswith((".js", ".css"))}
    print(f"code: {sum(code.values())} bytes, all: {sum(sizes.values())} bytes", code)
    assert sum(code.values()) < 40_000
    assert sum(sizes.values()) < 100_000


def test_a_game_is_not_fetched_until_a_room_needs_it(browsers):
    tv, _ = browsers.server.family(0)
    phone = browsers.open(f"/?rum={tv.room}")
    phone.page.get_by_label("Dit navn").fill("Freja")
    assert not [path for path in fetched(phone) if "/game-" in path]
    phone.tap("Vær med")
    phone.sees("Hej Freja!")
    assert [path for path in fetched(phone) if "/game-" in path]


@pytest.mark.parametrize("failure", [not_found, lambda route: route.abort()], ids=["gone", "cut"])
def test_a_game_that_cannot_be_fetched_is_tried_again(browsers, failure):
    browsers.expected.append("Failed to load resource")
    tv, _ = browsers.server.family(0)
    phone = browsers.open(f"/?rum={tv.room}", script=NO_PRELOAD)
    phone.page.route("**/assets/game-*.js", failure)
    phone.page.get_by_label("Dit navn").fill("Freja")
    phone.tap("Vær med")
    phone.sees("Spillet kunne ikke hentes. Prøver igen")

    phone.page.unroute("**/assets/game-*.js")
    phone.skip(2000)
    phone.sees("Hej Freja!")


def test_a_file_that_an_upgrade_took_away_does_not_end_the_game(browsers):
    browsers.expected.append("404")
    freja, _ = browsers.seated("blue-7 | *blue-1 red-1 red-2 | 7", script=NO_PRELOAD)
    freja.page.route("**/assets/*.js", not_found)
    freja.skip(500)
    freja.tap("Menu")
    freja.sees("Det kunne ikke hentes")
    freja.tap("Luk", "Blå 1")
    freja.sees_top("Blå 1")

    freja.page.unroute("**/assets/*.js")
    freja.page.route("**/assets/da-*.js", not_found)
    freja.page.reload()
    freja.sees("Spillet kunne ikke hentes")


def test_a_language_that_cannot_be_fetched_leaves_the_page_as_it_was(browsers):
    browsers.expected.append("404")
    freja, _ = browsers.seated("blue-7 | *blue-1 red-1 red-2 | 7")
    freja.page.route("**/assets/en-*.js", not_found)
    freja.tap("Menu", "English")
    freja.sees("Det kunne ikke hentes")
    freja.tap("Luk", "Blå 1")
    freja.sees_top("Blå 1")
