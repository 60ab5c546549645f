"""The server's clock: it never runs backwards, and its waits end when the server stops."""

import threading
from time import perf_counter_ns, time_ns

from farvekaos.service.ports import Clock


class SteadyClock(Clock):
    """Follows the computer's clock forwards, as after sleep, but ticks on when that is set back.

    Stamps decide races and which connection is a device's newest, so their order must be true.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._offset_ns = time_ns() - perf_counter_ns()

    def now(self) -> int:
        with self._lock:
            wall, ticks = time_ns(), perf_counter_ns()
            self._offset_ns = max(self._offset_ns, wall - ticks)
            return (ticks + self._offset_ns) // 1_000_000

    def advance_to(self, moment: int) -> None:
        """Does nothing if the moment has passed."""
        if (behind_ms := moment - self.now()) > 0:
            with self._lock:
                self._offset_ns += behind_ms * 1_000_000


class StoppableClock(SteadyClock):
    """Ctrl-C does not wait for a Fang! to be judged: the room's next command settles it."""

    def __init__(self) -> None:
        super().__init__()
        self.stopped = threading.Event()

    def wait_until(self, moment: int) -> None:
        while (left := moment - self.now()) > 0 and not self.stopped.wait(left / 1000):
            pass
