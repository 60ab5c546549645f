"""What holds at every moment of any game, however badly its players behave."""

import json
import re
from collections import Counter
from random import Random

import pytest

from farvekaos.games.farvekaos.rules.cards import COLOURS, DECK
from tests.support.devices import a_move
from tests.support.home import Home
from tests.support.positions import every_card

CARD = re.compile(r'"((?:red|yellow|blue|purple)-\w+|wild4?)"')


def cards_in(part):
    return Counter(CARD.findall(json.dumps(part)))


def check_what_is_seen(room, seat, state):
    own = Counter(room.round.hands.get(seat, ()))
    top = Counter([room.round.top])
    you = state["you"] or {"hand": [], "playable": []}
    assert Counter(you["hand"]) == own
    assert Counter(you["playable"]) <= own
    for event in state["events"]:
        assert cards_in(event) <= (top if event["type"] == "played" else own)
    assert (state["result"] is None) == (state["phase"] == "playing")
    assert cards_in({**state, "you": None, "events": None, "result": None}) == top


def something_else(rng, step):
    card = {"card": rng.choice(DECK), "colour": rng.choice([None, *COLOURS])}
    return rng.choice(
        [
            ("play", {"step": step, **card}),
            ("draw", {"step": step - rng.randrange(2)}),
            ("keep", {"step": step}),
            ("skip", {"step": step}),
            ("kaos", {}),
            ("fang", {"race": step}),
        ]
    )


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("stacking", [False, True])
@pytest.mark.parametrize("until_playable", [False, True])
def test_a_whole_game(players, stacking, until_playable):
    seed = players * 4 + stacking * 2 + until_playable
    rng, home = Random(seed), Home(seed=seed)
    target = 250 if players > 5 else 0
    tv, phones = home.family(
        players, stacking=stacking, draw_until_playable=until_playable, target=target
    )

    while tv.state["phase"] != "game_over":
        if tv.state["phase"] != "playing":
            tv.ok("start")
        home.clock.advance(rng.choice([0, 1200]))
        tv.ok("sync")
        stored = home.store.read(tv.room)
        action, fields = something_else(rng, tv.table["step"])
        if rng.choice([tv, *phones]).do(action, **fields)["type"] == "error":
            assert home.store.read(tv.room) == stored

        home.clock.advance(3000)
        if tv.ok("sync")["phase"] == "playing":  # then someone always has a legal move
            player = phones[tv.table["turn"]]
            action, fields = a_move(player.state, calls=rng.random() < 0.5)
            player.ok(action, **fields)

        room = home.room(tv.room)
        assert room.room == home.service.rooms.load(
            tv.room
        )  # decoded, and as it was before encoding
        assert every_card(room.round) == sorted(DECK)
        for seat, device in [(None, tv), *enumerate(phones)]:
            assert device.state["version"] == room.version
            check_what_is_seen(room, seat, device.state)
