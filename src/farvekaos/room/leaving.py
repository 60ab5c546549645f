"""Giving up a seat, and being put out of one."""

from dataclasses import replace

from farvekaos.games.farvekaos.rules.absence import withdraw
from farvekaos.protocol.errors import Refusal
from farvekaos.protocol.events import GaveUpSeat
from farvekaos.protocol.limits import MIN_SEATS
from farvekaos.room.phases import back_to_lobby, finish_round
from farvekaos.room.room import Departed, Device, Room

REMEMBERED_DEPARTURES = 8


def leave(room: Room, device: Device, mark: str) -> Room:
    if device.role in ("tv", "ipad"):
        raise Refusal("bad_request", "action")
    room = without_device(room, device, left_by=mark)
    if seat := next((seat for seat in room.seats if seat.number == device.seat), None):
        room = without_seat(room.telling(GaveUpSeat(seat.number, seat.name)), seat.number)
    return room


def turned_away(departures: list[Departed]) -> Refusal:
    """For a secret or a connection that is no device of the room, given when it last was one."""
    return Refusal("removed" if departures and not departures[-1].left_by else "not_in_room")


def without_device(room: Room, device: Device, left_by: str | None = None) -> Room:
    departed = Departed(device.key, device.entered, device.connection, left_by)
    return replace(
        room,
        devices=tuple(each for each in room.devices if each.key != device.key),
        departed=(*room.departed, departed)[-REMEMBERED_DEPARTURES:],
    )


def without_seat(room: Room, seat: int) -> Room:
    room = replace(room, seats=tuple(each for each in room.seats if each.number != seat))
    if len(room.seats) < MIN_SEATS:
        return back_to_lobby(room)
    if room.round is None or seat not in room.round.hands:
        return room
    round = withdraw(room.round, seat)
    room = replace(room, round=round)
    return finish_round(room, None) if room.phase == "playing" and len(round.hands) < 2 else room
