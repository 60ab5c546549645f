"""Who is told what after a command."""

from farvekaos.protocol.commands import Command, Leave
from farvekaos.protocol.messages import Left, Message, encode, error
from farvekaos.room.room import Room
from farvekaos.room.views import public_view, view_for
from farvekaos.service.ports import Letter
from farvekaos.service.rooms import Change


def answer(room: Room, command: Command, connection: str) -> Letter:
    message: Message
    if isinstance(command, Leave):
        message = Left(type="left", ack=command.id)
    else:
        public, device = public_view(room), room.device_on(connection)
        message = {**(view_for(room, device, public) if device else public), "ack": command.id}
    return Letter(connection, encode(message))


def news(room: Room, but: str | None = None) -> list[Letter]:
    """Every connected device's own view."""
    public = public_view(room)
    return [
        Letter(device.connection, encode(view_for(room, device, public)))
        for device in room.devices
        if device.connection and device.connection != but
    ]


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
