"""Making a room, and coming into one."""

from dataclasses import replace
from itertools import count

from farvekaos.protocol import limits
from farvekaos.protocol.commands import Create, Entrance, Join, Resume, Watch
from farvekaos.protocol.errors import Refusal
from farvekaos.protocol.events import CameBack, Joined
from farvekaos.protocol.names import is_same_name, read_name
from farvekaos.room.connections import connect
from farvekaos.room.leaving import turned_away
from farvekaos.room.phases import with_settings
from farvekaos.room.room import Device, Envelope, Room, Seat, key_of, mark_of


def create(code: str, command: Create, envelope: Envelope) -> Room:
    names = command.names or []
    allowed = range(limits.MIN_SEATS, limits.IPAD_SEATS + 1) if command.mode == "ipad" else [0]
    if len(names) not in allowed:
        raise Refusal("bad_request", "names")

    room = Room(code, command.mode)
    if command.settings:
        room = with_settings(room, command.settings)
    for index, typed in enumerate(names):
        name = read_name(typed, f"names.{index}")
        if _seat_named(room, name):
            raise Refusal("name_taken", f"names.{index}")
        room = _with_new_seat(room, name)
    return connect(
        room, Device(key_of(command.secret), command.mode, mark_of(command.id)), envelope
    )


def maker_of(room: Room, command: Create) -> Device | None:
    """The device that this very command brought in, if it has been here before."""
    made = (key_of(command.secret), command.mode, mark_of(command.id))
    return next(
        (each for each in room.devices if (each.key, each.role, each.entered) == made), None
    )


def enter(room: Room, command: Entrance, envelope: Envelope) -> Room:
    if isinstance(command, Join) and room.mode == "ipad":
        raise Refusal("room_full")
    key, mark = key_of(command.secret), mark_of(command.id)

    if known := next((each for each in room.devices if each.key == key), None):
        role = {"join": "phone", "watch": "watcher"}.get(command.action, known.role)
        if role != known.role:
            raise Refusal("bad_request", "secret")
        return connect(room, known, envelope)

    departed = [each for each in room.departed if each.key == key]
    if isinstance(command, Resume) or any(each.entered == mark for each in departed):
        raise turned_away(departed)
    if isinstance(command, Watch):
        return connect(_with_space_to_watch(room), Device(key, "watcher", mark), envelope)
    room, seat = _take_seat(room, read_name(command.name))
    return connect(room, Device(key, "phone", mark, seat), envelope)


def _take_seat(room: Room, name: str) -> tuple[Room, int]:
    if seat := _seat_named(room, name):
        if room.holder_of(seat.number):
            raise Refusal("name_taken")
        return room.telling(CameBack(seat.number)), seat.number
    if len(room.seats) == limits.TV_SEATS:
        raise Refusal("room_full")
    return _with_new_seat(room, name).telling(Joined(room.next_seat)), room.next_seat


def _seat_named(room: Room, name: str) -> Seat | None:
    return next((seat for seat in room.seats if is_same_name(seat.name, name)), None)


def _with_new_seat(room: Room, name: str) -> Room:
    taken = {seat.animal for seat in room.seats}
    seat = Seat(room.next_seat, name, next(animal for animal in count() if animal not in taken))
    return replace(room, seats=(*room.seats, seat), next_seat=room.next_seat + 1)


def _with_space_to_watch(room: Room) -> Room:
    watchers = [each for each in room.devices if each.role == "watcher"]
    if len(watchers) < limits.WATCHERS:
        return room
    switched_off = next((each for each in watchers if not each.connection), None)
    if switched_off is None:
        raise Refusal("room_full")
    return replace(room, devices=tuple(each for each in room.devices if each != switched_off))
