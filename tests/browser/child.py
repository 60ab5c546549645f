"""A small child plays whole games: it drums where it last hit, double-taps, and rests a thumb.

It means only the taps that go through `mean`. Each of those must work the first time, and no other
may do anything but call or catch. The page's time and the server's are moved by hand.

    python -m tests.browser.child --games 40
"""

import argparse
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.browser.browsers import IPAD, PHONE, Browsers
from tests.browser.chromium import chromium
from tests.browser.fingers import Fingers
from tests.browser.server import ServerBesideBrowser
from tests.support.devices import NAMES, a_move

BEATS_MS = [100, 200, 200, 500, 1000]
GLANCE_MS = 400
PATIENCE_MS = 6000
STRAY = 8
EDGE = (2, 2)

# What a tap that is not meant must leave as it was.
DEEDS = """() => {
    const harmless = ["kaos", "fang", "sync", "resume", "roll_call"];
    const sent = new Map(probe.sent.map(({ id, action }) => [id, action]));
    return {
        commands: [...sent.values()].filter((action) => !harmless.includes(action)),
        dialog: document.querySelector("[aria-modal]")?.ariaLabel ?? null,
        picking: !!document.querySelector(".picker"),
        covered: !!document.querySelector(".cover"),
    };
}"""
READY = """(control) => {
    if (control.hasAttribute("data-held")) return null;
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...spot)) ? spot : null;
}"""


