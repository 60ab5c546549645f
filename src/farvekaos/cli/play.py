"""`farvekaos play`: serve the game until Ctrl-C."""

import argparse
import os
import signal
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from secrets import SystemRandom

import segno

from farvekaos.cli.numbers import whole_number
from farvekaos.local import CannotStart
from farvekaos.local.backends import moto_backend, sqlite_backend
from farvekaos.local.clock import StoppableClock
from farvekaos.local.gateway import Timing
from farvekaos.local.server import running
from farvekaos.local.static import site_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    data_home = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share")
    add = parser.add_argument
    add("--host", default="0.0.0.0", metavar="H", help="listen here (default: the home network)")
    add(
        "--port",
        default=8080,
        type=whole_number(0, 65535),
        metavar="P",
        help="0 picks a free one (default: %(default)s)",
    )
    add(
        "--data",
        default=data_home / "farvekaos",
        type=Path,
        metavar="DIR",
        help="where the sqlite backend keeps its rooms (default: %(default)s)",
    )
    add(
        "--backend",
        default="sqlite",
        choices=["sqlite", "moto"],
        help="moto runs the DynamoDB and boto3 code, in memory (default: %(default)s)",
    )
    add(
        "--lag",
        default=0,
        type=whole_number(0, 29_000),
        metavar="MS",
        help="hold each message for up to this long, as cold starts do",
    )
    add("--no-browser", action="store_true", help="do not open the game in a browser")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    # A shell starts background jobs with Ctrl-C ignored, and a service manager sends SIGTERM.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    folder = Path(os.path.expanduser(options.data))  # noqa: PTH111 (Path's own can raise)
    backend = moto_backend if options.backend == "moto" else sqlite_backend(folder)
    timing, clock, rng = Timing(lag_ms=options.lag), StoppableClock(), SystemRandom()
    try:
        with (
            running(
                options.host, options.port, backend, site_files(), timing, clock, rng
            ) as server,
            suppress(KeyboardInterrupt),
        ):
            _welcome(server.address)
            if not options.no_browser and _has_a_screen():
                threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
            while True:
                time.sleep(3600)
    except CannotStart as problem:
        print(problem, file=sys.stderr)
        return 1
    return 0


def _welcome(address: str) -> None:
    print(f"Farvekaos is running at {address}")
    with suppress(UnicodeEncodeError):  # a terminal without block characters still has the address
        segno.make(address, micro=False).terminal(compact=True, border=2)
    print("Open it on the TV or the iPad, or scan the code. Ctrl-C stops the game.", flush=True)


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser on top of the QR code."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return not sys.platform.startswith("linux") or any(map(os.environ.get, signs))
