"""One game, checked at every step for a move that was lost or made twice."""

import asyncio
from collections import Counter
from collections.abc import Callable
from random import Random

from benchmarks.clients import Json
from benchmarks.soak.audit import Audit, Fault
from benchmarks.soak.clock import wait
from benchmarks.soak.device import Device
from benchmarks.soak.family import POLL_MS, Family
from farvekaos.rules.race import HEAD_START_MS
from tests.support.devices import a_move

FORGOTTEN_CALLS = 0.25
DEATH_WITHIN_LAPS = 3


class Game:
    def __init__(self, seed: int, url: Callable[[], str], counts: Counter[str]) -> None:
        self.audit = Audit()
        self._url, self._rng, self._counts = url, Random(seed), counts
        self._devices: list[Device] = []
        self._family = Family(self._new_device, Random(self._rng.random()), counts)
        # Seeds take these in turn, so that even a short soak has them all.
        self._mishap = (self._host_dies, self._phone_is_replaced, self._phone_dies)[seed % 3]

    async def play(self) -> None:
        try:
            rules = {rule: self._rng.random() < 0.5 for rule in ("stacking", "draw_until_playable")}
            await self._family.gather(rules)
            state = await self._deal()
            self.audit.expect(len(state["seats"]) == len(self._family.alive), "a join went wrong")
            await self._play_out(state)
            await self._compare()
            await self._host_dies()  # at the results
            await self._deal()
        except Fault as fault:
            self.audit.faults.append(str(fault))
        finally:
            for device in self._devices:
                device.cut()

    def _new_device(self) -> Device:
        device = Device(self._url, Random(self._rng.random()), self._counts, self.audit.check)
        self._devices.append(device)
        return device

    async def _deal(self) -> Json:
        return await self._family.as_host("start", lambda state: state["phase"] == "playing")

    async def _play_out(self, state: Json) -> None:
        turns_to_mishap = self._rng.randint(1, DEATH_WITHIN_LAPS * len(state["seats"]))
        while state["phase"] == "playing" and not self.audit.faults:
            if (turns_to_mishap := turns_to_mishap - 1) == 0:
                await self._mishap()
            is_alive = state["table"]["turn"] in self._family.alive
            state = await (self._move(state) if is_alive else self._skip(state["table"]["step"]))

    async def _host_dies(self) -> None:
        await self._family.kill(min(self._family.alive))

    async def _phone_dies(self) -> None:
        await self._family.kill(self._rng.choice(list(self._family.alive)))

    async def _phone_is_replaced(self) -> None:
        seat = self._rng.choice(list(self._family.alive))
        hand = (await self._family.alive[seat].do("sync"))["you"]["hand"]
        await self._family.kill(seat)
        await self._family.replace(seat)
        self.audit.expect(self._family.alive[seat].state["you"]["hand"] == hand, "a hand changed")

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

    async def _compare(self) -> None:
        """Connections may still come and go, so versions can differ; the game must not."""
        ends = await asyncio.gather(*(phone.do("sync") for phone in self._family.alive.values()))
        games = [
            (end["table"], end["result"], [each["score"] for each in end["seats"]]) for end in ends
        ]
        self.audit.expect(all(game == games[0] for game in games), "the phones disagree at the end")
