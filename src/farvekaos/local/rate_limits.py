"""Limits by address on guessing room codes and on making rooms. AWS has its throttle instead.

An address that is out of guesses is refused right codes too, or the answers would still tell right
from wrong. But a room that it has already found stays open to it, so no game is interrupted.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from farvekaos.aws.handler import Handler
from farvekaos.local.events import Event
from farvekaos.local.quota import Quota
from farvekaos.protocol.codes import read_code
from farvekaos.protocol.commands import Command, Create, ForGame
from farvekaos.protocol.errors import Refusal
from farvekaos.protocol.limits import ROOM_LIFE_MS
from farvekaos.service.ports import StoreTrouble
from farvekaos.service.report import Report
from farvekaos.service.service import Service

MISSES_A_MINUTE = 60
ROOMS_A_DAY = 5_000
ROOMS_A_DAY_IN_ALL = 50_000
_REMEMBERED_FINDS = 50_000


class RateLimitedHandler:
    def __init__(self, service: Service, record: Callable[[Report], None]) -> None:
        self._service, self._record = service, record
        self._lock = threading.Lock()
        self._misses = Quota(MISSES_A_MINUTE, 60_000)
        self._rooms = Quota(ROOMS_A_DAY, ROOM_LIFE_MS)
        self._all_rooms = Quota(ROOMS_A_DAY_IN_ALL, ROOM_LIFE_MS)
        self._found: OrderedDict[tuple[str, str], None] = OrderedDict()  # address and room code

    def __call__(self, event: Event) -> None:
        address = event["requestContext"]["identity"]["sourceIp"]
        Handler(self._service, partial(self._note, address), partial(self._count, address))(event)

    def _count(self, address: str, command: Command | ForGame) -> None:
        if isinstance(command, Create):
            self._count_room(address, hash((command.secret, command.id)))
        else:
            self._count_guess(address, command.room)

    def _count_room(self, address: str, room: int) -> None:
        with self._lock:
            now = self._service.clock.now()
            if not self._rooms.allows(address, room, now):
                raise _past(f"{ROOMS_A_DAY} rooms a day from one address")
            if not self._all_rooms.allows("all", room, now):
                raise _past(f"{ROOMS_A_DAY_IN_ALL} rooms a day")
            self._rooms.count(address, room, now)
            self._all_rooms.count("all", room, now)

    def _count_guess(self, address: str, typed: str) -> None:
        code = ""
        with suppress(Refusal):
            code = read_code(typed)
        if (address, code) in self._found:
            return
        # The store is asked under the lock, so that guesses sent all at once are counted in turn.
        with self._lock:
            guess, now = object(), self._service.clock.now()
            if not self._misses.allows(address, guess, now):
                raise _past(f"{MISSES_A_MINUTE} wrong room codes a minute from one address")
            with suppress(Refusal, StoreTrouble):
                if not code or self._service.store.read(code) is None:
                    self._misses.count(address, guess, now)

    def _note(self, address: str, report: Report, request_id: str) -> None:
        self._record(report)
        if report.outcome == "ok" and report.room and (address, report.room) not in self._found:
            with self._lock:
                self._found[address, report.room] = None
                if len(self._found) > _REMEMBERED_FINDS:
                    self._found.popitem(last=False)


def _past(limit: str) -> Refusal:
    return Refusal("rate_limited", f"more than {limit}")
