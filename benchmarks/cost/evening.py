"""A TV and eight phones play for a given time, with the heartbeats that the real client sends."""

import json
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, cast

from benchmarks.cost.meter import Meter
from benchmarks.simulation.usage import Usage
from farvekaos.aws.store import DynamoStore
from farvekaos.games.catalogue import GAMES
from farvekaos.games.farvekaos.protocol import Message, State
from farvekaos.room.devices import Envelope
from farvekaos.rules.cards import WILDS
from farvekaos.rules.race import HEAD_START_MS
from farvekaos.service.service import Service

QUIET_MS = 7000  # after this much silence a device sends `sync`
QUIET_JITTER_MS = 1000
JOINING_MS = 8000  # between two phones in the lobby
RESULT_MS = 25_000  # on the result of a round
FORGETS_TO_CALL = 0.5
BETWEEN_PRESSES_MS = 5
BETWEEN_REACTIONS_MS = 15_000  # in the whole room
RECONNECTS_PER_MOVE = 0.05  # a phone's screen has locked

NAMES = ("Freja", "Søren", "Mormor", "Aksel", "Ida", "Far", "Åge", "Bjørn")


@dataclass
class _Device:
    secret: str
    connection: str = ""
    connected_at: int = 0
    syncs_at: int = 0


class Evening:
    def __init__(self, seed: int, pace_s: float, judging_ms: int) -> None:
        self._rng = Random(seed)
        self._pace_ms = pace_s * 1000
        self._meter = meter = Meter(self._deliver)
        store = DynamoStore(cast(Any, meter), "rooms")  # so that the items are the real ones
        self._service = Service(store, meter, meter, self._rng, judging_ms, GAMES)
        self._tv, *self._phones = (_Device(self._hex(32)) for _ in range(1 + len(NAMES)))
        self._online: dict[str, _Device] = {}
        self._states: dict[str, State] = {}  # by secret

    def play(self, minutes: float) -> Usage:
        self._connect(self._tv, "create", mode="tv", settings={"target": 500})
        for phone, name in zip(self._phones, NAMES, strict=True):
            self._pass(JOINING_MS)
            self._connect(phone, "join", name=name)
        while self._meter.ms < minutes * 60_000:
            if self._states[self._tv.secret]["phase"] == "playing":
                self._turn()
            else:
                self._pass(RESULT_MS)
                self._send(self._tv, "start")
        for device in list(self._online.values()):
            self._pass(1000)
            self._hang_up(device)
        self._meter.usage.seconds = self._meter.ms / 1000
        return self._meter.usage

    def _turn(self) -> None:
        self._pass(round(self._rng.expovariate(1 / self._pace_ms)))
        if self._rng.random() < RECONNECTS_PER_MOVE:
            self._hang_up(sleeper := self._rng.choice(self._phones))
            self._connect(sleeper, "resume")

        self._react()
        table = self._states[self._tv.secret]["table"]
        assert table is not None
        phone = self._phones[table["turn"]]
        you = self._states[phone.secret]["you"]
        assert you is not None
        self._meter.usage.moves += 1
        if not you["playable"]:
            self._send(phone, "draw", step=table["step"])
            return
        card, calls = self._rng.choice(you["playable"]), self._rng.random() > FORGETS_TO_CALL
        colour = "blue" if card in WILDS else None
        self._send(phone, "play", step=table["step"], card=card, colour=colour, kaos=calls)
        if len(you["hand"]) == 2 and not calls:
            self._race(phone, race_id=table["step"] + 1)

    def _react(self) -> None:
        """The phones take turns, so that none is refused as too soon."""
        usage = self._meter.usage
        if usage.reactions < self._meter.ms // BETWEEN_REACTIONS_MS:
            self._send(self._phones[usage.reactions % len(NAMES)], "react", reaction="cheer")
            usage.reactions += 1

    def _race(self, player: _Device, race_id: int) -> None:
        """The dearest kind: all press at once, and Fang! wins.

        Each Fang! is handled just after a later one, so every press is written, and they collide.
        """
        self._pass(HEAD_START_MS + len(NAMES))
        first, *others = (phone for phone in self._phones if phone is not player)
        now, press = self._meter.ms, partial(self._press, self._meter.version)
        for earlier, phone in enumerate(others, start=1):
            self._meter.meanwhile.append(
                partial(press, phone, "fang", race=race_id, at=now - earlier)
            )
        self._meter.meanwhile.append(partial(press, player, "kaos"))
        self._send(first, "fang", race=race_id)

    def _press(self, read: int, device: _Device, action: str, **fields: object) -> None:
        self._meter.ms += BETWEEN_PRESSES_MS
        self._meter.start_behind(read)
        self._send(device, action, **fields)

    def _pass(self, ms: int) -> None:
        until = self._meter.ms + ms
        while True:
            device = min(self._online.values(), key=lambda device: device.syncs_at)
            if device.syncs_at > until:
                break
            self._meter.ms = max(self._meter.ms, device.syncs_at)
            self._meter.usage.heartbeats += 1
            self._send(device, "sync")
        self._meter.ms = until

    def _connect(self, device: _Device, action: str, **fields: object) -> None:
        device.connection, device.connected_at = self._hex(16), self._meter.ms
        self._online[device.connection] = device
        with self._meter.invocation():  # $connect
            self._meter.usage.connections += 1
        self._send(device, action, secret=device.secret, games=list(GAMES), **fields)

    def _hang_up(self, device: _Device) -> None:
        del self._online[device.connection]
        self._meter.usage.connection_minutes += (self._meter.ms - device.connected_at) / 60_000
        with self._meter.invocation():
            self._service.disconnect(device.connection)

    def _send(self, device: _Device, action: str, **fields: object) -> None:
        room = self._states[self._tv.secret]["room"] if self._states else None
        text = json.dumps({"action": action, "id": self._hex(12), "room": room, **fields})
        envelope = Envelope(device.connection, device.connected_at, self._meter.ms)
        self._meter.usage.messages_in += 1
        with self._meter.invocation():
            report = self._service.message(text, envelope)
        assert report.outcome == "ok", report

    def _deliver(self, connection: str, message: Message) -> None:
        device = self._online[connection]
        jitter = round((self._rng.random() - 0.5) * QUIET_JITTER_MS)
        device.syncs_at = self._meter.ms + QUIET_MS + jitter
        if message["type"] == "state":
            self._states[device.secret] = message

    def _hex(self, digits: int) -> str:
        return self._rng.randbytes(digits // 2).hex()
