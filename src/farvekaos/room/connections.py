"""Which connection is which device. Dropping is not leaving: the seat waits."""

from collections.abc import Collection
from dataclasses import replace

from farvekaos.protocol.errors import Refusal
from farvekaos.protocol.events import CameBack, WentAway
from farvekaos.room.room import Device, Envelope, Room


def connect(room: Room, device: Device, envelope: Envelope) -> Room:
    """Of a device's connections the one opened last counts, whichever is handled last."""
    if device.connection == envelope.connection:
        return room
    if device.connection and device.connected_at > envelope.connected_at:
        raise Refusal("replaced")
    room = disconnect(room, [envelope.connection])  # a connection is one device at a time
    if device in room.devices and device.connection is None and device.seat is not None:
        room = room.telling(CameBack(device.seat))
    return room.with_device(
        replace(device, connection=envelope.connection, connected_at=envelope.connected_at)
    )


def disconnect(room: Room, connections: Collection[str]) -> Room:
    for device in room.devices:
        if device.connection in connections:
            room = room.with_device(replace(device, connection=None))
            if device.seat is not None:
                room = room.telling(WentAway(device.seat))
    return room
