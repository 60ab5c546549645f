"""Who may send what. This is the only place that says so, and docs/rules.md explains it.

A host decides about people and the room, and keeps play going. Once the room has waited in vain for
one, any seated phone may keep play going too.
"""

from farvekaos.protocol import commands
from farvekaos.protocol.errors import Refusal
from farvekaos.room.devices import Device
from farvekaos.room.game import Power
from farvekaos.room.knock import Knock
from farvekaos.room.room import Inputs, Room
from farvekaos.room.waiting import go_on_at, is_past, stand_in_at


def check_power(room: Room, by: Device, command: commands.FromDevice, inputs: Inputs) -> None:
    """For a command of the room's own."""
    match command:
        case commands.Configure() if command.tv_only is not None:
            is_allowed = by.role == "tv"
        case _ if room.is_host(by):
            is_allowed = True
        case commands.Start() | commands.Skip():
            is_allowed = _stands_in(room, by, inputs.stamp)
        case commands.Free():
            is_trusted = not room.is_late(by) and _stands_in(room, by, inputs.stamp)
            if is_trusted and room.is_present(command.seat):
                raise Refusal("not_away")
            is_allowed = is_trusted and not _is_for_a_host(
                room.seat(command.seat).knock, inputs.now
            )
        case commands.TryVoice():
            is_allowed = _goes_on(room, by, inputs.stamp)
        case commands.CallHost():
            is_allowed = by.seat is not None
        case commands.Help():
            is_allowed = command.seat == by.seat
        case _:
            is_allowed = isinstance(command, commands.Pick | commands.RollCall | commands.Leave)
    if not is_allowed:
        raise Refusal("not_host")


def check_game_power(room: Room, by: Device, needed: Power | None, stamp: int) -> None:
    """For a game's command, given what the game says that it needs."""
    if needed and not (room.is_host(by) or (needed == "go_on" and _goes_on(room, by, stamp))):
        raise Refusal("not_host")


def _goes_on(room: Room, by: Device, stamp: int) -> bool:
    return by.seat is not None and is_past(go_on_at(room), stamp)


def _stands_in(room: Room, by: Device, stamp: int) -> bool:
    """Those who came in time need not call the host first, once a game has stood still."""
    came_in_time = by.seat is not None and not room.is_late(by)
    return _goes_on(room, by, stamp) or (came_in_time and is_past(stand_in_at(room), stamp))


def _is_for_a_host(knock: Knock | None, now: int) -> bool:
    """Whether freeing its seat would say Ja to a phone, or overrule a Nej."""
    return bool(knock and (knock.is_refused(now) or (knock.key and knock.stands(now))))
