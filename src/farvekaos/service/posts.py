"""Who is told what about a room."""

from pydantic_core import to_json

from farvekaos.protocol.commands import Command, Leave
from farvekaos.protocol.messages import Left, encode, error
from farvekaos.room.room import Device, Room
from farvekaos.room.views import own_view, public_view
from farvekaos.service.ports import Letter
from farvekaos.service.rooms import Change


class Letters:
    """A state is the public view, which is encoded once for all, joined to the device's own."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._public = to_json(public_view(room))

    def answer(self, command: Command, connection: str) -> Letter:
        if isinstance(command, Leave):
            return Letter(connection, encode(Left(type="left", ack=command.id)))
        return Letter(connection, self._state(self._room.device_on(connection), command.id))

    def news(self, but: str | None = None) -> list[Letter]:
        return [
            Letter(device.connection, self._state(device, None))
            for device in self._room.devices
            if device.connection and device.connection != but
        ]

    def _state(self, device: Device | None, ack: str | None) -> bytes:
        return b"%b,%b" % (self._public[:-1], to_json(own_view(self._room, device, ack))[1:])


def notices(change: Change) -> list[Letter]:
    """For the connections that this change has shut out."""
    now_on = {device.key: device.connection for device in change.after.devices}
    letters = []
    for device in change.before.devices:
        if device.connection is None:
            continue
        if device.key not in now_on and not change.after.departed[-1].left_by:
            letters.append(Letter(device.connection, encode(error("removed", None))))
        elif now_on.get(device.key) not in (None, device.connection):
            letters.append(Letter(device.connection, encode(error("replaced", None))))
    return letters
