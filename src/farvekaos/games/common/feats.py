"""What each player has done in a game, counted for the awards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias, get_args

from farvekaos.games.common.events import CalledKaos, Caught, Drew, Played
from farvekaos.games.farvekaos.protocol import AwardName
from farvekaos.games.farvekaos.rules.cards import WILDS, penalty_of
from farvekaos.games.farvekaos.rules.events import LostTurn, RoundEvent
from farvekaos.games.farvekaos.rules.round import Round
from farvekaos.room.awards import Feat

Tallies: TypeAlias = dict[AwardName, dict[int, int]]


def tallied(tallies: Tallies, events: Iterable[RoundEvent], before: Round) -> Tallies:
    for event in events:
        for name, seat, figure in _figures(event, before):
            figures = tallies.get(name, {})
            if seat in figures:
                so_far = figures[seat]
                figure = min(so_far, figure) if name == "quickest_fang" else so_far + figure
            tallies = {**tallies, name: {**figures, seat: figure}}
    return tallies


def feats(tallies: Tallies, points_left: Mapping[int, int], seats: Sequence[int]) -> list[Feat]:
    if not tallies:  # nobody has so much as laid a card
        return []
    figures = {**tallies, "most_left": {seat: left for seat, left in points_left.items() if left}}
    return [
        Feat(
            name,
            {seat: figures[name][seat] for seat in seats if seat in figures[name]},
            lowest_is_best=name == "quickest_fang",
        )
        for name in get_args(AwardName)
        if name in figures
    ]


def _figures(event: RoundEvent, before: Round) -> Iterator[tuple[AwardName, int, int]]:
    match event:
        case Played():
            yield "most_laid", event.seat, 1
            if event.card in WILDS:
                yield "most_wilds", event.seat, 1
            if penalty := penalty_of(event.card):
                yield "most_dealt", event.seat, penalty
        case Drew() if event.count:
            yield "most_drawn", event.seat, event.count
        case LostTurn():
            yield "most_skipped", event.seat, 1
        case CalledKaos() if event.seat not in before.called:
            yield "most_kaos", event.seat, 1
        case Caught():
            yield "most_caught", event.seat, 1
            if event.by is not None and before.race and before.race.fang:
                yield "quickest_fang", event.by, before.race.fang.stamp - before.race.fang_at
