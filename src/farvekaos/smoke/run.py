"""The whole smoke test: the site, each game in turn, and how long the answers took."""

from collections.abc import Callable
from contextlib import ExitStack
from statistics import median
from urllib.parse import urlsplit

from farvekaos.smoke import PATIENCE_S, SmokeFailure
from farvekaos.smoke.banko import play_banko
from farvekaos.smoke.device import RoundTrip, connected
from farvekaos.smoke.farvekaos import play_farvekaos
from farvekaos.smoke.olsen import play_olsen
from farvekaos.smoke.site import check_site

_SOCKET_SCHEMES = {"http": "ws", "https": "wss"}


def smoke(address: str, say: Callable[[str], None], patience_s: float = PATIENCE_S) -> None:
    site_url, socket_url = _urls(address)
    say(f"The site is served, with {check_site(site_url, patience_s)} file(s) fetched.")
    with ExitStack() as stack:
        devices = [
            stack.enter_context(connected(name, socket_url, patience_s))
            for name in ("The TV", "Freja", "Søren")
        ]
        for play in (play_farvekaos, play_olsen, play_banko):
            play(devices[0], devices[1:], say)
    for line in _times([trip for device in devices for trip in device.trips]):
        say(line)


def _urls(address: str) -> tuple[str, str]:
    try:
        parts = urlsplit(address)
        _ = parts.port  # raises for one that is no port
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in _SOCKET_SCHEMES or not parts.hostname:
        raise SmokeFailure(f"{address!r} is not an address like https://kaos.example.dk.")
    return (
        f"{parts.scheme}://{parts.netloc}/",
        f"{_SOCKET_SCHEMES[parts.scheme]}://{parts.netloc}/ws",
    )


def _times(trips: list[RoundTrip]) -> list[str]:
    lines = [f"{'Round trip':<16}{'count':>6}{'median':>12}{'slowest':>12}"]
    for action in dict.fromkeys(trip.action for trip in trips):
        times = [trip.ms for trip in trips if trip.action == action]
        lines.append(f"{action:<16}{len(times):>6}{median(times):>9.1f} ms{max(times):>9.1f} ms")
    return lines
