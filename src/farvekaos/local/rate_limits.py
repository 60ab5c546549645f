"""Limits by address on guessing room codes and on making rooms. AWS has its throttle instead.

An address that is out of guesses is refused right codes too, or the answers would still tell right
from wrong. But it can still reach a room that it has already found, and any room that knows the
secret that it brings. So guesses shut out no player, even after a restart.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from farvekaos.aws.handler import Handler
from farvekaos.local.events import Event
from farvekaos.local.quota import Quota
from farvekaos.protocol.codes import read_code
from farvekaos.protocol.commands import Command, Create, Entering, ForGame
from farvekaos.protocol.errors import Refusal
from farvekaos.protocol.limits import ROOM_LIFE_MS
from farvekaos.room.devices import Envelope, hash_secret
from farvekaos.room.entering import create
from farvekaos.room.room import Inputs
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
            # One that makes no room is refused here, so that it uses up none.
            create("", command, Envelope("", 0, 0), Inputs(0, 0, Random()), self._service.games)
            self._count_room(address, hash((command.secret, command.id, command.mode)))
        else:
            secret = command.secret if isinstance(command, Entering) else None
            self._count_guess(address, command.room, secret)

    def _count_room(self, address: str, room: int) -> None:
        with self._lock:
            now = self._service.clock.now()
            if not self._rooms.allows(address, room, now):
                raise _past(f"{ROOMS_A_DAY} rooms a day from one address")
            if not self._all_rooms.allows("all", room, now):
                raise _past(f"{ROOMS_A_DAY_IN_ALL} rooms a day")
            self._rooms.count(address, room, now)
            self._all_rooms.count("all", room, now)

    def _count_guess(self, address: str, typed: str, secret: str | None) -> None:
        code = ""
        with suppress(Refusal):
            code = read_code(typed)
        if (address, code) in self._found:
            return
        # The store is asked under the lock, so that guesses sent all at once are counted in turn.
        with self._lock:
            guess, now = object(), self._service.clock.now()
            if self._misses.allows(address, guess, now):
                with suppress(Refusal, StoreTrouble):
                    if not code or self._service.store.read(code) is None:
                        self._misses.count(address, guess, now)
                return
        if not (code and secret and self._knows(code, secret)):
            raise _past(f"{MISSES_A_MINUTE} wrong room codes a minute from one address")
        self._remember(address, code)  # before the answer, which its next command follows at once

    def _knows(self, code: str, secret: str) -> bool:
        try:
            room = self._service.rooms.load(code)
        except (Refusal, StoreTrouble):
            return False
        return hash_secret(secret) in (device.key for device in room.devices)

    def _note(self, address: str, report: Report, request_id: str) -> None:
        self._record(report)
        if report.outcome == "ok" and report.room:
            self._remember(address, report.room)

    def _remember(self, address: str, code: str) -> None:
        if (address, code) not in self._found:
            with self._lock:
                self._found[address, code] = None
                if len(self._found) > _REMEMBERED_FINDS:
                    self._found.popitem(last=False)


def _past(limit: str) -> Refusal:
    return Refusal("rate_limited", f"more than {limit}")
