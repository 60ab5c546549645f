import asyncio

from benchmarks.soak.run import Soak


def test_games_finish_whole_while_everything_goes_wrong(tmp_path):
    soak = Soak(tmp_path, seed=0, moves_between_kills=80)
    asyncio.run(soak.run(games=8, at_once=8))
    assert soak.faults == []
    assert soak.counts["games without a fault"] == 8
    for mishap in ("servers killed", "connections cut", "messages doubled"):
        assert soak.counts[mishap] > 0
