"""How long a game waits for a player, and for the host. The state tells both, as times."""

from farvekaos.protocol.limits import AWAY_MS, LONGEST_WAIT_MS
from farvekaos.room.devices import Device
from farvekaos.room.room import Room


def away_at(room: Room) -> int | None:
    """From when the seat in turn may be skipped. A turn that stands still counts as being away."""
    turn = room.status.turn
    if turn is None:
        return None
    is_worth_waiting = room.mode != "ipad" and _is_here(room, turn) and not room.seat(turn).skipped
    return room.waiting_since + (AWAY_MS if is_worth_waiting else 0)


def stand_in_at(room: Room) -> int | None:
    """From when the others may skip, free and start in the host's place."""
    if room.phase == "lobby":
        return None
    if room.host is not None and room.seat(room.host).skipped:
        return room.waiting_since
    host_is_needed = away_at(room)
    if host_is_needed is None or room.status.turn == room.host:
        host_is_needed = room.waiting_since
    return min(host_is_needed + AWAY_MS, room.waiting_since + LONGEST_WAIT_MS)


def is_away(room: Room, seat: int, stamp: int) -> bool:
    return not _is_here(room, seat) or (seat == room.status.turn and _is_past(away_at(room), stamp))


def may_stand_in(room: Room, device: Device, stamp: int) -> bool:
    was_dealt_in = device.seat is not None and device.seat not in room.latecomers
    return was_dealt_in and _is_past(stand_in_at(room), stamp)


def _is_here(room: Room, seat: int) -> bool:
    holder = room.holder_of(seat)
    return holder is not None and room.is_here(holder)


def _is_past(moment: int | None, stamp: int) -> bool:
    return moment is not None and moment <= stamp
