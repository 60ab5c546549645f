"""Skipping someone. Nothing here chooses a card or a colour for them."""

from random import Random

from farvekaos.games.common.absence import pass_over
from farvekaos.games.common.drawing import give
from farvekaos.games.farvekaos.rules.round import Outcome, Round


def skip_turn(round: Round, rng: Random) -> Outcome:
    """The player in turn takes any owed cards, and the turn passes. It is not a move."""
    if not round.owed:
        return pass_over(round), []
    round, events = give(round, round.turn, round.owed, "skipped", rng)
    return pass_over(round), [*events]
