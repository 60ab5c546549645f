"""A clock whose waits end when the server stops."""

import threading

from farvekaos.service.ports import Clock


class StoppableClock(Clock):
    """Ctrl-C does not wait for a Fang! to be judged: the room's next command settles it."""

    def __init__(self) -> None:
        self.stopped = threading.Event()

    def wait_until(self, moment: int) -> None:
        while (left := moment - self.now()) > 0 and not self.stopped.wait(left / 1000):
            pass
