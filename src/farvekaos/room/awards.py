"""The awards at the end of a game. Each is true, and among the true ones the losers' come first."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from farvekaos.protocol.messages import Award

FEWEST, MOST = 2, 3


class Feat(NamedTuple):
    """Something to be best at, with a figure for each seat that did it at all."""

    name: str
    figures: Mapping[int, int]
    lowest_is_best: bool = False


def awards(feats: Sequence[Feat], winners: Collection[int]) -> list[Award]:
    """The feats come with the most telling first. Nobody gets two, unless there is no other way."""
    earned = [award for feat in feats for award in _best_at(feat)]
    earned.sort(key=lambda award: award["seat"] in winners)
    given: list[Award] = []
    for limit, distinct in ((MOST, ("award", "seat")), (FEWEST, ("award",))):
        for award in earned:
            is_taken = any(award.get(key) == other.get(key) for other in given for key in distinct)
            if len(given) < limit and not is_taken:
                given.append(award)
    return given


def _best_at(feat: Feat) -> list[Award]:
    best = (min if feat.lowest_is_best else max)(feat.figures.values(), default=0)
    return [
        Award(award=feat.name, seat=seat, value=figure)
        for seat, figure in feat.figures.items()
        if figure == best
    ]
