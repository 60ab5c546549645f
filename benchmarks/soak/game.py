"""One game, checked at every step for a move that was lost or made twice."""

import asyncio
from collections import Counter
from collections.abc import Callable
from random import Random

from benchmarks.clients import Json
from benchmarks.soak.device import Device
from farvekaos.rules.cards import DECK
from farvekaos.rules.race import HEAD_START_MS
from tests.support.devices import NAMES, a_move

FORGOTTEN_CALLS = 0.25


def public(state: Json) -> Json:
    return {field: state[field] for field in state.keys() - {"ack", "you", "events"}}


class Game:
    def __init__(self, seed: int, url: Callable[[], str], counts: Counter[str]) -> None:
        self.faults: list[str] = []
        self._rng, self._counts = Random(seed), counts
        self._versions: dict[int, Json] = {}
        self._tv, *self._phones = self._devices = [
            Device(url, Random(self._rng.random()), counts, self._check)
            for _ in range(1 + self._rng.randint(2, 8))
        ]

    async def play(self) -> None:
        try:
            state = await self._begin()
            while state["phase"] == "playing" and not self.faults:
                state = await self._move(state)
            await self._compare()
        finally:
            for device in self._devices:
                device.cut()

    async def _begin(self) -> Json:
        rules = {rule: self._rng.random() < 0.5 for rule in ("stacking", "draw_until_playable")}
        made = await self._tv.do("create", mode="tv", secret=self._tv.secret, settings=rules)
        for phone, name in zip(self._phones, NAMES, strict=False):
            await phone.do("join", room=made["room"], secret=phone.secret, name=name)
        state = await self._tv.do("start")
        self._expect(len(state["seats"]) == len(self._phones), "a join was lost or doubled")
        return state

    async def _move(self, before: Json) -> Json:
        step, player = before["table"]["step"], self._phones[before["table"]["turn"]]
        if player.state["version"] < before["version"]:
            await player.do("sync")
        hand = Counter(player.state["you"]["hand"])
        action, fields = a_move(player.state, self._rng.random() >= FORGOTTEN_CALLS)
        after = await player.do(action, **fields)

        # A lost move would leave the step behind, and a doubled one would put it ahead.
        if after["type"] != "state" or after["table"]["step"] != step + 1:
            self.faults.append(f"{action} at step {step} was answered by {after}")
            return before
        if action == "play":
            laid = hand - Counter(after["you"]["hand"])
            self._expect(laid == Counter([fields["card"]]), f"step {step} laid {laid}")
        self._counts["moves"] += 1
        return await self._race(after) if after["table"]["race"] else after

    async def _race(self, state: Json) -> Json:
        race = state["table"]["race"]
        await asyncio.sleep(HEAD_START_MS / 1000)
        await asyncio.gather(
            *(
                phone.do("kaos") if seat == race["seat"] else phone.do("fang", race=race["id"])
                for seat, phone in enumerate(self._phones)
            )
        )
        while (state := await self._tv.do("sync"))["table"]["race"]["status"] == "claimed":
            await asyncio.sleep(0.1)
        status, cards = state["table"]["race"]["status"], state["seats"][race["seat"]]["cards"]
        could_be_had = min(2, state["table"]["draw_pile"] + state["table"]["discard_pile"] - 1)
        is_right = cards == 1 if status == "safe" else 1 + could_be_had <= cards <= 3
        self._expect(is_right, f"{status} with {cards} cards")
        self._counts["races"] += 1
        return state

    async def _compare(self) -> None:
        """Connections may still come and go, so versions can differ; the game must not."""
        ends = await asyncio.gather(*(device.do("sync") for device in self._devices))
        games = [
            (end["table"], end["result"], [each["score"] for each in end["seats"]]) for end in ends
        ]
        self._expect(all(game == games[0] for game in games), "the devices disagree at the end")

    def _check(self, message: Json) -> None:
        """Every message that any device gets."""
        if message.get("type") != "state":
            self._expect("type" in message, "a handler failed")
            return
        version = message["version"]
        known = self._versions.setdefault(version, public(message))
        self._expect(known == public(message), f"two different states are version {version}")
        if table := message["table"]:
            cards = sum(seat["cards"] for seat in message["seats"])
            cards += table["draw_pile"] + table["discard_pile"]
            self._expect(cards == len(DECK), f"version {version} has {cards} cards")

    def _expect(self, holds: bool, fault: str) -> None:
        if not holds:
            self.faults.append(fault)
