"""Writes every screen to build/screenshots/: `python -m tests.browser.screenshots [tour ...]`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser import tours
from tests.browser.chromium import chromium
from tests.browser.lounge import IPAD, PHONE, Lounge
from tests.browser.server import ServerBesideBrowser

FOLDER = Path(__file__).parents[2] / "build" / "screenshots"
FULL_HD, UPRIGHT_IPAD = (1920, 1080), (768, 1024)
AWKWARD = [(320, 568), (667, 375)]

# Each tour's sizes with ordinary names, and with the longest.
TOURS = {
    tours.front_page: ([PHONE, UPRIGHT_IPAD, FULL_HD], []),
    tours.tv: ([FULL_HD], [(1280, 720)]),
    tours.phone_hands: ([PHONE], AWKWARD),
    tours.phone_moments: ([PHONE], AWKWARD),
    tours.ipad: ([IPAD, UPRIGHT_IPAD], [IPAD, *AWKWARD]),
}


def photograph(browser, tour, sizes, suffix, **options):
    with TemporaryDirectory() as rooms, ServerBesideBrowser(Path(rooms)) as server:
        lounge = Lounge(browser, server)
        for name, screen in tour(lounge, size=sizes[0], **options):
            screen.until("document.fonts.status === 'loaded'")
            for width, height in sizes:
                screen.resize((width, height))
                path = FOLDER / f"{width}x{height}{suffix}" / f"{name}.png"
                screen.page.screenshot(path=path, caret="initial", full_page="front" in name)
        lounge.close()
        assert lounge.unexpected() == []


def main(wanted):
    with chromium() as browser:
        for tour, (sizes, long_sizes) in TOURS.items():
            if wanted and tour.__name__ not in wanted:
                continue
            photograph(browser, tour, sizes, "")
            if long_sizes:
                photograph(browser, tour, long_sizes, "-long-names", names=tours.LONGEST)
    print(f"The screenshots are in {FOLDER}")


if __name__ == "__main__":
    main(sys.argv[1:])
