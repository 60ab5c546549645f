"""A whole game at the default pace, from the first phone's joining to the last one's going."""

from functools import partial

from benchmarks.cost.evening import BETWEEN_REACTIONS_MS, QUIET_MS, RESULT_MS
from benchmarks.simulation.hall import Device, Hall, Request
from benchmarks.simulation.usage import Usage
from tests.support.banko import has_rows

JOINING_MS = 3000  # between two phones in the lobby
SHOUTS_AFTER_MS = 2000
PRIZE_MS = 12_000  # for the claims, and then for showing the plate
RECONNECTS_PER_NUMBER = 0.2
_TICK_MS = 500


def play(hall: Hall) -> Usage:
    usage = hall.cloud.usage
    for phone in hall.phones:
        hall.join(phone)
        _pass(hall, JOINING_MS)
    hall.send(hall.tv, "start")
    _pass(hall, SHOUTS_AFTER_MS)
    began = hall.timeline.ms
    while (state := hall.tv.state)["phase"] == "playing":
        if usage.reactions < (hall.timeline.ms - began) // BETWEEN_REACTIONS_MS:
            hall.send(hall.phones[usage.reactions % len(hall.phones)], "react", reaction="cheer")
            usage.reactions += 1
        _number(hall, state["table"]["step"], state["settings"]["pace"] * 1000)
    _pass(hall, RESULT_MS)
    for device in list(hall.online.values()):
        hall.hang_up(device)
        _pass(hall, 1000)
    usage.seconds, usage.devices = hall.timeline.ms / 1000, 1 + len(hall.phones)
    usage.waiting_ms = hall.timeline.waited_ms
    return usage


def _number(hall: Hall, step: int, pace_ms: int) -> None:
    near = [hall.phones[seat] for seat in hall.tv.state["table"]["near"]]
    hall.send(hall.tv, "call", step=step)
    hall.cloud.usage.moves += 1
    _pass(hall, SHOUTS_AFTER_MS)
    while shouts := [_shout(hall, phone) for phone in near if _has_prize(phone)]:
        _pass(hall, PRIZE_MS)
        assert {shout.code for shout in shouts} == {None}
        near = hall.phones  # the next prize may be there already
    if hall.rng.random() < RECONNECTS_PER_NUMBER:
        hall.hang_up(sleeper := hall.rng.choice(hall.phones))
        hall.timeline.run_for(_TICK_MS)
        hall.enter(sleeper, "resume")
    _pass(hall, pace_ms - SHOUTS_AFTER_MS)


def _has_prize(phone: Device) -> bool:
    state = phone.state
    return state["phase"] == "playing" and bool(has_rows(state["you"]["plates"], state["table"]))


def _shout(hall: Hall, phone: Device) -> Request:
    return hall.send(phone, "banko", goal=phone.state["table"]["goal"])


def _pass(hall: Hall, ms: int) -> None:
    for _ in range(ms // _TICK_MS):
        for device in hall.online.values():
            if hall.timeline.ms - device.heard_at >= QUIET_MS:
                jitter_ms = hall.rng.uniform(0, _TICK_MS)
                hall.timeline.after(jitter_ms, partial(_heartbeat, hall, device))
        hall.timeline.run_for(_TICK_MS)


def _heartbeat(hall: Hall, device: Device) -> None:
    device.heard_at = hall.timeline.ms
    hall.send(device, "sync")
    hall.cloud.usage.heartbeats += 1
