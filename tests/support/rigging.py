"""Puts a chosen position into a stored room, and tells every device."""

from dataclasses import asdict, replace

from farvekaos.service.posts import Letters
from farvekaos.service.rooms import Rooms
from tests.support.positions import position


def load(service, code):
    return Rooms(service.store, service.clock).load(code)


def rig(service, code, text, scores=None, **house):
    """Starts play from a position with one hand for each seat. House rules not named are kept."""

    def rigged(room):
        seats = [seat.number for seat in room.seats]
        round = position(text, seats, room.version + 1, **asdict(room.house) | house)
        points = scores or [seat.score for seat in room.seats]
        return replace(
            room,
            phase="playing",
            house=round.house,
            round=round,
            round_number=max(room.round_number, 1),
            result=None,
            seats=tuple(replace(seat, score=n) for seat, n in zip(room.seats, points, strict=True)),
        )

    rooms = Rooms(service.store, service.clock)
    room = rooms.change(rooms.load(code), rigged).after
    service.sender.send(Letters(room).news())
    return room
