import asyncio

from benchmarks.soak.run import Soak

MISHAPS = [
    "servers killed",
    "connections cut",
    "messages doubled",
    "`skip` in a dead host's place",
    "`start` in a dead host's place",
    "seats taken over by a new phone",
]


def test_games_finish_whole_while_everything_goes_wrong(tmp_path):
    soak = Soak(tmp_path, seed=0, moves_between_kills=120)
    asyncio.run(soak.run(games=6, at_once=6))
    assert soak.faults == []
    assert soak.counts["games without a fault"] == 6
    assert [mishap for mishap in MISHAPS if not soak.counts[mishap]] == []
