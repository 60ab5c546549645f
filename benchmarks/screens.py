"""How the screens feel on a slow device: tap to motion on a phone, and frames on time on the TV.

Chromium runs with its processor slowed six times, and motion on.
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import against, heading, percentile
from tests.browser.chromium import chromium
from tests.browser.lounge import Lounge
from tests.browser.screen import Screen
from tests.browser.server import ServerBesideBrowser
from tests.support.devices import NAMES, a_move

SLOWDOWN = 6
LAG_MS = 300
TAPS = 30
TV_MOVES = 40
TV_PACE_S = 1.0
FRAME_MS = 1000 / 60

# Every command waits this long on its way out, so no answer can be what moves the card.
SLOW_NETWORK = f"""
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (frame) {{
        setTimeout(() => send.call(this, frame), {LAG_MS});
    }};
"""

# From the finger lifting to the end of the first frame that has the card in flight.
TIME_TAPS = """
    window.taps = [];
    addEventListener("click", ({ target, timeStamp }) => {
        if (!target.closest("[data-card]")) return;
        const look = () => {
            const flying = document.querySelector(".pending[data-flying]");
            if (!flying) return requestAnimationFrame(look);
            const painted = new MessageChannel();
            painted.port1.onmessage = () => taps.push(performance.now() - timeStamp);
            painted.port2.postMessage(0);
        };
        requestAnimationFrame(look);
    }, true);
"""

TIME_FRAMES = """() => {
    window.stamps = [];
    const note = (now) => stamps.push(now) && requestAnimationFrame(note);
    requestAnimationFrame(note);
}"""


def slow_down(screen: Screen) -> None:
    session = screen.page.context.new_cdp_session(screen.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def tap_to_motion(lounge: Lounge, cards: int) -> list[float]:
    position = f"blue-7 | *blue-1 {cards - 1} | 7 | 7 | 7"
    script = SLOW_NETWORK + TIME_TAPS
    phone, *_ = lounge.seated(position, script=script, reduced_motion="no-preference")
    slow_down(phone)
    for _tap in range(TAPS):
        lounge.rig(position, phone)
        phone.until("document.getAnimations().length === 0")
        phone.tap("Blå 1")
        phone.sees_top("Blå 1")
    return list(phone.page.evaluate("taps"))


def tv_frames(lounge: Lounge) -> list[float]:
    """The times between frames through a deal and a brisk game of eight."""
    tv = lounge.tv(reduced_motion="no-preference")
    phones = [lounge.server.phone(tv.room, name) for name in NAMES]
    tv.sees(NAMES[-1])
    slow_down(tv)
    tv.page.evaluate(TIME_FRAMES)
    state = phones[0].ok("sync")
    for _move in range(TV_MOVES):
        if state["phase"] == "playing":
            phone = phones[state["table"]["turn"]]
            action, fields = a_move(phone.ok("sync"))
            state = phone.ok(action, **fields)
        else:
            state = phones[0].ok("start")
        time.sleep(TV_PACE_S)
    return list(tv.page.evaluate("stamps.slice(1).map((stamp, index) => stamp - stamps[index])"))


def main() -> None:
    with (
        chromium() as browser,
        TemporaryDirectory() as rooms,
        ServerBesideBrowser(Path(rooms)) as server,
    ):
        heading(f"The screens, in Chromium {browser.version} at {SLOWDOWN}x slowdown, no GPU")
        lounge = Lounge(browser, server)
        for cards in (7, 25):
            taps = tap_to_motion(lounge, cards)
            lounge.close()
            p50, p95 = percentile(taps, 50), percentile(taps, 95)
            print(
                f"Tap to motion, {cards} cards, {LAG_MS} ms of lag, {len(taps)} taps: "
                f"p50 {p50:.0f} ms, p95 {p95:.0f} ms {against(p95 < 50, 'under 50 ms')}"
            )
        gaps = tv_frames(lounge)
        lounge.close()
        # A long gap is several frames that never came, and each of them counts.
        due = sum(max(1, round(gap / FRAME_MS)) for gap in gaps)
        on_time = len(gaps) / due
        print(
            f"TV frames on time, 8 seats, 1280x720: {on_time:.1%} of {due}, "
            f"longest gap {max(gaps):.0f} ms {against(on_time >= 0.95, '95%')}"
        )


if __name__ == "__main__":
    main()