class Child:
    def __init__(self, browsers, screen, rng):
        self.browsers, self.screen, self.rng = browsers, screen, rng
        self.fingers = Fingers(screen)
        self.spot = None
        self.counts = Counter()
        screen.hold_time()
        browsers.server.clock.hold()

    @property
    def room(self):
        return self.browsers.stored(self.screen.room)

    def find(self, selector):
        return self.screen.page.locator(selector).first

    def deeds(self):
        return self.screen.page.evaluate(DEEDS)

    def wait(self, ms):
        self.browsers.server.clock.advance(ms)
        self.screen.skip(ms)

    def catch_up(self):
        seen = "version => probe.heard.some(said => said.version >= version)"
        self.screen.until(seen, self.room.version)

    def others_move(self):
        """What the rest of the family does while the child drums."""

    def mean(self, control, command=None):
        """Waits, with the finger off the screen, until the control looks ready. Taps it once."""
        for _ in range(PATIENCE_MS // GLANCE_MS):
            if spot := control.evaluate(READY):
                break
            self.wait(GLANCE_MS)
        assert spot, f"it never looked ready: {control}"
        before = self.deeds()
        thumb = self.rng.random() < 0.4
        if thumb:
            self.fingers.down("thumb", EDGE)
        self.fingers.tap(spot)
        if thumb:
            self.fingers.up("thumb")
        self.spot = spot
        after = self.deeds()
        assert after != before, f"a meant tap did nothing: {control}"
        assert after["commands"] == before["commands"] + ([command] if command else [])
        self.counts["meant taps"] += 1
        self.counts["of them with a thumb down"] += thumb

    def drum(self, taps=None):
        beat = self.rng.choice(BEATS_MS)
        for _ in range(taps or self.rng.choice([0, 1, 1, 4])):
            self.others_move()
            self.wait(beat)
            before = self.deeds()
            self.fingers.tap([at + self.rng.uniform(-STRAY, STRAY) for at in self.spot])
            assert self.deeds() == before, f"a tap that was not meant acted, at {self.spot}"
            self.counts["drumbeats"] += 1

    def wants_to_skip(self):
        return not self.counts["players skipped on purpose"] or self.rng.random() < 0.05

    def make_move(self):
        step, fits = self.room.round.step, self.find("[data-fits=true]")
        last_card = self.screen.cards.count() == 1
        if not fits.count():
            self.mean(self.find(".draw"), "draw")
        elif fits.get_attribute("data-card").startswith("wild"):
            self.mean(fits)
            self.find(".picker").wait_for()
            self.drum()
            self.mean(self.find(".picker .colour"), "play")
        else:
            self.mean(fits, "play")
        # A move that waits for a race is sent again as time passes, and the child may be at it.
        if self.room.round.race is None or last_card:
            self.drum(5 if last_card else None)
        while (room := self.room).phase == "playing" and room.round.step == step:
            self.wait(GLANCE_MS)
        self.counts["moves"] += 1

    def open_a_question(self):
        for name in ("Menu", "Afslut spillet", "Fortryd"):
            self.mean(self.screen.button(name))
            self.screen.page.get_by_role("dialog").wait_for(
                state="detached" if name == "Fortryd" else "visible"
            )
            self.drum(2)
        self.counts["questions"] += 1

    def play(self, games):
        while self.counts["games"] < games:
            self.catch_up()
            phase = self.room.phase
            if phase == "playing":
                self.take_part()
                continue
            self.counts["games"] += phase == "game_over"
            self.counts["results"] += 1
            self.mean(
                self.screen.button("Spil igen" if phase == "game_over" else "Næste runde"), "start"
            )
            self.screen.until("document.querySelector('main[data-step]') !== null")
            self.drum(2)
        return self.counts


class ChildWithPhone(Child):
    """It is the host, in the first seat. The others are plain sockets."""

    def __init__(self, browsers, rng, players, target, **options):
        tv, _ = browsers.server.family(0, target=target)
        screen = browsers.phone(tv.room, NAMES[0], **options)
        self.others = [browsers.server.phone(tv.room, name) for name in NAMES[1:players]]
        self.dozing = False
        screen.tap("Start spillet")
        screen.holds(7)
        super().__init__(browsers, screen, rng)

    def others_move(self):
        state = self.others[0].ok("sync") if not self.dozing else None
        if state and state["phase"] == "playing" and (turn := state["table"]["turn"]):
            other = self.others[turn - 1]
            action, fields = a_move(other.ok("sync"), calls=self.rng.random() < 0.5)
            other.do(action, **fields)  # it may have to wait for a race
        self.catch_up()

    def pass_over_one(self):
        """Every other phone is off, so the next player can be skipped as well."""
        self.dozing = True
        for other in self.others:
            other.close()
        self.screen.until(
            "probe.heard.findLast(said => said.seats).seats.filter(s => s.connected).length === 1"
        )
        self.mean(self.screen.button("Spring turen over"), "skip")
        self.drum(3)
        self.others = [self.browsers.server.same_device(other) for other in self.others]
        for other in self.others:
            other.ok("resume")
        self.dozing = False
        self.counts["players skipped on purpose"] += 1

    def take_part(self):
        state = self.others[0].ok("sync")
        self.catch_up()
        if state["phase"] != "playing":
            return
        table = state["table"]
        if table["turn"] == 0:
            self.make_move()
        elif not table["race"] and self.wants_to_skip():
            self.pass_over_one()
        else:
            box = self.find(".fang").bounding_box()
            self.spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.fingers.tap(self.spot)
            # When someone may go out, the drumming goes on into the result.
            self.drum(5 if min(self.others[0].seats("cards")) == 1 else 1)


class ChildWithIpad(Child):
    """It plays every seat."""

    def __init__(self, browsers, rng, players, target, **options):
        choose = [f"Først til {target} point"] if target else []
        super().__init__(browsers, browsers.ipad(NAMES[:players], choose=choose, **options), rng)

    def take_part(self):
        if self.find(".in-turn").count():
            self.make_move()
        elif not self.find(".cover").count():
            self.wait(3 * GLANCE_MS)
        elif self.room.round.race is None and self.wants_to_skip():
            self.mean(self.screen.button("Menu"))
            self.mean(self.screen.button("Spring turen over"), "skip")
            self.drum(3)
            self.counts["players skipped on purpose"] += 1
        else:
            self.mean(self.screen.button("Vis mine kort"))
            self.drum()


def evening(browsers, kind, seed, *, players=3, target=0, position=None, **options):
    """One game, and the deal after it. A `position` takes the first deal's place."""
    browsers.server.rng.seed(seed)
    child = kind(browsers, Random(seed), players, target, **options)
    if position:
        browsers.rig(position, child.screen)
    child.open_a_question()
    return child.play(games=1)


def main():
    parser = argparse.ArgumentParser(description="A small child plays whole games in Chromium.")
    parser.add_argument("--games", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    devices = [
        (ChildWithPhone, PHONE),
        (ChildWithIpad, (820, 1180)),
        (ChildWithPhone, (667, 375)),
        (ChildWithIpad, IPAD),
    ]
    counts = Counter()
    with chromium() as browser:
        for seed in range(options.seed, options.seed + options.games):
            kind, size = devices[seed % len(devices)]
            players, target = 2 + seed % 5, 250 if seed % 5 > 2 else 0
            print(f"seed {seed}: {kind.__name__} at {size}, {players} players", flush=True)
            with TemporaryDirectory() as rooms, ServerBesideBrowser(Path(rooms)) as server:
                browsers = Browsers(browser, server)
                counts += evening(browsers, kind, seed, players=players, target=target, size=size)
                browsers.close()
                assert browsers.unexpected() == []
    for what, count in sorted(counts.items()):
        print(f"{count:>8} {what}")
    print("Every tap that was meant acted, and no other.")


if __name__ == "__main__":
    main()
