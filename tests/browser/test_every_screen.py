"""Every screen, with the longest names, at every size, and as a screen reader meets it."""

from pathlib import Path

import pytest

from tests.browser import tours

FLAWS = Path(__file__).with_name("flaws.js").read_text().rstrip(";\n")
AXE = Path(__file__).parents[2] / "frontend" / "node_modules" / "axe-core" / "axe.min.js"
# axe cannot judge contrast on a picture. They are taken off: each lies on its lightest colour.
RUN_AXE = """async () => {
    const plain = new CSSStyleSheet();
    plain.replaceSync("* { background-image: none !important }");
    document.adoptedStyleSheets = [plain];
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    document.adoptedStyleSheets = [];
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""

BIG = [(3840, 2160), (1280, 720)]
ALL = [*BIG, (1180, 820), (768, 1024), (667, 375), (375, 667), (320, 568)]


def layout_flaws(screen, sizes):
    screen.until("document.fonts.status === 'loaded'")
    stage = screen.page.locator(".stage").count()
    for size in sizes:
        screen.resize(size)
        for flaw in screen.page.evaluate(FLAWS, 0.05 if stage and size in BIG else 0):
            # On a phone the TV's stage is a miniature, there to be looked at.
            if not (stage and size[0] < 1180 and flaw.startswith("too small")):
                yield f"{size}: {flaw}"


def accessibility_flaws(screen):
    if not screen.page.evaluate("'axe' in window"):
        screen.page.evaluate(AXE.read_text())
    return screen.page.evaluate(RUN_AXE)


@pytest.mark.parametrize(
    "tour",
    [tours.front_page, tours.tv, tours.phone_hands, tours.phone_moments, tours.ipad],
    ids=lambda tour: tour.__name__,
)
def test_nothing_overlaps_is_cut_off_or_troubles_axe(lounge, tour):
    flaws = []
    for name, screen in tour(lounge, tours.LONGEST):
        # The TV is one picture, scaled: once it has been seen at every size, one will do.
        sizes = BIG[-1:] if name.startswith(("tv-moment", "tv-race")) else ALL
        found = [*layout_flaws(screen, sizes), *accessibility_flaws(screen)]
        flaws += [f"{name} {flaw}" for flaw in found]
        screen.resize(BIG[-1] if name.startswith("tv") else ALL[-1])
    assert not flaws, "\n".join(flaws)


@pytest.mark.parametrize(
    ("damage", "flaw"),
    [
        (".kaos { margin-right: -90px }", "overlap"),
        (".player h1 { margin-top: -90px }", "cut off"),
        (".calls { overflow: auto; grid-template-columns: 900px }", "scrolls sideways"),
        (".menu-button { font-size: 8px }", "too small"),
        (".hint { color: #444 !important }", "color-contrast"),
    ],
)
def test_the_checks_notice_damage(lounge, damage, flaw):
    freja, _ = lounge.seated("blue-7 | *7 | 7")
    freja.page.evaluate("rule => document.styleSheets[0].insertRule('html ' + rule)", damage)
    assert flaw in " ".join([*layout_flaws(freja, ALL[-1:]), *accessibility_flaws(freja)])


def test_english_fits_too(lounge):
    tv = lounge.tv(locale="en-GB")
    flaws = list(layout_flaws(tv, BIG[-1:]))
    freja, soren = lounge.seated("blue-7 | *wild red-1 | 7")
    freja.tap("Menu", "English")
    freja.sees("Leave the game")
    flaws += layout_flaws(freja, ALL[-3:])
    freja.tap("Close", "Colour change")
    flaws += layout_flaws(freja, ALL[-3:])
    freja.tap("Kaos!", "Purple")
    soren.close()
    freja.sees("Waiting for Søren")
    flaws += layout_flaws(freja, ALL[-3:])
    assert flaws == []
