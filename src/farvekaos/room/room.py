"""What a room holds. This is the stored form: see `service.stored` before changing a field.

Everything in it is bounded, and it holds hashes of secrets and ids, never the things themselves.
"""

import base64
import hashlib
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from farvekaos.games.farvekaos.rules.round import HouseRules, Round
from farvekaos.protocol.commands import Mode, Target
from farvekaos.protocol.events import Event
from farvekaos.protocol.messages import Phase

Role: TypeAlias = Literal["tv", "ipad", "phone", "watcher"]


@dataclass(frozen=True)
class Envelope:
    """What the gateway says about a message, in milliseconds since the epoch."""

    connection: str
    connected_at: int
    stamp: int


@dataclass(frozen=True)
class Seat:
    number: int
    name: str
    animal: int
    score: int = 0


@dataclass(frozen=True)
class Device:
    key: str
    role: Role
    entered: str  # the command that brought it in
    seat: int | None = None
    connection: str | None = None
    connected_at: int = 0
    done: tuple[str, ...] = ()  # its last commands that changed the room


@dataclass(frozen=True)
class Departed:
    """A device that has left, remembered so that its resent commands stay harmless."""

    key: str
    entered: str
    connection: str | None
    left_by: str | None  # its own `leave`; None if the host put it out


@dataclass(frozen=True)
class Result:
    winner: int | None
    points: int
    winners: tuple[int, ...] = ()  # of the game, once it is over; who leaves later changes nothing


@dataclass(frozen=True)
class Room:
    code: str
    mode: Mode
    version: int = 0
    changed: int = 0
    phase: Phase = "lobby"
    house: HouseRules = HouseRules()  # noqa: RUF009 (it is frozen)
    target: Target = 0
    seats: tuple[Seat, ...] = ()
    next_seat: int = 0
    devices: tuple[Device, ...] = ()
    departed: tuple[Departed, ...] = ()
    round_number: int = 0
    starter: int = 0
    round: Round | None = None
    turn_since: int = 0
    result: Result | None = None
    events: tuple[Event, ...] = ()  # what this version changed

    @property
    def host(self) -> int | None:
        """The connected phone with the lowest seat number."""
        seats = [each.seat for each in self.devices if each.connection and each.seat is not None]
        return min(seats, default=None)

    @property
    def scores(self) -> dict[int, int]:
        return {seat.number: seat.score for seat in self.seats}

    def device_on(self, connection: str) -> Device | None:
        return next((each for each in self.devices if each.connection == connection), None)

    def holder_of(self, seat: int) -> Device | None:
        """The phone in the seat, or the iPad. None for a seat that the host has freed."""
        holders = (each for each in self.devices if each.seat == seat or each.role == "ipad")
        return next(holders, None)

    def with_device(self, device: Device) -> "Room":
        others = (each for each in self.devices if each.key != device.key)
        return replace(self, devices=(*others, device))

    def telling(self, *events: Event) -> "Room":
        return replace(self, events=(*self.events, *events))


def key_of(secret: str) -> str:
    return _short_hash(secret, 22)


def mark_of(command_id: str) -> str:
    return _short_hash(command_id, 8)


def _short_hash(text: str, length: int) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).decode()[:length]
