"""A game of Farvekaos: round after round, until someone has the points. This is a stored form."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from farvekaos.frozen import replace
from farvekaos.games.common.events import Drew
from farvekaos.games.common.feats import Tallies, tallied
from farvekaos.games.common.piles import Pile
from farvekaos.games.common.setbacks import Setbacks, with_setbacks
from farvekaos.games.farvekaos.protocol import LastDraw
from farvekaos.games.farvekaos.rules.dealing import deal
from farvekaos.games.farvekaos.rules.round import HouseRules, Outcome, Round
from farvekaos.games.farvekaos.rules.scoring import is_game_over, points_held
from farvekaos.room.game import Context, Step


@dataclass(frozen=True)
class Result:
    winner: int | None
    points: int
    hands: dict[int, Pile]  # as they were turned up, whoever leaves later
    drew: LastDraw | None = None


@dataclass(frozen=True)
class Match:
    round: Round
    number: int  # of the round
    starter: int
    scores: dict[int, int] = field(default_factory=dict)
    result: Result | None = None  # None while the round is played
    is_over: bool = False
    round_winners: tuple[int, ...] = ()
    setbacks: Setbacks = field(default_factory=dict)
    tallies: Tallies = field(default_factory=dict)

    def scores_of(self, seats: Sequence[int]) -> dict[int, int]:
        return {seat: self.scores.get(seat, 0) for seat in seats}


def next_round(so_far: Match | None, context: Context) -> Step[Match]:
    seats, settings = context.seats, context.settings
    starter = _next_starter(so_far, seats) if so_far else context.rng.choice(seats)
    house = HouseRules(settings["stacking"], settings["draw_until_playable"])
    round, events = deal(seats, starter, house, context.first_step, context.rng)
    round = replace(round, order=tuple(seats))
    if so_far is None:
        return Match(round, 1, starter), events
    number = so_far.number + 1
    match = replace(so_far, round=round, number=number, starter=starter, result=None, setbacks={})
    return match, events


def with_outcome(match: Match, outcome: Outcome, context: Context) -> Step[Match]:
    round, events = outcome
    if round is match.round:
        return match, ()
    match = replace(
        match,
        round=round,
        setbacks=with_setbacks(match.setbacks, events),
        tallies=tallied(match.tallies, events, match.round),
    )
    if round.winner is None:
        return match, events
    draws = (LastDraw(seat=it.seat, count=it.count) for it in events if isinstance(it, Drew))
    return finish_round(match, context, next(draws, None)), events


def finish_round(match: Match, context: Context, drew: LastDraw | None = None) -> Match:
    """A round that is cut short has no winner, and gives no points."""
    round, scores = match.round, match.scores_of(context.seats)
    points = 0
    if round.winner is not None:
        points = points_held(round)
        scores[round.winner] += points
        match = replace(match, round_winners=tuple({*match.round_winners, round.winner}))
    return replace(
        match,
        round=replace(round, race=None, owed=0, drawn=False, called=()),
        scores=scores,
        result=Result(round.winner, points, round.hands, drew),
        is_over=is_game_over(scores, context.settings["target"]),
        setbacks={},
    )


def _next_starter(match: Match, seats: Sequence[int]) -> int:
    """One seat on from the last starter, or from where that player sat."""
    order = match.round.order
    up_to_starter = [seat for seat in order[: order.index(match.starter) + 1] if seat in seats]
    return seats[(seats.index(up_to_starter[-1]) + 1) % len(seats)] if up_to_starter else seats[0]
