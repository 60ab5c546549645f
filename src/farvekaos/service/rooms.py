"""Loading rooms, and changing them by conditional writes: of two writers, one tries again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from farvekaos.protocol.codes import derive_code
from farvekaos.protocol.commands import Create
from farvekaos.protocol.errors import Refusal
from farvekaos.room.connections import connect
from farvekaos.room.dispatch import next_version
from farvekaos.room.entering import create, maker_of
from farvekaos.room.room import Envelope, Room
from farvekaos.service.ports import Clock, Conflict, Record, Store
from farvekaos.service.stored import from_record, has_expired, to_record

# Every conflict is someone else's success, so this outlasts a full room all writing at once.
TRIES = 20
REMEMBERED_ROOMS = 256


class Change(NamedTuple):
    before: Room
    after: Room

    @property
    def was_written(self) -> bool:
        return self.after is not self.before


class Rooms:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._written: dict[str, tuple[Record, Room]] = {}

    def load(self, code: str) -> Room:
        return self._opened(self._store.read(code))

    def change(self, room: Room, change: Callable[[Room], Room]) -> Change:
        for _ in range(TRIES):
            after = next_version(room, change, self._clock.now())
            try:
                if after is not room:
                    self._write(after, over=room.version)
                return Change(room, after)
            except Conflict as conflict:
                room = self._opened(conflict.current)
        raise Refusal("try_again")

    def create(self, command: Create, envelope: Envelope) -> Change:
        for attempt in range(TRIES):
            now = self._clock.now()
            room = create(derive_code(command.secret, command.id, attempt), command, envelope)
            room = replace(room, version=1, changed=now)
            try:
                self._write(room, over=None)
                return Change(room, room)
            except Conflict as conflict:
                # Someone else's room keeps its code until it is deleted, expired or not.
                with suppress(Refusal):
                    room = self._opened(conflict.current)
                    if maker_of(room, command):
                        break
        else:
            raise Refusal("try_again")
        return self.change(room, lambda room: _with_maker_back(room, command, envelope))

    def _write(self, room: Room, over: int | None) -> None:
        record = to_record(room)
        self._store.write(record, over)
        if len(self._written) >= REMEMBERED_ROOMS:
            self._written.clear()
        self._written[room.code] = record, room

    def _opened(self, record: Record | None) -> Room:
        if record is None or has_expired(record, self._clock.now()):
            raise Refusal("room_not_found")
        # The store is always read, but the very bytes that were written here need no decoding.
        written = self._written.get(record.code)
        return written[1] if written and written[0] == record else from_record(record)


def _with_maker_back(room: Room, command: Create, envelope: Envelope) -> Room:
    maker = maker_of(room, command)
    assert maker is not None
    return connect(room, maker, envelope)
