"""The three moves: lay a card, draw, and keep the drawn card."""

from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from farvekaos.frozen import replace
from farvekaos.games.common.events import CalledKaos, Kept, Played, WentOut
from farvekaos.games.common.illegal import IllegalMove
from farvekaos.games.common.race import Race
from farvekaos.games.farvekaos.rules.cards import Card, Colour, colour_of, face_of, penalty_of
from farvekaos.games.farvekaos.rules.dealing import give, give_until_one_fits
from farvekaos.games.farvekaos.rules.events import LostTurn, Reversed, Stacked
from farvekaos.games.farvekaos.rules.round import Outcome, Round


@dataclass(frozen=True)
class Lay:
    card: Card
    colour: Colour | None = None
    kaos: bool = False


@dataclass(frozen=True)
class Draw:
    pass


@dataclass(frozen=True)
class Keep:
    pass


Move: TypeAlias = Lay | Draw | Keep


def make(round: Round, seat: int | None, move: Move, stamp: int, now: int, rng: Random) -> Outcome:
    """`stamp` is when the move was made, and `now` is when the table gets to see it."""
    if seat != round.turn:
        raise IllegalMove("not_your_turn")
    wait_for_race(round, stamp)
    round = replace(round, step=round.step + 1, race=None)
    match move:
        case Lay():
            return _lay(round, move, now, rng)
        case Draw():
            return _draw(round, rng)
        case Keep():
            return _keep(round)


def wait_for_race(round: Round, stamp: int) -> None:
    if round.race and round.race.holds_up(stamp):
        raise IllegalMove("race_pending")


def _lay(round: Round, lay: Lay, now: int, rng: Random) -> Outcome:
    seat, hand = round.turn, list(round.hands[round.turn])
    if lay.card not in hand:
        raise IllegalMove("not_in_hand")
    if not round.fits(lay.card):
        raise IllegalMove("does_not_fit")
    colour = colour_of(lay.card) or lay.colour
    if colour is None:
        raise IllegalMove("colour_required")

    hand.remove(lay.card)
    round = round.with_hand(seat, tuple(hand))
    round = replace(round, discards=(*round.discards, lay.card), colour=colour)
    round, call = _call_or_race(round, lay.kaos, now)
    round, effect = _take_effect(round, rng)
    ending = [] if hand else [WentOut(seat)]
    return round, [Played(seat, lay.card), *call, *effect, *ending]


def _call_or_race(round: Round, calls_now: bool, now: int) -> Outcome:
    seat = round.turn
    if len(round.hands[seat]) != 1:
        return round.with_call(seat, False), []
    if seat in round.called:
        return round, []
    if calls_now:
        return round.with_call(seat, True), [CalledKaos(seat)]
    return replace(round, race=Race(round.step, seat, now), last_race=round.step), []


def _take_effect(round: Round, rng: Random) -> Outcome:
    """Do what the top card says, and pass the turn."""
    seat, face = round.turn, face_of(round.top)
    if penalty_of(round.top):
        return _penalise(round, rng)
    if face == "reverse":
        round = replace(round, direction=1 if round.direction < 0 else -1)
        if len(round.hands) > 2:
            return round.turn_passed(), [Reversed(round.direction)]
    if face in ("skip", "reverse"):
        return round.turn_passed().turn_passed(), [LostTurn(round.after(seat), by=seat)]
    return round.turn_passed(), []


def _penalise(round: Round, rng: Random) -> Outcome:
    seat, owed = round.turn, round.owed + penalty_of(round.top)
    if round.house.stacking and round.hands[seat]:  # a last card cannot be answered
        return replace(round.turn_passed(), owed=owed), [Stacked(seat, owed)]
    round, events = give(round, round.after(seat), owed, "card", rng, by=seat)
    return replace(round.turn_passed().turn_passed(), owed=0), events


def _draw(round: Round, rng: Random) -> Outcome:
    seat = round.turn
    if round.drawn:
        raise IllegalMove("already_drawn")
    if round.owed:
        round, events = give(round, seat, round.owed, "owed", rng)
        return replace(round.turn_passed(), owed=0), events
    if round.playable(seat):
        raise IllegalMove("must_play")

    if round.house.draw_until_playable:
        round, events = give_until_one_fits(round, rng)
    else:
        round, events = give(round, seat, 1, "nothing_fits", rng)
    return replace(round, drawn=True) if round.playable(seat) else round.turn_passed(), events


def _keep(round: Round) -> Outcome:
    if not round.drawn:
        raise IllegalMove("nothing_to_keep")
    return round.with_call(round.turn, False).turn_passed(), [Kept(round.turn)]
