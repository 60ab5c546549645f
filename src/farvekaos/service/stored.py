"""The stored form of a room: its JSON, under a schema number.

Rooms stored by a release must open in every later one. A new field with a default needs nothing.
Any other change to `Room`, or to what it holds, needs the next schema number, a step here that
brings the older JSON up to it, and a fixture in tests/service/rooms.
"""

from functools import cache

from pydantic import TypeAdapter, ValidationError

from farvekaos.protocol.errors import Refusal
from farvekaos.protocol.limits import ROOM_LIFE_MS
from farvekaos.room.room import Room
from farvekaos.service.ports import Record

SCHEMA = 1


def to_record(room: Room) -> Record:
    body = _rooms().dump_json(room)
    return Record(room.code, room.version, SCHEMA, (room.changed + ROOM_LIFE_MS) // 1000, body)


def from_record(record: Record) -> Room:
    if record.schema > SCHEMA:
        raise Refusal("room_too_new")
    try:
        room = _rooms().validate_json(record.body)
    except ValidationError:
        raise Refusal("room_damaged") from None  # the cause would put hands in a log
    if (room.code, room.version) != (record.code, record.version):
        raise Refusal("room_damaged")
    return room


def has_expired(record: Record, now: int) -> bool:
    """Asked at every read, since DynamoDB may take days to delete what has expired."""
    return now >= record.expires * 1000


@cache
def _rooms() -> TypeAdapter[Room]:
    return TypeAdapter(Room)
