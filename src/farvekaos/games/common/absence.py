"""Playing on without someone. Nothing here chooses a card or a colour for anyone."""

from random import Random

from farvekaos.frozen import replace
from farvekaos.games.farvekaos.rules.dealing import give
from farvekaos.games.farvekaos.rules.round import Outcome, Round


def skip_turn(round: Round, rng: Random) -> Outcome:
    """The player in turn takes any owed cards, and the turn passes. It is not a move."""
    seat = round.turn
    round, events = give(round, seat, round.owed, "skipped", rng) if round.owed else (round, [])
    if len(round.hands[seat]) > 1:
        round = round.with_call(seat, False)
    return _without_their_turn(round), events


def withdraw(round: Round, seat: int) -> Round:
    """The player's cards go under the draw pile, and cards that they owed are forgiven."""
    if round.turn == seat:
        round = _without_their_turn(round)
    return replace(
        round.with_call(seat, False),
        hands={other: hand for other, hand in round.hands.items() if other != seat},
        draw_pile=round.hands[seat] + round.draw_pile,
        race=None if round.race and round.race.seat == seat else round.race,
    )


def _without_their_turn(round: Round) -> Round:
    return replace(round.turn_passed(), owed=0, step=round.step + 1)
