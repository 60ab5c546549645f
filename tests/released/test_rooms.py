"""Rooms as the first release stored them: in every phase, and in the middle of everything."""

import json
import lzma
from pathlib import Path

import pytest

from farvekaos.service.ports import Record
from tests.support.devices import a_move
from tests.support.memory_server import JUDGING_MS, MemoryServer
from tests.support.parts import part_of

ROOMS = json.loads(lzma.decompress(Path(__file__).with_name("rooms.json.xz").read_bytes()))


def resumed(name):
    """Each device is told what the first release told it."""
    memory, stored = MemoryServer(), ROOMS[name]["record"]
    memory.clock.ms = ROOMS[name]["now"]
    memory.store.write(Record(**{**stored, "body": stored["body"].encode()}), over=None)
    maker, *others = (memory.device(secret, stored["code"]) for secret in ROOMS[name]["told"])
    for device, told in zip([maker, *others], ROOMS[name]["told"].values(), strict=True):
        assert part_of(device.do("resume", id="r"), like=told) == told
    return memory, maker, *others


@pytest.mark.parametrize("name", ROOMS)
def test_it_opens_whole_and_is_played_to_the_end(name):
    memory, maker, *others = resumed(name)
    state = maker.state
    assert (state["result"] is None) == ("standings" not in state)
    assert sum(maker.seats("crowns")) == len(state.get("winners", []))
    others += [memory.phone(maker.room, seat["name"]) for seat in state["seats"] if "free" in seat]
    memory.clock.advance(JUDGING_MS + 3000)
    if maker.ok("sync")["phase"] == "game_over":
        maker.ok("start")
    while maker.state["phase"] != "game_over":
        if maker.state["phase"] != "playing":
            maker.ok("start")
        seats = {(it.state["you"] or {}).get("seat"): it for it in (*others, maker) if it.state}
        player = seats[maker.table["turn"]]
        action, fields = a_move(player.state)
        player.ok(action, **fields)
    assert maker.state["winners"] == [maker.state["result"]["winner"]]


def test_a_command_that_the_first_release_carried_out_is_known_when_it_is_sent_again():
    _, maker, *_ = resumed("ipad-playing")
    version = maker.state["version"]
    # The recorder numbered its commands, and the third was this one.
    assert maker.ok("start", id="c2")["version"] == version
    assert maker.refused("start") == "wrong_phase"
