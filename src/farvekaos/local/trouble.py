"""Tells the family's terminal of trouble, in a sentence, and not again for each retry."""

import logging
import threading

from farvekaos.service.ports import Clock
from farvekaos.service.report import Report

REPEAT_AFTER_MS = 10 * 60 * 1000

_UNUSABLE_ROOMS = {
    "room_damaged": "Room {} is damaged, and has been left as it is.",
    "room_too_new": "Room {} is from a newer Farvekaos, and has been left as it is.",
}

_log = logging.getLogger(__name__)


class TroubleLog:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._quiet_until: dict[str, int] = {}

    def record(self, report: Report) -> None:
        if report.trouble:
            advice = "free some space" if "full" in report.trouble else "check the data folder"
            self._warn(f"Moves cannot be saved ({report.trouble}): {advice}, and play goes on.")
        elif sentence := _UNUSABLE_ROOMS.get(report.outcome):
            self._warn(sentence.format(report.room))

    def _warn(self, sentence: str) -> None:
        now = self._clock.now()
        with self._lock:
            if now < self._quiet_until.get(sentence, 0):
                return
            self._quiet_until[sentence] = now + REPEAT_AFTER_MS
        _log.warning(sentence)
