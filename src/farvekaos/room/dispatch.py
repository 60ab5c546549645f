"""A command meets a room: who sent it, whether it is new, and whether this is the time for it."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from farvekaos.games.farvekaos.rules.illegal import IllegalMove
from farvekaos.protocol.commands import Entrance, Leave, Press, RoomCommand, Skip, Sync, Turn
from farvekaos.protocol.errors import Refusal
from farvekaos.protocol.messages import Phase
from farvekaos.room.entering import enter
from farvekaos.room.hosting import host
from farvekaos.room.leaving import leave, turned_away
from farvekaos.room.playing import move, press
from farvekaos.room.room import Device, Envelope, Room, mark_of

REMEMBERED_COMMANDS = 10

_PHASES: dict[str, tuple[Phase, ...]] = {
    "configure": ("lobby", "game_over"),
    "start": ("lobby", "round_over", "game_over"),
    "end": ("playing", "round_over"),
    **dict.fromkeys(("play", "draw", "keep", "kaos", "fang", "skip"), ("playing",)),
}


def next_version(room: Room, change: Callable[[Room], Room], now: int) -> Room:
    """The room after a change, with that change's events alone; or itself, if there was none."""
    quiet = replace(room, events=())
    after = change(quiet)
    if after is quiet:
        return room
    has_stepped = after.round and (room.round is None or room.round.step != after.round.step)
    turn_since = now if has_stepped else room.turn_since
    return replace(after, version=room.version + 1, changed=now, turn_since=turn_since)


def apply(room: Room, command: RoomCommand, envelope: Envelope, now: int, rng: Random) -> Room:
    if isinstance(command, Entrance):
        return enter(room, command, envelope)
    if is_repeat(room, command, envelope):
        return room
    device = _sender(room, envelope)
    if room.phase not in _PHASES.get(command.action, (room.phase,)):
        raise Refusal("wrong_phase")
    if isinstance(command, Turn | Skip) and room.round and command.step != room.round.step:
        raise Refusal("stale_step")

    try:
        if isinstance(command, Sync):
            return room
        if isinstance(command, Leave):
            return leave(room, device, mark_of(command.id))
        if isinstance(command, Turn):
            after = move(room, device, command, envelope.stamp, now, rng)
        elif isinstance(command, Press):
            after = press(room, device, command, envelope.stamp, now)
        else:
            after = host(room, device, command, envelope.stamp, rng)
    except IllegalMove as illegal:
        raise Refusal(illegal.reason) from None
    return room if after is room else _remembering(after, device, command)


def is_repeat(room: Room, command: RoomCommand, envelope: Envelope) -> bool:
    """Whether this command has taken effect before."""
    mark, device = mark_of(command.id), room.device_on(envelope.connection)
    if isinstance(command, Leave):
        # One who has left cannot resume, so the resend may come on a connection that is nobody.
        left_on = [each.connection for each in room.departed if each.left_by == mark]
        return envelope.connection in left_on or (bool(left_on) and device is None)
    return device is not None and mark in device.done


def _sender(room: Room, envelope: Envelope) -> Device:
    if device := room.device_on(envelope.connection):
        return device
    raise turned_away([each for each in room.departed if each.connection == envelope.connection])


def _remembering(room: Room, device: Device, command: RoomCommand) -> Room:
    if device not in room.devices:  # a host may remove their own seat
        return room
    done = (*device.done, mark_of(command.id))[-REMEMBERED_COMMANDS:]
    return room.with_device(replace(device, done=done))
