"""What `farvekaos play` shows in its terminal, if it has one."""

import io
import os
import sys
from contextlib import suppress

import segno

from farvekaos.local.address import Address

_NO_NETWORK = (
    "Warning: this computer is on no network, so phones cannot reach the game.\n"
    "Connect it to the Wi-Fi, and the address for phones will be shown here."
)
_ONLY_HERE = "With this --host, only this computer can reach it. Ctrl-C stops the game."
_HOW_TO_JOIN = "Open it on the TV or the iPad, or scan the code. Ctrl-C stops the game."


def welcome(address: Address, public_url: str | None) -> list[str]:
    running = f"Farvekaos is running at {address.url}"
    if public_url:
        return [running, f"Its public address is {public_url}", _qr_code(public_url), _HOW_TO_JOIN]
    if address.awaits_network:
        return [running, _NO_NETWORK]
    advice = _ONLY_HERE if address.reach == "computer" else _HOW_TO_JOIN
    return [running, _qr_code(address.url), advice]


def show(paragraphs: list[str]) -> None:
    """The game goes on whether or not anyone reads this."""
    try:
        for paragraph in paragraphs:
            with suppress(UnicodeEncodeError):  # a terminal without the QR code's blocks
                print(paragraph, flush=True)
    except OSError:
        # Python flushes once more on its way out, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    segno.make(url, micro=False).terminal(drawing, compact=True, border=2)
    return drawing.getvalue().removesuffix("\n")
