"""A game of Farvekaos, checked at every step for a move that was lost or made twice."""

import asyncio
from collections import Counter

from benchmarks.clients import Json
from benchmarks.soak.audit import Fault
from benchmarks.soak.clock import wait
from benchmarks.soak.family import POLL_MS
from benchmarks.soak.game import Game
from farvekaos.rules.cards import DECK
from farvekaos.rules.race import HEAD_START_MS
from tests.support.devices import a_move

FORGOTTEN_CALLS = 0.25
DEATH_WITHIN_LAPS = 3


class Farvekaos(Game):
    name = "farvekaos"

    def _settings(self) -> Json:
        return {rule: self._rng.random() < 0.5 for rule in ("stacking", "draw_until_playable")}

    def _holding(self, state: Json) -> object:
        return state["you"]["hand"]

    def _check_state(self, state: Json) -> None:
        cards = sum(seat["cards"] for seat in state["seats"])
        cards += state["table"]["draw_pile"] + state["table"]["discard_pile"]
        self.audit.expect(cards == len(DECK), f"version {state['version']} has {cards} cards")

    async def _play_out(self, state: Json) -> None:
        turns_to_mishap = self._rng.randint(1, DEATH_WITHIN_LAPS * len(state["seats"]))
        while state["phase"] == "playing" and not self.audit.faults:
            if (turns_to_mishap := turns_to_mishap - 1) == 0:
                await self._mishap()
            is_alive = state["table"]["turn"] in self._family.alive
            state = await (self._move(state) if is_alive else self._skip(state["table"]["step"]))

    async def _skip(self, step: int) -> Json:
        self._counts["turns skipped"] += 1
        return await self._family.as_host(
            "skip", lambda now: now["table"]["step"] > step, step=step
        )

    async def _move(self, before: Json) -> Json:
        step, player = before["table"]["step"], self._family.alive[before["table"]["turn"]]
        if player.state["version"] < before["version"]:
            await player.do("sync")
        hand = Counter(player.state["you"]["hand"])
        action, fields = a_move(player.state, self._rng.random() >= FORGOTTEN_CALLS)
        after = await player.do(action, **fields)

        # A lost move would leave the step behind, and a doubled one would put it ahead.
        if after["type"] != "state" or after["table"]["step"] != step + 1:
            raise Fault(f"{action} at step {step} was answered by {after}")
        if action == "play":
            laid = hand - Counter(after["you"]["hand"])
            self.audit.expect(laid == Counter([fields["card"]]), f"step {step} laid {laid}")
        self._counts["moves"] += 1
        return await self._race(after) if after["table"]["race"] else after

    async def _race(self, state: Json) -> Json:
        race = state["table"]["race"]
        await wait(HEAD_START_MS)
        await asyncio.gather(
            *(
                phone.do("kaos") if seat == race["seat"] else phone.do("fang", race=race["id"])
                for seat, phone in self._family.alive.items()
            )
        )
        while (state := await self._family.state())["table"]["race"]["status"] == "claimed":
            await wait(POLL_MS)
        status, cards = state["table"]["race"]["status"], state["seats"][race["seat"]]["cards"]
        could_be_had = min(2, state["table"]["draw_pile"] + state["table"]["discard_pile"] - 1)
        is_right = cards == 1 if status == "safe" else 1 + could_be_had <= cards <= 3
        self.audit.expect(is_right, f"{status} with {cards} cards")
        self._counts["races"] += 1
        return state
