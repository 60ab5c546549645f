"""Does the earlier press win, whatever cold starts do? See docs/measurements.md."""

import argparse
import asyncio
import sys
from dataclasses import dataclass
from random import Random

from benchmarks.clients import Table, seated, server
from benchmarks.figures import against, heading
from farvekaos.rules.race import HEAD_START_MS


@dataclass(frozen=True)
class Outcome:
    is_right: bool
    first_commit_is_right: bool


async def run_race(table: Table, rng: Random) -> Outcome:
    race = table.tv.state["table"]["race"]
    caller, catcher = table.phones[race["seat"]], table.phones[1 - race["seat"]]
    kaos_is_first = rng.random() < 0.5
    presses = [caller.send("kaos"), catcher.send("fang", race=race["id"])]
    earlier, later = presses if kaos_is_first else reversed(presses)

    await asyncio.sleep(HEAD_START_MS / 1000 + 0.05)
    first_answer = await earlier
    await asyncio.sleep(rng.uniform(0.020, 0.300))
    second_answer = await later
    # Each press is written, so the versions in their answers are the order of the commits.
    versions = [
        answer.get("version", sys.maxsize) for answer in (await first_answer, await second_answer)
    ]

    await table.tv.do("sync")
    state = await table.tv.until(lambda state: state["table"]["race"]["status"] != "claimed")
    await table.catch_up(state["version"])
    verdict = (state["table"]["race"]["status"], len(caller.state["you"]["hand"]))
    return Outcome(
        is_right=verdict == (("safe", 1) if kaos_is_first else ("caught", 3)),
        first_commit_is_right=versions[0] < versions[1],
    )


async def play(url: str, rng: Random, to_run: list[None], outcomes: list[Outcome]) -> None:
    """Two players who never call with the card, so that every second-to-last card is a race."""
    async with seated(url, 2) as table:
        while to_run:
            await table.move(calls=False)
            if table.tv.state["table"]["race"] and to_run:
                to_run.pop()
                outcomes.append(await run_race(table, rng))


async def measure(url: str, races: int, rooms: int) -> list[Outcome]:
    to_run = [None] * races
    outcomes: list[Outcome] = []
    await asyncio.gather(*(play(url, Random(seed), to_run, outcomes) for seed in range(rooms)))
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=1000)
    parser.add_argument("--rooms", type=int, default=60)
    parser.add_argument("--lag", type=int, default=800)
    options = parser.parse_args()

    heading(f"Kaos! against Fang!, 20-300 ms apart, --lag {options.lag}, {options.rooms} rooms")
    with server("--lag", options.lag) as (_, url):
        outcomes = asyncio.run(measure(url, options.races, options.rooms))
    right = sum(outcome.is_right for outcome in outcomes)
    wrong_by_commit = sum(not outcome.first_commit_is_right for outcome in outcomes)
    print(
        f"The earlier press won {right} of {len(outcomes)}", against(right == len(outcomes), "all")
    )
    print(f"First commit wins would have got {wrong_by_commit} of them wrong")
    return 0 if right == len(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
