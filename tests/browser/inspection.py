"""Finds what is wrong with a screen, at many sizes, in both languages, and to a screen reader."""

from collections import defaultdict
from pathlib import Path

HERE = Path(__file__).parent
FLAWS = (HERE / "flaws.js").read_text().rstrip(";\n")
INSPECTOR = (HERE / "inspector.js").read_text().rstrip(";\n")
AXE = HERE.parents[1] / "frontend" / "node_modules" / "axe-core" / "axe.min.js"

ULTRA_HD, HD = (3840, 2160), (1280, 720)
TABLETS = [(1180, 820), (768, 1024), (1133, 630)]
# The low ones are what is left between a browser's bars.
PHONES = [(375, 667), (375, 553), (320, 568), (320, 454), (667, 375), (667, 280), (568, 260)]
ALL_SIZES = [ULTRA_HD, HD, *TABLETS, *PHONES]
TV_EDGE = 0.05


def equip(screen):
    """Gives the page `inspector`: see inspector.js."""
    if not screen.page.evaluate("'inspector' in window"):
        screen.page.evaluate(AXE.read_text())
        screen.page.evaluate(f"() => ({INSPECTOR})({FLAWS})")


def is_stage(screen):
    return screen.page.evaluate("!!document.querySelector('.stage')")


def pretend_size(screen, size, scale):
    """A third of the cost of a real resize, since the window stays and little is painted."""
    metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
    screen.devtools.send(
        "Emulation.setDeviceMetricsOverride",
        {**metrics, "scale": scale, "dontSetVisibleSize": True},
    )


def flaws_of(screen, sizes, names=()):
    """One line for each flaw, with where it shows. The screen is left as it was."""
    equip(screen)
    screen.until("probe.isAtRest()")
    page, stage = screen.page, is_stage(screen)
    language, *own_size = page.evaluate("[document.documentElement.lang, innerWidth, innerHeight]")
    places = defaultdict(list)
    for spoken, flaw in page.evaluate("inspector.accessibility()"):
        places[flaw].append(spoken)
    for size in sizes:
        pretend_size(screen, size, scale=0.05)
        edge = TV_EDGE if stage and size in (ULTRA_HD, HD) else 0
        for spoken, flaw in page.evaluate(
            "how => inspector.layout(...how)", [size, edge, [*names]]
        ):
            # On a phone the TV's stage is a miniature, there to be looked at.
            if not (stage and size[0] < 1180 and flaw.startswith("too small to tap")):
                places[flaw].append(f"{size[0]}x{size[1]} {spoken}")
    pretend_size(screen, own_size, scale=1)
    page.evaluate(
        "([language, size]) => inspector.speak(language).then(() => inspector.resized(...size))",
        [language, own_size],
    )
    return [f"{flaw} ({', '.join(where)})" for flaw, where in places.items()]
